import { spawn } from "node:child_process";
import { once } from "node:events";

/** Serves the built site on a free port until this process ends, and resolves to its address. */
export async function startSite() {
  const server = spawn(process.execPath, ["dist/cli/main.js", "serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const [greeting] = await once(server.stdout, "data");
  /** @type {import("node:net").Socket} */ (server.stdout).unref();
  server.unref();
  const address = /http\S+/.exec(greeting)?.[0];
  if (!address) throw new Error(`The server did not give its address: ${greeting}`);
  return address;
}
