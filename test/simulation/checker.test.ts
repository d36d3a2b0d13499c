import { describe, expect, test } from "vitest";
import { until } from "../recovery/support.ts";
import { call, plan, request } from "./cast.js";
import { stage } from "./support.ts";

const violationsOf = (bed) =>
  bed.check().then(
    () => [],
    (error) => error.violations ?? Promise.reject(error),
  );

describe("two workers that both believe they hold a Run", () => {
  /** The first is about to commit when its lease goes to the second, and gets its commit in before the second's. */
  async function race(tamper) {
    const { bed, runtime } = await stage();
    await tamper?.(bed.sql);
    const first = bed.worker;
    const stale = first.freezeAt({ beforeCommit: "approval.requested" });
    await runtime.send(request(plan([call("refund")])));
    await stale;
    const second = await bed.startWorker();
    const claimed = second.freezeAt({ beforeCommit: 1 });
    await bed.advance(15_001);
    await claimed;
    const answered = first.crashAt({ afterCommit: 1 });
    first.thaw();
    await answered;
    second.thaw();
    await bed.settle();
    await until(async () => (await second.runtime.health()).heldRuns === 0);
    return bed;
  }

  test("break no promise", async () => {
    expect(await violationsOf(await race())).toEqual([]);
  });

  test("are caught by the checker when the epoch check is removed", async () => {
    const bed = await race(async (sql) => {
      for (const name of ["commit_runs", "refusals"]) {
        const [{ source }] = await sql(`select pg_get_functiondef('$schema.${name}'::regproc) as source`);
        const unfenced = source.replace(/when r\.epoch <> h\.epoch then 'fenced'|and r\.epoch = h\.epoch/g, "");
        expect(unfenced).not.toBe(source);
        await sql(unfenced);
      }
    });
    expect((await violationsOf(bed)).map(({ promise }) => promise)).toEqual(expect.arrayContaining(["P1", "P6"]));
  });
});

test("the checker catches the write that a worker repeats when it is frozen past the tool's timeout", async () => {
  const { bed, runtime, effects } = await stage();
  const sleeper = bed.worker;
  const frozen = sleeper.freezeAt({ beforeTool: "pay" });
  await runtime.send(request(plan([call("pay")])));
  await frozen;
  await bed.settle();
  sleeper.thaw();
  await until(() => bed.executions.filter(({ done }) => done).length === 2);

  expect(await violationsOf(bed)).toMatchObject([{ promise: "P2", kind: "repeated_write" }]);
  // This is the limit of the promise, and the key is what a receiver has against it.
  expect(effects[0].idempotencyKey).toBe(effects[1].idempotencyKey);
});

test("the input of a Run that is cancelled in line may wait only for the Run ahead", async () => {
  const { bed, runtime, finish } = await stage();
  const { conversationId } = await runtime.send(request(plan([call("refund")])));
  const { runId } = await runtime.send(request(plan(), { conversationId, budget: { modelCalls: 5 } }));
  await runtime.cancel(runId);
  await runtime.wait(runId);
  expect(await violationsOf(bed)).toEqual([]);
  await finish();
  expect(await violationsOf(bed)).toEqual([]);
  await bed.sql(`update $schema.messages set status = 'queued' where 'run_' || run_id = '${runId}'`);
  expect(await violationsOf(bed)).toMatchObject([{ kind: "lost_input" }]);
});

test("the checker names each kind of damage to the rows", async () => {
  const { bed, runtime, finish } = await stage();
  await runtime.send(
    request(plan([{ child: plan([call("refund", { cents: 5 })]) }]), { budget: { wallClockMs: 1e9 } }),
  );
  await finish();
  const child = "where parent_id is not null";
  const damages = [
    ["lost_input", "messages", "delete from $table where role = 'user'"],
    ["lost_input", "messages", "update $table set status = 'queued' where role = 'user'"],
    ["stuck_run", "runs", "update $table set status = 'waiting_approval', ended_at = null"],
    ["bad_ending", "events", "delete from $table where facts like '%run.completed%'"],
    ["untrue_outcome", "tool_calls", "update $table set status = 'failed'"],
    ["untrue_outcome", "tool_calls", "update $table set attempts = 0"],
    ["unapproved_call", "approvals", "update $table set status = 'denied'"],
    ["unapproved_call", "approvals", "update $table set input = replace(input, '5', '500')"],
    ["tree_limit", "runs", `update $table set spec = replace(spec, 'tool:pay', 'tool:*') ${child}`],
    ["tree_limit", "runs", `update $table set deadline_at = deadline_at + 1 ${child}`],
    ["tree_limit", "runs", `update $table set spec = regexp_replace(spec, '"modelCalls":\\d+', '"modelCalls":250')`],
    [
      "tree_limit",
      "runs",
      `update $table set spec = regexp_replace(spec, '"modelCalls":\\d+', '"modelCalls":1') ${child}`,
    ],
    ["bad_handoff", "events", "update $table set facts = replace(facts, 'child.ended', 'run.resumed')"],
    ["invalid_history", "messages", "delete from $table where role = 'tool'"],
    ["invalid_history", "messages", "update $table set parent_id = null where role = 'tool'"],
  ];
  for (const [kind, name, damage] of damages) {
    const sql = (text) => bed.sql(text.replaceAll("$table", () => `$schema.${name}`));
    expect(await violationsOf(bed)).toEqual([]);
    await sql("create table $schema.saved as table $table");
    await sql(damage);
    expect(
      (await violationsOf(bed)).map((each) => each.kind),
      damage,
    ).toContain(kind);
    for (const undo of ["delete from $table", "insert into $table table $schema.saved", "drop table $schema.saved"]) {
      await sql(undo);
    }
  }
});
