import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import {
  expectLookUpShown,
  expectRefusal,
  KEY,
  lookUpOverHttp,
  MODELS,
  provider,
  runIdIn,
  shell,
  start,
} from "./support.ts";

// A new embedded database takes seconds, so one is made, with a Run left waiting in it, and the tests take copies.
const DATABASE = "Ann's data";
const first = shell();
let left;
let bystander;
beforeAll(async () => {
  bystander = await provider([]);
  const env = {
    ANTHROPIC_API_KEY: KEY,
    ANTHROPIC_BASE_URL: bystander.url,
    OPENAI_API_KEY: KEY,
    OPENAI_BASE_URL: bystander.url,
  };
  left = await first.begin(["run", "Refund order 42", "--database", DATABASE], { env }).ended;
}, 120_000);

function copy(folder = ".zhoutian") {
  const zhoutian = shell({ env: { ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY } });
  cpSync(join(first.cwd, DATABASE), join(zhoutian.cwd, folder), { recursive: true });
  return zhoutian;
}

describe.concurrent("on the embedded database", { timeout: 120_000 }, () => {
  test("a key in the environment does not make it call a provider", () => {
    expect(left.stdout).toContain("→ lookup");
    expect(bystander.requests).toEqual([]);
  });

  test("a Run left waiting is finished by the command that was printed, with one refund", async () => {
    expect(left).toMatchObject({ code: 0, stderr: "" });
    expect(left.stdout).toContain('Waiting for approval of refund {"orderId":"42","cents":4200}');
    const zhoutian = copy(DATABASE);
    const approve = () => start("sh", ["-c", /^ +(node .* approve .*)/m.exec(left.stdout)[1]], zhoutian).ended;
    const approved = await approve();
    expect(approved.stdout).toContain("[demo model] Refunded $42.00 for order 42.");
    expect(approved.stdout.match(/→ refund/g)).toHaveLength(1);
    expectRefusal(await approve(), /already approved by tester/);
    expect(existsSync(join(zhoutian.cwd, ".zhoutian"))).toBe(false);
  });

  test.for(MODELS)("run completes a tool-using Run over $protocol", async (model) => {
    const zhoutian = copy();
    const runId = await lookUpOverHttp(zhoutian, model);
    if (model === MODELS[0]) expectLookUpShown(await zhoutian.ok("show", runId));
  });

  test("a folder in use is refused, and opens again after kill -9 with nothing lost", async () => {
    const zhoutian = copy();
    const worker = zhoutian.begin(["worker"]);
    await worker.printed("ready");
    expectRefusal(await zhoutian.begin(["run", "Hello"]).ended, /locked by another Zhoutian process/);
    worker.child.kill("SIGKILL");
    await worker.ended;
    expect(await zhoutian.json("runs")).toMatchObject([{ id: runIdIn(left.stdout), status: "waiting_approval" }]);
  });

  test("demo crash shows an unknown outcome, its reconciliation and one refund", async () => {
    expect(await copy().ok("demo", "crash", "--database", ".zhoutian")).toMatch(
      /kill -9 \d+.*refund: unknown_outcome.*done, says reconcile.*✓ The ledger holds one refund/s,
    );
  });
});
