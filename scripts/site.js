import { spawn } from "node:child_process";
import { once } from "node:events";

/** Serves the built site on a free port until this process ends, and resolves to its address. */
export async function startSite() {
  const server = spawn(process.execPath, ["dist/cli/main.js", "serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const [greeting] = await once(server.stdout, "data");
  server.stdout.unref();
  server.unref();
  return /http\S+/.exec(greeting)[0];
}
