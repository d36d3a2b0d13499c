import { STATUS_CODES } from "node:http";
import { messageOf, newReference, type Problem, type ZhoutianError } from "@zhoutian/core";
import * as Predicate from "effect/Predicate";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import type { Settings } from "../options.ts";

const message = Schema.String;

/** The request has no credentials, or ones that `authenticate` does not know. */
export class Unauthorized extends Schema.TaggedError<Unauthorized>()("Unauthorized", { message }) {}

export class MethodNotAllowed extends Schema.TaggedError<MethodNotAllowed>()("MethodNotAllowed", {
  message,
  allow: Schema.String,
}) {}

export class TooManyRequests extends Schema.TaggedError<TooManyRequests>()("TooManyRequests", {
  message,
  limit: Schema.String,
  retryAfterMs: Schema.Finite,
}) {}

type Refusal = Exclude<ZhoutianError, { _tag: "DatabaseRefused" }> | Unauthorized | MethodNotAllowed | TooManyRequests;

const STATUS_OF_TAG: Record<Refusal["_tag"], number> = {
  InvalidInput: 400,
  // A request can only cause this by asking for what its agent cannot do, such as a cost limit without a price.
  InvalidConfig: 400,
  Unauthorized: 401,
  Forbidden: 403,
  NotFound: 404,
  MethodNotAllowed: 405,
  Conflict: 409,
  LimitExceeded: 413,
  TooManyRequests: 429,
  QuotaExceeded: 429,
  DatabaseUnavailable: 503,
  RuntimeClosed: 503,
};

const isRefusal = (error: unknown): error is Refusal =>
  Predicate.hasProperty(error, "_tag") && Object.hasOwn(STATUS_OF_TAG, String(error._tag));

const isOwn = (error: unknown): boolean => isRefusal(error) || Predicate.isTagged(error, "DatabaseRefused");

const problem = (status: number, tag: string, detail: string): Problem => ({
  type: "about:blank",
  title: STATUS_CODES[status] ?? "",
  status,
  detail,
  tag,
});

/** A fault's own words stay in the log: they may name hosts, paths or SQL. */
export function problemOf(error: unknown): Problem {
  if (!isRefusal(error)) return problem(500, "InternalError", "The server failed; its log has the cause.");
  const full = error._tag === "LimitExceeded" && error.limit === "queue";
  const status = full ? 429 : STATUS_OF_TAG[error._tag];
  const detail = status === 503 ? "The server cannot answer now; try again, here or on another." : error.message;
  return {
    ...problem(status, error._tag, detail),
    ...("field" in error && { field: error.field }),
    ...("code" in error && { code: error.code }),
    ...("limit" in error && { limit: error.limit }),
    ...(error._tag === "QuotaExceeded" && { limit: "quota", retryAt: error.retryAt }),
  };
}

type Reporting = Pick<Settings, "onError"> & { readonly runtime: Pick<Settings["runtime"], "log"> };

/** The problem for a failed request. If the fault is the server's, the log gets its cause under the same reference. */
export function reported(error: unknown, { runtime, onError }: Reporting): Problem {
  const plain = problemOf(error);
  const given = Predicate.hasProperty(error, "reference") && isOwn(error) ? String(error.reference) : undefined;
  if (plain.status < 500 || plain.tag === "RuntimeClosed") return { ...plain, reference: given };
  // The runtime has logged the cause of an error that it gave a reference.
  const reference = given ?? newReference();
  if (!given) {
    const message = `A request failed (reference ${reference}): ${messageOf(error)}`;
    runtime.log({ level: "error", message, reference, stack: error instanceof Error ? error.stack : undefined });
  }
  // A hook that throws must not cost the caller its answer.
  if (plain.status === 500) Result.try(() => onError?.(error));
  return { ...plain, detail: `${plain.detail} (reference ${reference})`, reference };
}

/** Any error as an `application/problem+json` response. */
export const problemResponse = (error: unknown): Response => responseOf(problemOf(error), error);

export function responseOf(body: Problem, error: unknown): Response {
  const headers = new Headers({ "content-type": "application/problem+json" });
  if (body.status === 401) headers.set("www-authenticate", "Bearer");
  if (error instanceof MethodNotAllowed) headers.set("allow", error.allow);
  if (body.status === 429 || body.status === 503)
    headers.set(
      "retry-after",
      String(isRefusal(error) && "retryAfterMs" in error ? Math.ceil(error.retryAfterMs / 1000) : 1),
    );
  return new Response(JSON.stringify(body), { status: body.status, headers });
}
