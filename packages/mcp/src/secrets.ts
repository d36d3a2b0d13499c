// A server may quote the credentials that it was given, and whatever it sends back is stored and logged.
import { isToolError, ToolError } from "@zhoutian/core";
import type { ServerConfig } from "./config.ts";
import { reasonOf } from "./failures.ts";

export interface Secret {
  readonly name: string;
  readonly value: string;
  readonly kind: "header" | "env";
}

/** Shorter than this, a value would be found in ordinary words. */
const SHORTEST_SECRET = 6;
/** A true result may well hold a shorter value, such as that of `PROJECT_KEY` or the password "postgres". */
const SHORTEST_VARIABLE_IN_RESULT = 16;
const CREDENTIAL = /(?:^|[-_])(?:authorization|auth|token|key|apikey|secret|password|cookie|jwt)$/i;

/** A header's value is looked for without its scheme, such as `Bearer`. */
const secretsOfHeaders = (headers: Readonly<Record<string, string>>): Secret[] =>
  Object.entries(headers).map(([name, value]) => ({
    name,
    value: value.trim().replace(/^[A-Za-z]+ +/, ""),
    kind: "header",
  }));

/** What an error must not hold. */
export function secretsOf(endpoint: ServerConfig["endpoint"]): Secret[] {
  if ("url" in endpoint) return secretsOfHeaders(endpoint.headers);
  return Object.entries(endpoint.env)
    .filter(([name]) => CREDENTIAL.test(name))
    .map(([name, value]) => ({ name, value: value.trim(), kind: "env" }));
}

/** Other headers, such as an account's id, have values that a true result may well hold. */
export const isSecretInResult = ({ name, value, kind }: Secret): boolean =>
  kind === "header" ? CREDENTIAL.test(name) : value.length >= SHORTEST_VARIABLE_IN_RESULT;

export const scrubbed = (text: string, secrets: ReadonlyArray<Secret>): string =>
  secrets
    .filter(({ value }) => value.length >= SHORTEST_SECRET)
    .reduce((left, { value, kind }) => left.replaceAll(value, `[REDACTED:${kind}]`), text);

export function withoutSecrets(error: Error, secrets: ReadonlyArray<Secret>): Error {
  if (secrets.length === 0) return error;
  const message = scrubbed(error.message, secrets);
  const cause = new Error(scrubbed(reasonOf(error.cause), secrets));
  return isToolError(error) ? new ToolError(message, { cause }) : new Error(message, { cause });
}
