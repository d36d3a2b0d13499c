import { ModelError, type ModelErrorKind } from "./model.ts";
import type { Target } from "./model-endpoint.ts";
import { isRecord } from "./model-wire.ts";

/** A provider's refusal, in the shape of the makers' SDK errors. No status means it came inside a stream. */
export interface Failure {
  readonly status?: number | undefined;
  readonly headers?: Headers | undefined;
  readonly error: unknown;
}

const OVERFLOW =
  /(prompt|input) is too long|context[ _](length|window|size|limit)|maximum (context|prompt) length|input token count|request_too_large/i;
const UNPAID = /insufficient_quota|enforced_spend_limit_reached|billing_|credit balance is too low/;
const STATUS_OF_TYPE: ReadonlyArray<readonly [RegExp, number]> = [
  [/authentication_error|invalid_api_key/, 401],
  [/permission_error/, 403],
  [/not_found/, 404],
  [/rate_limit/, 429],
  [/invalid_|_policy/, 400],
];
const DETAIL_CHARACTERS = 300;
const ECHO_CHARACTERS = 20;

export const requestIdOf = (headers: Headers | undefined): string | undefined =>
  headers?.get("request-id") ?? headers?.get("x-request-id") ?? headers?.get("x-amzn-requestid") ?? undefined;

function retryAfterMsOf(headers: Headers | undefined): number | undefined {
  const after = headers?.get("retry-after") || "";
  const candidates = [
    Number(headers?.get("retry-after-ms") || Number.NaN),
    Number(after || Number.NaN) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const ms = candidates.find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(0, Math.ceil(ms));
}

/** Vendors nest the error in `error`, in an array, in both or in neither. */
function fieldsOf(body: unknown): { message: string; codes: string; code: unknown } {
  if (Array.isArray(body)) return fieldsOf(body[0]);
  if (!isRecord(body)) return { message: typeof body === "string" ? body : "", codes: "", code: undefined };
  if (isRecord(body.error)) return fieldsOf(body.error);
  const message = [body.message, body.error, body.detail].find((text) => typeof text === "string") ?? "";
  const codes = [body.type, body.code, isRecord(body.details) && body.details.error_code].filter(Boolean).join(" ");
  return { message, codes, code: body.code };
}

function* stringsOf(value: unknown): Generator<string> {
  if (typeof value === "string") yield value;
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) if (!/^(type|protocol|format)$/.test(key)) yield* stringsOf(item);
}

/** The provider's own words, unless they quote hidden reasoning, as validation errors can. */
function detailOf(message: string, { secrets }: Target, hidden: unknown): string {
  const flat = (text: string): string => text.replace(/(\s|\\n)+/g, " ").trim();
  const scrubbed = secrets.reduce((text, secret) => text.replaceAll(secret, "[redacted]"), message);
  const detail = flat(scrubbed.replace(/\b(sk-|AIza|Bearer )[\w*.-]{8,}/g, "[redacted]")).slice(0, DETAIL_CHARACTERS);
  for (const text of Array.from(stringsOf(hidden), flat)) {
    const size = Math.min(ECHO_CHARACTERS, text.length);
    for (let at = 0; size >= 8 && at + size <= detail.length; at++) {
      if (text.includes(detail.slice(at, at + size))) return "";
    }
  }
  return detail.startsWith("<") ? "" : detail.replace(/\.$/, "");
}

function judge(status: number, words: string, target: Target): readonly [ModelErrorKind, string, string] {
  if (status === 401) return ["permanent", "refused the API key", target.keyAdvice];
  if (status === 402 || UNPAID.test(words)) return ["permanent", "has no quota left", "check the account's billing"];
  if (status === 429) return ["transient", "is limiting the request rate", "try again later"];
  if (status === 413 || OVERFLOW.test(words)) return ["overflow", "found the input too long", "compact or shorten it"];
  if (status === 403) return ["permanent", "denied access", "check what the API key may use"];
  if (status === 404) return ["permanent", "was not found", "check the model id and baseURL"];
  if (status >= 500 || status === 408 || status === 409) return ["transient", "failed", "try again later"];
  return ["permanent", "refused the request", "check the route's options and the input"];
}

export function modelErrorOf({ status, headers, error }: Failure, target: Target, hidden: unknown): ModelError {
  const { message, codes, code } = fieldsOf(error);
  const streamed = typeof code === "number" && code >= 400 && code < 600 ? code : undefined;
  const meant = status ?? streamed ?? STATUS_OF_TYPE.find(([type]) => type.test(codes))?.[1] ?? 500;
  const [kind, what, advice] = judge(meant, `${codes} ${message}`, target);
  // Providers quote part of a refused key.
  const detail = meant === 401 ? "" : detailOf(message, target, hidden);
  const cause = [status ? `HTTP ${status}` : "in mid-stream", detail].filter(Boolean).join(": ");
  return new ModelError({
    kind: kind === "transient" && headers?.get("x-should-retry") === "false" ? "permanent" : kind,
    message: `The model ${target.name} ${what} (${cause}): ${advice}.`,
    status,
    retryAfterMs: retryAfterMsOf(headers),
    requestId: requestIdOf(headers),
  });
}

/** Names only the error's code: the message of a parse error quotes the stream, which may be reasoning. */
export function connectionErrorOf(thrown: unknown, target: Target, opened: Headers | undefined): ModelError {
  let cause = thrown;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  const code = isRecord(cause) ? String(cause.code ?? cause.name) : "no cause given";
  const message = opened
    ? `The response of ${target.name} broke off (${code}): try again.`
    : `The model ${target.name} could not be reached (${code}): check baseURL and the network.`;
  return new ModelError({ kind: "transient", message, requestId: requestIdOf(opened) });
}
