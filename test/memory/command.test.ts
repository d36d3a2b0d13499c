import { expect, test } from "vitest";
import { onPostgres, postgresUrl } from "../cli/support.ts";

const slow = { timeout: 180_000, concurrent: true };

test.skipIf(!postgresUrl)("demo memory shows the whole loop", slow, async () => {
  const zhoutian = await onPostgres();
  expect(await zhoutian.ok("demo", "memory", "--database", zhoutian.url)).toMatch(
    /waits for review.*cycle started by itself.*new persona.*leads to ann's three Runs/s,
  );
});

test.skipIf(!postgresUrl)(
  "the commands take the companion from a message to a cycle, a review and forgetting",
  slow,
  async () => {
    const { ok, json } = await onPostgres();
    await ok("run", "--agent", "companion", "--user", "ann", "I am allergic to peanuts. Be brief.");
    expect(await ok("cycle", "trigger", "--user", "ann")).toMatch(
      /completed.*manual, asked by tester.*\+ You are warm\. Keep/s,
    );
    const allergy = (await json("memory", "candidates")).at(-1);
    const { memoryId } = await json("memory", "approve", allergy.id, "--text", "Avoids nuts");
    expect(await ok("memory", "explain", memoryId)).toMatch(
      /v1 by tester.*Avoids nuts.*\+ Allergic to peanuts.*\nrun_/s,
    );
    expect(await json("memory", "forget", memoryId)).toMatchObject({ current: { text: null }, forgottenBy: "tester" });
  },
);
