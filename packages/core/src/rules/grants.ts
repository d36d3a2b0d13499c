import * as Schema from "effect/Schema";

const GRANT = /^(?:(?:plugin|tool|device|data):(?:\*|[^\s*]{1,256})|network:(?:\*|(?:\*\.)?[^\s*/]{1,256}))$/;

export const isGrant = (text: unknown): boolean => typeof text === "string" && GRANT.test(text);

/** `tool:refund`, `plugin:files`, `network:*.example.com`, `device:camera`, `data:orders`, or `<namespace>:*`. */
export const Grant = Schema.String.check(
  Schema.isPattern(GRANT, { expected: "a grant such as tool:refund, network:example.com or data:*" }),
);

function covers(grant: string, wanted: string): boolean {
  const star = grant.indexOf("*");
  if (star < 0) return grant === wanted;
  return wanted.startsWith(grant.slice(0, star)) && wanted.endsWith(grant.slice(star + 1));
}

export const isGranted = (grants: ReadonlyArray<string>, wanted: string): boolean =>
  grants.some((grant) => covers(grant, wanted));

/** What both allow. Two patterns either nest or are disjoint, so the narrower of each pair is exact. */
export const intersectGrants = (a: ReadonlyArray<string>, b: ReadonlyArray<string>): string[] =>
  [...new Set([...a.filter((grant) => isGranted(b, grant)), ...b.filter((grant) => isGranted(a, grant))])].sort();
