import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { Refusal } from "./refusal.ts";

export const DEFAULT_PORT = 5252;
const SITE = fileURLToPath(new URL("../site", import.meta.url));

function siteServer(): Server {
  // sirv lists the site's files once and answers from that list, so no path leads outside it.
  const files = sirv(SITE, {
    etag: true,
    setHeaders(response, path) {
      response.setHeader("Cache-Control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  return createServer((request, response) => files(request, response));
}

/** Serves the built game and resolves to its address. */
export async function serve(port: number, host: string): Promise<string> {
  const server = siteServer();
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal((cli) =>
      code === "EADDRINUSE" ? cli.portTaken(port) : cli.cannotListen(`${host}:${port}`, message),
    );
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}
