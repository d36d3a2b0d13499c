import { InvalidConfig, Principal } from "@zhoutian/core";
import * as Schema from "effect/Schema";
import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from "jose";

export type CheckJwt = (token: string) => Promise<Principal | undefined>;

const MIN_SECRET_BYTES = 32;
const isPrincipal = Schema.is(Principal);
const wrong = (message: string): InvalidConfig => new InvalidConfig({ message });

function keyOf({ ZHOUTIAN_JWT_SECRET: secret, ZHOUTIAN_JWKS_URL: url, ...env }: NodeJS.ProcessEnv): JWTVerifyGetKey {
  if (secret && url) throw wrong("Set ZHOUTIAN_JWT_SECRET or ZHOUTIAN_JWKS_URL, not both.");
  if (!url) {
    const key = Buffer.from(secret ?? "");
    if (key.length < MIN_SECRET_BYTES) throw wrong(`ZHOUTIAN_JWT_SECRET must have ${MIN_SECRET_BYTES} bytes or more.`);
    return () => key;
  }
  if (!URL.canParse(url) || !/^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?\/)/.test(url))
    throw wrong("ZHOUTIAN_JWKS_URL must be an https URL.");
  // A provider signs tokens for other services with the same keys.
  if (!env.ZHOUTIAN_JWT_ISSUER || !env.ZHOUTIAN_JWT_AUDIENCE)
    throw wrong("ZHOUTIAN_JWKS_URL needs ZHOUTIAN_JWT_ISSUER and ZHOUTIAN_JWT_AUDIENCE too.");
  return createRemoteJWKSet(new URL(url));
}

/** A provider that does not answer is the server's trouble, and must not look like a bad token. */
const isBadToken = (error: unknown): boolean =>
  error instanceof errors.JOSEError &&
  !["ERR_JOSE_GENERIC", "ERR_JWKS_TIMEOUT", "ERR_JWKS_INVALID"].includes(error.code);

/** `sub` is an end user of `tenant`, or with `zhoutian_role: "operator"` its operator. Nothing unless JWTs are set up. */
export function jwtChecker(env = process.env): CheckJwt | undefined {
  if (!env.ZHOUTIAN_JWT_SECRET && !env.ZHOUTIAN_JWKS_URL) return undefined;
  const key = keyOf(env);
  const options = {
    algorithms: env.ZHOUTIAN_JWT_SECRET ? ["HS256"] : ["RS256", "PS256", "ES256", "ES384", "EdDSA"],
    issuer: env.ZHOUTIAN_JWT_ISSUER || undefined,
    audience: env.ZHOUTIAN_JWT_AUDIENCE || undefined,
    requiredClaims: ["exp"],
    clockTolerance: 5,
  };
  return async (token) => {
    const verified = await jwtVerify(token, key, options).catch((error) =>
      isBadToken(error) ? undefined : Promise.reject(error),
    );
    const { sub, tenant, zhoutian_role: role } = verified?.payload ?? {};
    const principal = { tenant: env.ZHOUTIAN_JWT_TENANT || tenant, [role === "operator" ? "operator" : "user"]: sub };
    return isPrincipal(principal) ? principal : undefined;
  };
}
