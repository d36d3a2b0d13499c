import { createHash, randomBytes } from "node:crypto";
import { InvalidConfig, Principal } from "@zhoutian/core";
import type { Authenticate } from "@zhoutian/http";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { type CheckJwt, jwtChecker } from "./jwt.ts";

/** What ZHOUTIAN_TOKEN stands for. The command's own Runs are in this tenant too. */
const OWNER: Principal = { tenant: "default", operator: "operator" };
const MIN_SECRET_CHARS = 16;

const ApiKeys = Schema.fromJsonString(Schema.Record(Schema.String, Principal));

export interface Access {
  readonly authenticate: Authenticate;
  /** Set when nothing else lets anyone in. It lasts until the process ends. */
  readonly generatedToken: string | undefined;
  /** Metrics cover all tenants, so an API key or a JWT is not enough. */
  readonly mayScrape: (request: Request) => boolean;
}

/** Secrets are compared as digests, so that the time taken says nothing about them. */
const digestOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

const bearerOf = ({ headers }: Request): string =>
  /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1] ?? "";

function checkSecret(name: string, secret: string, exposed: boolean): string {
  if (!/^[!-~]+$/.test(secret))
    throw new InvalidConfig({ message: `${name} cannot be sent in a header; use ASCII without spaces.` });
  if (exposed && secret.length < MIN_SECRET_CHARS)
    throw new InvalidConfig({ message: `${name} is too easy to guess; use ${MIN_SECRET_CHARS} characters or more.` });
  return digestOf(secret);
}

/** The error does not quote the value, which holds secrets. */
const apiKeysOf = (text: string): Record<string, Principal> =>
  Result.getOrThrowWith(
    Schema.decodeUnknownResult(ApiKeys, { onExcessProperty: "error" })(text),
    () =>
      new InvalidConfig({
        message:
          'ZHOUTIAN_API_KEYS must be JSON such as {"KEY": {"tenant": "acme", "operator": "backend"}}, with "user" in place of "operator" for an end user.',
      }),
  );

export function scrapeCheck(exposed: boolean, token = process.env.ZHOUTIAN_TOKEN?.trim()): Access["mayScrape"] {
  const tokens = { ZHOUTIAN_TOKEN: token, ZHOUTIAN_METRICS_TOKEN: process.env.ZHOUTIAN_METRICS_TOKEN?.trim() };
  const digests = Object.entries(tokens).flatMap(([name, each]) => (each ? checkSecret(name, each, exposed) : []));
  return (request) => digests.includes(digestOf(bearerOf(request)));
}

/** Who may call, by the environment and the config. `exposed`: other machines can reach the server. */
export function accessOf(own: Authenticate | undefined, exposed: boolean): Access {
  const given = process.env.ZHOUTIAN_TOKEN?.trim() || undefined;
  const keys = Object.entries(apiKeysOf(process.env.ZHOUTIAN_API_KEYS || "{}"));
  const checkJwt: CheckJwt | undefined = jwtChecker();
  const unguarded = !given && keys.length === 0 && !checkJwt && !own;
  if (unguarded && exposed) {
    throw new InvalidConfig({
      message:
        "A server beyond loopback needs credentials; set ZHOUTIAN_TOKEN, ZHOUTIAN_API_KEYS or ZHOUTIAN_JWKS_URL.",
    });
  }
  const generatedToken = unguarded ? `zt_${randomBytes(24).toString("base64url")}` : undefined;
  const token = given ?? generatedToken;

  const known = new Map(keys.map(([key, who]) => [checkSecret("A key in ZHOUTIAN_API_KEYS", key, exposed), who]));
  if (token) known.set(checkSecret("ZHOUTIAN_TOKEN", token, exposed), OWNER);
  return {
    generatedToken,
    mayScrape: scrapeCheck(exposed, token),
    async authenticate(request) {
      const bearer = bearerOf(request);
      return known.get(digestOf(bearer)) ?? (await checkJwt?.(bearer)) ?? (await own?.(request));
    },
  };
}
