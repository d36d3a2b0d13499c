import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { MIGRATIONS } from "../src/index.ts";
import { createFunctions } from "../src/schema/functions.ts";

const checksum = (statements) => createHash("sha256").update(statements.join("\n")).digest("hex").slice(0, 16);

test("a released migration never changes", () => {
  expect(checksum(MIGRATIONS["001-runs"]('"zhoutian"', false))).toBe("e101a404e4e237fe");
});

// Only a schema change installs functions, so a database that has had the newest one would keep the old functions.
test("the generated functions change only with a new migration", () => {
  const [newest] = Object.entries(MIGRATIONS).findLast(([, step]) => typeof step === "function");
  expect(`${newest} ${checksum(createFunctions('"zhoutian"'))}`).toMatchInlineSnapshot(
    `"020-takeovers 8ef8b59af85c49da"`,
  );
});
