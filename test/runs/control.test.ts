import { defineAgent } from "@zhoutian/runtime";
import { findViolations, scriptedModel } from "@zhoutian/testing";
import { Duration, Effect } from "effect";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { calls, collect, eventOf, gate, never, setUp, tool, world } from "../support/runtime.ts";

const HOUR_MS = 3_600_000;
const patient = { worker: { leaseMs: 10 * HOUR_MS } };
const paused = (event) => event.type === "run.waiting" && event.status === "paused";

/** Its model repeats its input. The input "Slow" waits for `release`, and "Hang" for ever. */
async function echoing(agentOptions, runtimeOptions) {
  const [called, released] = [gate(), gate()];
  const script = async (_, { input }) => {
    called.open();
    await { Slow: released, Hang: never() }[input];
    return `Re: ${input}`;
  };
  return { ...(await setUp(script, agentOptions, runtimeOptions)), called, release: released.open };
}

describe("a follow-up under a wall-clock limit gets a Run and a deadline of its own", () => {
  const budget = { wallClockMs: 20_000 };
  test.each([
    ["the agent", { budget }, {}, {}],
    ["both sends", {}, { budget }, { budget }],
    ["the first send alone", {}, { budget }, {}],
  ])("when %s set the limit", async (_, agentOptions, one, two) => {
    const [asked, answers] = [
      [gate(), gate()],
      [gate(), gate()],
    ];
    const script = (_, { call }) => asked[call].open() ?? answers[call];
    const { runtime, advance } = await setUp(script, agentOptions, patient);
    const first = await runtime.send({ agent: "a", text: "One", ...one });
    const second = await runtime.send({ conversationId: first.conversationId, text: "Two", ...two });
    for (const i of [0, 1]) {
      await asked[i];
      await advance(12_000);
      answers[i].open(`Answer ${i}`);
    }
    expect(await runtime.wait(first.runId)).toMatchObject({ status: "completed", text: "Answer 0" });
    expect(await runtime.wait(second.runId)).toMatchObject({ status: "completed", text: "Answer 1" });
  });
});

test("overlapping run() calls in one Conversation each get their own answer", async () => {
  const { runtime, agent, called, release, sql } = await echoing();
  const first = runtime.run(agent, { thread: "t", text: "Slow" });
  await called;
  const others = ["二", "Three"].map((text) => runtime.run(agent, { thread: "t", text }));
  await vi.waitUntil(async () => (await sql("select from $schema.messages")).length === 3, { interval: 5 });
  release();
  expect((await Promise.all([first, ...others])).map(({ text }) => text)).toEqual(["Re: Slow", "Re: 二", "Re: Three"]);
});

describe("a paused Run", () => {
  test("starts an approved write only when it is resumed", async () => {
    const refund = vi.fn(() => "refunded");
    const tools = [tool("refund", refund, { effect: "write" })];
    const { runtime, agent } = await setUp([calls("refund"), "Done"], { tools });
    const { id } = await runtime.run(agent, { text: "Refund" });
    await runtime.pause(id, { by: "ops" });
    await runtime.approvals.approve((await runtime.approvals.list())[0].id, { by: "ops" });
    await eventOf(runtime, id, paused);
    expect(await runtime.wait(id)).toMatchObject({ status: "paused" });
    expect(refund).not.toHaveBeenCalled();
    await runtime.resume(id);
    expect(await runtime.wait(id)).toMatchObject({ status: "completed", text: "Done" });
    expect(refund).toHaveBeenCalledOnce();
  });

  test("holds its queued input past its own deadline, until that is resumed", async () => {
    const [looking, found] = [gate(), gate()];
    const tools = [tool("look", () => looking.open() ?? found)];
    const { runtime, advance, model } = await setUp([calls("look"), "Later"], {
      tools,
      budget: { wallClockMs: 20_000 },
    });
    const { runId, conversationId } = await runtime.send({ agent: "a", text: "One" });
    await looking;
    await runtime.pause(runId, { by: "ops" });
    const next = await runtime.send({ conversationId, text: "Two" });
    found.open("it");
    await eventOf(runtime, runId, paused);
    await advance(20_000);
    expect(await eventOf(runtime, runId, "run.cancelled")).toMatchObject({ reason: "max_wall_clock_exceeded" });
    await eventOf(runtime, next.runId, paused);
    await advance(HOUR_MS);
    expect(model.requests).toHaveLength(1);
    await runtime.resume(next.runId);
    expect(await runtime.answer(next.messageId)).toMatchObject({ status: "completed", text: "Later" });
  });

  test("is its end user's to resume, unless an operator has paused it", async () => {
    const { start, runtime: first } = await echoing({}, { worker: false });
    const [ann, bob] = ["ann", "bob"].map((user) => first.as({ tenant: "default", user }));
    const [own, held] = await Promise.all(["Own", "Held"].map((text) => ann.send({ agent: "a", text })));
    await expect(bob.pause(own.runId)).rejects.toMatchObject({ _tag: "NotFound" });
    await ann.pause(own.runId, { by: "ops" });
    await first.pause(held.runId, { by: "ops" });
    await ann.pause(held.runId);
    // The rule holds both before and after a worker has read the mail.
    await expect(ann.resume(held.runId)).rejects.toMatchObject({ _tag: "Forbidden" });
    const worker = await start({ worker: true, pollMs: 10 });
    for (const { runId } of [own, held]) await eventOf(worker, runId, paused);
    await expect(ann.resume(held.runId)).rejects.toMatchObject({ _tag: "Forbidden" });

    expect(await eventOf(worker, own.runId, "run.requested")).toMatchObject({ request: "pause", by: "ann" });
    await ann.resume(own.runId);
    await first.resume(held.runId);
    expect([(await worker.wait(own.runId)).text, (await worker.wait(held.runId)).text]).toEqual([
      "Re: Own",
      "Re: Held",
    ]);
  });
});

test("an interrupt is recorded under whoever sent it", async () => {
  const { runtime } = await echoing();
  const ann = runtime.as({ tenant: "default", user: "ann" });
  for (const [sender, said, by] of [
    [runtime, { by: "ops" }, "ops"],
    [runtime, { by: "ops", user: "ann" }, "ops"],
    [runtime, {}, null],
    [ann, {}, "ann"],
    [ann, { by: "ops" }, "ann"],
  ]) {
    const { runId, conversationId } = await ann.send({ agent: "a", text: "Hang" });
    await sender.send({ conversationId, text: "Stop", ifBusy: "interrupt", ...said });
    expect(await eventOf(runtime, runId, "run.requested")).toMatchObject({ request: "cancel", by });
  }
});

test("P1: pruning keeps the input of a Run that was cancelled in line", async () => {
  const { runtime, advance, release, database, schema } = await echoing({}, patient);
  const { runId, conversationId } = await runtime.send({ agent: "a", text: "Slow" });
  const second = await runtime.send({ conversationId, text: "Never mind", budget: { modelCalls: 3 } });
  await runtime.cancel(second.runId);
  await eventOf(runtime, second.runId, "run.cancelled");
  await advance(2000);
  await runtime.prune({ olderThanMs: 1000 });
  release();
  await runtime.wait(runId);
  expect(await findViolations({ database, schema, accepted: [second.messageId] })).toEqual([]);
  await advance(2000);
  expect(await runtime.prune({ olderThanMs: 1000 })).toBe(2);
  const path = await runtime.conversations.messages(conversationId);
  expect(path.map(({ parts }) => parts[0].text)).toEqual(["Slow", "Re: Slow", "Never mind"]);
});

test("mail of an unknown kind is left for another worker, and a cancel still ends its Run", async () => {
  const tools = [tool("refund", vi.fn(), { effect: "write" })];
  const { runtime, agent, sql, start } = await setUp([calls("refund")], { tools });
  const run = await runtime.run(agent, { text: "Refund" });
  await runtime.close();
  await sql("select $schema.send_mail(array[$1::uuid], $2, null)", [run.id.slice(-36), '{"type":"from_the_future"}']);
  const worker = await start();
  const left = "select from $schema.runs where epoch = 2 and worker_id is null and ready";
  await vi.waitUntil(async () => (await sql(left)).length === 1, { interval: 5 });
  expect(await sql("select signal from $schema.inbox")).toEqual([{ signal: '{"type":"from_the_future"}' }]);
  expect((await worker.runs.get(run.id)).lastSeq).toBe(run.lastSeq);
  await worker.cancel(run.id);
  expect(await eventOf(worker, run.id, "run.cancelled")).toMatchObject({ reason: "user_cancelled" });
});

/** After `start`, only waits that end within `boundMs` of it ever do. Work takes no time, so a slow machine passes. */
function boundedClock(clock, boundMs, limitMs) {
  let passedMs;
  const sleep = (duration) =>
    Effect.suspend(() => {
      const [ms, from] = [Duration.toMillis(duration), passedMs];
      const wake = () => {
        if (passedMs === undefined) return Effect.void;
        // Of the waits that began before, only that for the deadline may end.
        if (from === undefined) return ms > limitMs / 2 && ms <= limitMs + boundMs ? Effect.void : Effect.never;
        if (from + ms > boundMs) return Effect.never;
        passedMs = Math.max(passedMs, from + ms);
        return Effect.void;
      };
      return Effect.flatMap(clock.sleep(duration), wake);
    });
  const setTo = (ms) => () => {
    passedMs = ms;
  };
  return { ...clock, sleep, start: setTo(0), lift: setTo(undefined) };
}

test.each(["cancel", "deadline"])("P5: a tree that ignores its signals ends within 200 ms of a %s", async (cause) => {
  const busy = [gate(), gate(), gate()];
  const over = gate();
  const hang = (i) => () => busy[i].open() ?? over;
  const helper = defineAgent({ name: "helper", model: "deaf", instructions: "" });
  const tools = [tool("read", hang(0)), tool("write", hang(1), { effect: "write", approval: false })];
  const agents = [defineAgent({ name: "a", model: "main", instructions: "", tools, delegates: [helper] })];
  const lead = scriptedModel([calls("read", "write", ["delegate", { agent: "helper", task: "Go" }])]);
  const { start, sql, clock } = await world({ agents, models: { main: [lead], deaf: [scriptedModel(hang(2))] } });
  const bounded = boundedClock(clock, 200, 20_000);
  const runtime = await start({ clock: bounded, pollMs: HOUR_MS, ...patient });
  onTestFinished(() => bounded.lift() ?? over.open("late"));
  const { runId } = await runtime.send({ agent: "a", text: "Go", budget: { wallClockMs: 20_000 } });
  await Promise.all(busy);

  // The database's clock stands still at the cause, so that no takeover can end the Runs in their worker's place.
  const stopAt = (at) =>
    sql(`create or replace function $schema.now_ms() returns bigint language sql as 'select ${at}'`);
  const { deadlineAt } = await runtime.runs.get(runId);
  bounded.start();
  if (cause === "deadline") await clock.advance(20_000, () => stopAt(deadlineAt));
  else await stopAt(Date.now()).then(() => runtime.cancel(runId));
  await collect(runtime.events(runId, { tree: true, signal: AbortSignal.timeout(15_000) }));
  expect((await runtime.runs.tree(runId)).map(({ status }) => status)).toEqual(["cancelled", "cancelled"]);
});

test("a message right after a cancel is answered, though the sender's clock trails the database's", async () => {
  const { runtime, start, sql } = await setUp(["Here"], {}, { worker: false });
  const { runId, conversationId } = await runtime.send({ agent: "a", text: "One" });
  await runtime.cancel(runId);
  await sql("update $schema.runs set stop_at = stop_at + 60000");
  const { messageId } = await runtime.send({ conversationId, text: "Two" });
  await start({ worker: {} });
  expect(await runtime.answer(messageId)).toMatchObject({ status: "completed", text: "Here" });
});
