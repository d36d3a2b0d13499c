import { createHash } from "node:crypto";
import type { CallToolResult, Tool as Listed } from "@modelcontextprotocol/client";
import { isToolError, ToolError } from "@zhoutian/core";
import type { ServerConfig } from "./config.ts";
import { type CallOptions, Connection, type Line } from "./connection.ts";
import { reasonOf } from "./failures.ts";
import { checkHeaders, type McpCall, type McpHeaders } from "./headers.ts";
import type { Listing } from "./listing.ts";

/** A session, and with it the token in memory, lasts this long after its last call. */
const IDLE_MS = 60_000;
const MAX_IDLE = 100;

interface Lent {
  readonly connection: Connection;
  calls: number;
  idle?: NodeJS.Timeout;
}

/** A server whose headers depend on the call. Each tenant, end user and set of headers has a session of its own. */
export class Callers implements Line {
  readonly server: ServerConfig;
  readonly #url: URL;
  readonly #headersOf: McpHeaders;
  /** The least recently used comes first. */
  readonly #lent = new Map<string, Lent>();
  #closed = false;

  constructor(server: ServerConfig, url: URL, headersOf: McpHeaders) {
    this.server = server;
    this.#url = url;
    this.#headersOf = headersOf;
  }

  #connect(headers: Record<string, string>): Connection {
    return new Connection({ ...this.server, endpoint: { url: this.#url, headers } });
  }

  async listTools(): Promise<Listing> {
    const nobody = { tool: null, tenant: null, user: null, context: {}, signal: AbortSignal.timeout(IDLE_MS) };
    const headers = await this.#headers(nobody).catch((error) => {
      throw new Error(
        `its headers function failed when it was asked with no user, to list the tools: ${reasonOf(error)}`,
      );
    });
    const connection = this.#connect(headers);
    try {
      return await connection.listTools();
    } finally {
      await connection.close();
    }
  }

  async #headers(call: McpCall): Promise<Record<string, string>> {
    return checkHeaders(await this.#headersOf(call));
  }

  async call(tool: Listed, input: Record<string, unknown>, options: CallOptions): Promise<CallToolResult> {
    const { tenant, user, context, signal } = options;
    const notSent = `Nothing was sent to MCP server "${this.server.name}"`;
    const headers = await this.#headers({ tool: tool.name, tenant, user, context, signal }).catch((cause) => {
      // Whatever it threw, the call has definitely not run.
      throw isToolError(cause) ? cause : new ToolError(`${notSent}: there are no credentials for it`, { cause });
    });
    if (this.#closed) throw new ToolError(`${notSent}: close() has been called`);
    const key = createHash("sha256")
      .update(JSON.stringify([tenant, user, [...new Headers(headers)]]))
      .digest("base64");
    const lent = this.#lent.get(key) ?? { connection: this.#connect(headers), calls: 0 };
    clearTimeout(lent.idle);
    lent.calls += 1;
    this.#lent.delete(key);
    this.#lent.set(key, lent);
    try {
      return await lent.connection.call(tool, input, options);
    } finally {
      lent.calls -= 1;
      if (lent.calls === 0) this.#rest(key, lent);
    }
  }

  #rest(key: string, lent: Lent): void {
    lent.idle = setTimeout(() => void this.#end(key), IDLE_MS).unref();
    const idle = [...this.#lent].filter(([, { calls }]) => calls === 0);
    for (const [oldest] of idle.slice(0, -MAX_IDLE)) void this.#end(oldest);
  }

  async #end(key: string): Promise<void> {
    const lent = this.#lent.get(key);
    this.#lent.delete(key);
    clearTimeout(lent?.idle);
    await lent?.connection.close();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#lent.keys()].map((key) => this.#end(key)));
  }
}
