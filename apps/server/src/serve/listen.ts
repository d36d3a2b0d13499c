import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Forbidden, InvalidConfig } from "@zhoutian/core";
import { problemResponse } from "@zhoutian/http";

export type Respond = (request: Request) => Response | Promise<Response>;

export interface Address {
  readonly host: string;
  readonly port: number;
  /** Names that it is reached by, besides `localhost` and IP addresses. */
  readonly allowHost?: ReadonlyArray<string>;
}

export interface Listening {
  readonly url: string;
  /** Lets requests in flight finish, for a few seconds. */
  close(): Promise<void>;
}

const GRACE_MS = 5000;
/** Longer than a load balancer's, or it would reuse a connection that is being closed. */
const KEEP_ALIVE_MS = 75_000;

export const isLoopback = (host: string): boolean => /^(localhost|::1|127\.\d+\.\d+\.\d+)$/.test(host);

export async function listen({ host, port, allowHost = [] }: Address, respond: Respond): Promise<Listening> {
  const names = new Set(["localhost", host, ...allowHost].map((name) => name.toLowerCase().replace(/:\d+$/, "")));
  // A page can point a name of its own at this address, but cannot make its origin an address.
  const guarded: Respond = (request) => {
    const { hostname } = new URL(request.url);
    if (names.has(hostname) || isIP(hostname.replace(/^\[|\]$/g, ""))) return respond(request);
    return problemResponse(
      new Forbidden({ message: "The server does not go by this Host; add it with --allow-host." }),
    );
  };
  // Tools and model adapters in this process keep the standard Request and Response.
  const listener = getRequestListener(guarded, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener).listen({ host, port, backlog: 4096 });
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "it is in use" : error.message;
    throw new InvalidConfig({
      message: `Cannot listen on port ${port} of ${host}: ${cause}; try another --port or --host.`,
    });
  });
  return {
    url: `http://${isIP(host) === 6 ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      const late = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), "close");
      clearInterval(idle);
      clearTimeout(late);
    },
  };
}
