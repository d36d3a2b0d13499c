import { describe, expect, test } from "vitest";
import { call, decide, plan, request } from "../simulation/cast.js";
import { stage } from "../simulation/support.ts";
import { gate, sharedDatabase } from "../support/runtime.ts";
import { ended, until } from "./support.ts";

// These need a fault at one exact statement, which a signal to a process cannot aim at.

const LEASE_MS = 15_000;

test("a cancel, an approval and a new message during a write start no other execution", async () => {
  const finish = gate();
  const work = async ({ name }, run) => (await Promise.all([run(), name === "refund" && finish]))[0];
  const { bed, runtime, effects, verify } = await stage({ work });
  await bed.startWorker();
  const { runId, conversationId } = await runtime.send(request(plan([call("refund")])));
  await runtime.wait(runId);
  const [approval] = await runtime.approvals.list();
  await decide(runtime, approval);
  await until(() => effects.length === 1);

  await expect(runtime.approvals.approve(approval.id, { by: "ops" })).rejects.toMatchObject({ _tag: "Conflict" });
  await runtime.send(request(plan(), { conversationId }));
  await runtime.cancel(runId);
  expect((await runtime.wait(runId)).reason).toBe("user_cancelled");
  finish.open();
  await until(async () => (await runtime.unknownOutcomes.list()).length === 0);
  expect(bed.executions).toHaveLength(1);
  await verify();
});

describe("a broken connection", () => {
  test.for([
    { beforeCommit: "receipt" },
    { afterCommit: "receipt" },
    { beforeCommit: "tool.started" },
    { afterCommit: "tool.started" },
    { beforeCommit: "tool.completed" },
    { afterCommit: "tool.completed" },
  ])("at %j repeats the statement and not the write", async (point) => {
    const { bed, runtime, verify } = await stage();
    bed.worker.disconnectAt(point);
    const { runId } = await runtime.send(request(plan([call("note")])));
    expect((await runtime.wait(runId)).status).toBe("completed");
    expect((await runtime.trace(runId)).toolCalls).toMatchObject([{ attempts: 1, doubt: null }]);
    expect(bed.executions).toHaveLength(1);
    await verify();
  });

  test("does not leave a sender waiting when another worker has taken its new Run meanwhile", async () => {
    const { bed, runtime, verify } = await stage();
    const first = bed.worker;
    first.disconnectAt({ afterCommit: 1 });
    const frozen = first.freezeAt({ beforeCommit: 2 });
    const sending = first.runtime.send(request(plan([call("note")])));
    await frozen;
    await bed.settle();
    first.thaw();
    expect((await runtime.wait((await sending).runId)).status).toBe("completed");
    await verify();
  });
});

describe("a write that reconcile does not find", () => {
  test("is run again only after the tool's timeout, under the same key", async () => {
    const timeoutMs = 600_000;
    const { bed, runtime, effects, verify } = await stage({ timeoutMs });
    const crashed = bed.worker.crashAt({ beforeTool: "pay" });
    const { runId } = await runtime.send(request(plan([call("pay")])));
    await crashed;
    await bed.startWorker();
    const doubted = "select wake_at from $schema.runs where stage = 'reconcile' and worker_id is null";
    for (const ms of [LEASE_MS, timeoutMs / 2]) {
      await bed.advance(ms);
      await until(async () => (await bed.sql(doubted)).length === 1);
      expect(effects).toEqual([]);
    }
    await bed.advance(timeoutMs / 2);

    await runtime.wait(runId);
    const [{ id, startedAt, receipts }] = (await runtime.trace(runId)).toolCalls;
    expect(receipts).toMatchObject([{ source: "reconcile", outcome: "not_done" }, { outcome: "done" }]);
    expect(receipts[0].at - startedAt).toBeGreaterThan(timeoutMs);
    expect(effects).toMatchObject([{ idempotencyKey: id, attempt: 2 }]);
    await verify();
  });

  test("is not run again when it lands within that timeout", async () => {
    const { bed, runtime, effects, verify } = await stage({ timeoutMs: 600_000 });
    const slow = bed.worker;
    const frozen = slow.freezeAt({ beforeTool: "pay" });
    const { runId } = await runtime.send(request(plan([call("pay")])));
    await frozen;
    await bed.startWorker();
    await bed.advance(LEASE_MS);
    await until(async () => (await bed.sql("select from $schema.runs where stage = 'reconcile'")).length === 1);
    slow.thaw();

    expect((await ended(runtime, runId)).status).toBe("completed");
    expect(effects).toMatchObject([{ attempt: 1 }]);
    await verify();
  });
});

test("a worker that was frozen after committing its intent checks its lease, and does not start the write", async () => {
  const { bed, runtime, effects, verify } = await stage();
  const stale = bed.worker;
  const frozen = stale.freezeAt({ afterCommit: "tool.started" });
  const { runId } = await runtime.send(request(plan([call("note")])));
  await frozen;
  await bed.settle();
  expect((await runtime.wait(runId)).status).toBe("unknown_outcome");
  stale.thaw();

  expect((await ended(runtime, runId)).status).toBe("completed");
  expect(effects).toMatchObject([{ attempt: 2 }]);
  await verify();
});

test("a worker that loses a Run between claiming and reading it leaves the Run alone", async () => {
  const real = await sharedDatabase();
  let beforeOpening;
  async function connect() {
    let current = await real.connect();
    return {
      release: () => current.release(),
      async query(...args) {
        if (beforeOpening && args[0].includes(".open_run(")) {
          // An embedded database has only one connection.
          current.release();
          await beforeOpening();
          current = await real.connect();
        }
        return current.query(...args);
      },
    };
  }
  const { bed, runtime, verify } = await stage({ database: { ...real, connect } });
  const crashed = bed.worker.crashAt({ duringTool: "pay" });
  const { runId } = await runtime.send(request(plan([call("pay")])));
  await crashed;
  const slow = await bed.startWorker();
  const [claimed, overtaken] = [gate(), gate()];
  beforeOpening = () => {
    beforeOpening = undefined;
    slow.freeze();
    claimed.open();
    return overtaken;
  };
  await bed.advance(LEASE_MS);
  await claimed;
  await bed.settle();
  expect((await runtime.wait(runId)).status).toBe("completed");

  overtaken.open();
  slow.thaw();
  await slow.runtime.close();
  await verify();
});

test("close() waits for a write, stores its result and hands the Run on", async () => {
  const finish = gate();
  const work = async ({ name }, run) => (await Promise.all([run(), name === "note" && finish]))[0];
  const { bed, runtime, effects, verify } = await stage({ work });
  const { runId } = await runtime.send(request(plan([call("note")])));
  await until(() => effects.length === 1);
  const closed = bed.worker.runtime.close();
  finish.open();
  await closed;
  expect(await bed.sql("select worker_id, ready from $schema.runs")).toEqual([{ worker_id: null, ready: true }]);

  await bed.settle();
  expect((await runtime.trace(runId)).toolCalls).toMatchObject([{ status: "succeeded", doubt: null }]);
  await verify();
});
