// Only types come from core, so none of it reaches a browser's bundle.
export type * from "@zhoutian/core";
export { type Client, createClient, type Unsigned } from "./client.ts";
export type { EventOptions } from "./events.ts";
export { type Abortable, ApiError, type ClientOptions } from "./transport.ts";
