import { SignJWT } from "jose";
import { afterEach, expect, test, vi } from "vitest";
import { accessOf } from "../src/serve/auth.ts";

afterEach(() => vi.unstubAllEnvs());

function access(env, exposed = false, own = undefined) {
  for (const name of Object.keys(process.env)) if (name.startsWith("ZHOUTIAN_")) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  return accessOf(own, exposed);
}

const bearing = (token) =>
  new Request("http://localhost/", { headers: token ? { authorization: `Bearer ${token}` } : {} });

test.each([
  [{}, /beyond loopback needs credentials/],
  [{ ZHOUTIAN_TOKEN: "hunter2" }, /too easy to guess/],
  [{ ZHOUTIAN_JWT_SECRET: "hunter2" }, /32 bytes or more/],
  [{ ZHOUTIAN_JWKS_URL: "http://127.0.0.1:1/keys" }, /needs ZHOUTIAN_JWT_ISSUER/],
  [{ ZHOUTIAN_API_KEYS: '{"hunter2": {"tenant": "acme"}}' }, /ZHOUTIAN_API_KEYS must be JSON/],
])("an exposed server refuses %j, without quoting a secret", (env, sentence) => {
  expect(() => access(env, true)).toThrow(sentence);
  expect(() => access(env, true)).not.toThrow(/hunter2/);
});

test("ZHOUTIAN_TOKEN is the operator's token, and an empty one lets nobody in", async () => {
  const given = access({ ZHOUTIAN_TOKEN: "secret\n" });
  expect(await given.authenticate(bearing("secret"))).toEqual({ tenant: "default", operator: "operator" });
  expect(given.generatedToken).toBeUndefined();

  const empty = access({ ZHOUTIAN_TOKEN: "", ZHOUTIAN_METRICS_TOKEN: "" });
  expect([await empty.authenticate(bearing()), empty.mayScrape(bearing())]).toEqual([undefined, false]);
  expect(empty.generatedToken).toMatch(/^zt_.{32}$/);
});

test("a shared secret checks JWTs, and the config's own function gets what is left", async () => {
  const secret = "s".repeat(32);
  const guest = { tenant: "acme", user: "guest" };
  const { authenticate } = access({ ZHOUTIAN_JWT_SECRET: secret, ZHOUTIAN_JWT_TENANT: "acme" }, true, () => guest);
  const jwt = new SignJWT({ sub: "ann", tenant: "rival" }).setProtectedHeader({ alg: "HS256" }).setExpirationTime("5m");
  expect(await authenticate(bearing(await jwt.sign(Buffer.from(secret))))).toEqual({ tenant: "acme", user: "ann" });
  expect(await authenticate(bearing(await jwt.sign(Buffer.alloc(32))))).toEqual(guest);
});
