import type { CallToolResult, Tool as Listed } from "@modelcontextprotocol/client";
import { ProtocolError, SdkHttpError } from "@modelcontextprotocol/client";
import { type ToolContext, ToolError } from "@zhoutian/core";
import * as Effect from "effect/Effect";
import type { ServerConfig } from "./config.ts";
import { provesNotRun, reasonOf } from "./failures.ts";
import { type Listing, listTools } from "./listing.ts";
import { isSecretInResult, scrubbed, secretsOf, withoutSecrets } from "./secrets.ts";
import { Session } from "./session.ts";

export interface CallOptions extends Pick<ToolContext, "signal" | "idempotencyKey" | "tenant" | "user" | "context"> {
  readonly timeoutMs: number;
}

/** How one server is reached. */
export type Line = Pick<Connection, "server" | "listTools" | "call" | "close">;

const IDEMPOTENCY_KEY = "zhoutian/idempotencyKey";

/** The line to one server. It is mended before a call is sent, and never after: a call is sent at most once. */
export class Connection {
  readonly server: ServerConfig;
  /** Every session that is not yet closed, with the number of calls that wait on it. */
  readonly #calls = new Map<Session, number>();
  #current: Session | undefined;
  #checking: Promise<Session> | undefined;
  #closed = false;

  constructor(server: ServerConfig) {
    this.server = server;
  }

  async listTools(): Promise<Listing> {
    try {
      return await listTools((await this.#liveSession()).client);
    } catch (error) {
      throw new Error(scrubbed(reasonOf(error), secretsOf(this.server.endpoint)));
    }
  }

  async call(tool: Listed, input: Record<string, unknown>, options: CallOptions): Promise<CallToolResult> {
    const given = secretsOf(this.server.endpoint);
    const result = await this.#send(tool, input, options).catch((error) => {
      throw withoutSecrets(error, given);
    });
    const secrets = result.isError ? given : given.filter(isSecretInResult);
    if (secrets.length === 0) return result;
    return JSON.parse(JSON.stringify(result), (key, value) =>
      key !== "type" && typeof value === "string" ? scrubbed(value, secrets) : value,
    );
  }

  async #send(tool: Listed, input: Record<string, unknown>, options: CallOptions): Promise<CallToolResult> {
    const { signal, timeoutMs, idempotencyKey } = options;
    const server = `MCP server "${this.server.name}"`;
    let session: Session;
    try {
      signal.throwIfAborted();
      // The signal ends this call's wait, not the attempt to connect, which other calls share.
      const connected = Effect.promise(() => this.#liveSession());
      session = await Effect.runPromise(connected, { signal });
    } catch (cause) {
      const isRefused = cause instanceof SdkHttpError && [401, 403].includes(cause.status);
      const failure = isRefused ? "it refused the credentials" : "it could not be reached";
      const reason = signal.aborted ? "the call was cancelled first" : failure;
      throw new ToolError(`Nothing was sent to ${server}: ${reason}`, { cause });
    }
    this.#count(session, 1);
    try {
      // Given a definition, the SDK never refreshes it and sends the call again.
      const request = { name: tool.name, arguments: input, _meta: { [IDEMPOTENCY_KEY]: idempotencyKey } };
      return await session.client.callTool(request, { signal, timeout: timeoutMs, toolDefinition: tool });
    } catch (cause) {
      // The server's own answer helps the model to correct its call. A transport's error may name hosts.
      const reason = cause instanceof ProtocolError ? `: ${reasonOf(cause)}` : "";
      if (provesNotRun(cause)) throw new ToolError(`${server} refused the call${reason}`, { cause });
      throw new Error(`${server} gave no result, and the call may have taken effect: ${reasonOf(cause)}`, { cause });
    } finally {
      this.#count(session, -1);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled([...this.#calls.keys()].map((session) => session.close()));
  }

  /** Calls that arrive together share one check, and so start one process. */
  #liveSession(): Promise<Session> {
    this.#checking ??= this.#checkOrConnect().finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  async #checkOrConnect(): Promise<Session> {
    // A dead line found by the call itself would leave its outcome unknown, so something harmless goes first.
    if (this.#current && (await this.#current.isBroken())) this.#retire(this.#current);
    if (this.#closed) throw new Error("close() has been called");
    if (this.#current) return this.#current;
    const session = new Session(this.server.endpoint);
    this.#current = session;
    this.#count(session, 0);
    await session.ready.catch((error: unknown) => {
      this.#retire(session);
      throw error;
    });
    return session;
  }

  #retire(session: Session): void {
    this.#current = undefined;
    this.#count(session, 0);
  }

  /** A retired session stays open until its last call ends, since an answer may still come. */
  #count(session: Session, change: number): void {
    const calls = (this.#calls.get(session) ?? 0) + change;
    this.#calls.set(session, calls);
    if (calls > 0 || session === this.#current) return;
    const forget = (): boolean => this.#calls.delete(session);
    session.close().then(forget, forget);
  }
}
