import { validateHeaderName, validateHeaderValue } from "node:http";
import type { InputContext } from "@zhoutian/core";
import * as Predicate from "effect/Predicate";

/** Whom a request is for. When the tools are listed, on connecting, there is no tool, tenant or user. */
export interface McpCall {
  /** The server's own name for it. */
  readonly tool: string | null;
  readonly tenant: string | null;
  readonly user: string | null;
  readonly context: InputContext;
  readonly signal: AbortSignal;
}

type Given = Readonly<Record<string, string>>;

/** Asked before every call, so that a token is fetched on use. A `ToolError` that it throws is shown to the model. */
export type McpHeaders = (call: McpCall) => Given | Promise<Given>;

/** fetch would refuse bad ones too, but with the value in its message. */
export function checkHeaders(given: unknown): Record<string, string> {
  const headers = given instanceof Headers ? Object.fromEntries(given) : given;
  if (!Predicate.isObject(headers)) throw new Error("the headers must be an object of names and values");
  for (const [name, value] of Object.entries(headers)) {
    validateHeaderName(name);
    if (typeof value !== "string") throw new Error(`the header "${name}" must be text`);
    validateHeaderValue(name, value.trim());
  }
  return { ...headers } as Record<string, string>;
}
