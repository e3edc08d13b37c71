import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import compression from "compression";
import serveStatic from "serve-static";
import { Refusal } from "./refusal.ts";

export const DEFAULT_PORT = 5252;
const SITE = fileURLToPath(new URL("../site", import.meta.url));

function siteServer(): Server {
  const files = serveStatic(SITE, {
    redirect: false,
    setHeaders(response, path) {
      response.setHeader(
        "Cache-Control",
        basename(dirname(path)) === "assets" ? "max-age=31536000, immutable" : "no-cache",
      );
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  // Its types ask for Express's request and response, but it uses only Node's.
  const compress = compression() as unknown as typeof files;
  return createServer((request, response) =>
    compress(request, response, () =>
      files(request, response, (error) => {
        if (response.headersSent) response.destroy();
        else response.writeHead(error?.statusCode ?? 404, { "Content-Length": 0 }).end();
      }),
    ),
  );
}

/** The addresses to open. A server that listens on all of them is reached by the computer's own on its network. */
export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): string[] {
  const onNetwork = Object.values(interfaces)
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  const hosts = ["0.0.0.0", "::"].includes(address)
    ? [...onNetwork.map((each) => each.address), "127.0.0.1"]
    : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}

/** Serves the built game and resolves to its addresses. */
export async function serve(port: number, host: string): Promise<string[]> {
  const server = siteServer();
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal((cli) =>
      code === "EADDRINUSE" ? cli.portTaken(port) : cli.cannotListen(`${host}:${port}`, message),
    );
  }
  // Stored games belong to an address, so a name such as localhost is printed as it was given.
  const bound = server.address() as AddressInfo;
  return addressesOf({ ...bound, address: host || bound.address });
}
