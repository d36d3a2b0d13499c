import { checkOptions, defineAgent } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { expect, test } from "vitest";
import { calls, setUp, startedWorld } from "../support/runtime.ts";

const MINUTE_MS = 62_400;
const lastText = ({ messages }) => messages.findLast(({ role }) => role === "user").parts.at(-1).text;
const soon = (read) => expect.poll(read, { interval: 5 });

const ask = async (runtime, text) => runtime.wait((await runtime.send({ agent: "a", text })).runId);

async function queued(runtime, request) {
  const { runId } = await runtime.send({ agent: "a", ...request });
  await soon(async () => (await runtime.runs.get(runId)).stage).toBe("permit");
  return runId;
}

const startsOf = async ({ sql }) =>
  (await sql("select started_at from $schema.model_calls order by 1")).map((row) => Number(row.started_at));
const gapsOf = (times) => times.slice(1).map((time, i) => time - times[i]);

/** Lets one request through a route that allows one a minute. */
async function nextMinute({ advance, model }) {
  const before = model.requests.length;
  await advance(MINUTE_MS);
  await soon(() => model.requests.length).toBe(before + 1);
}

test("two workers share a limit, and no request goes before its turn", async () => {
  const place = await setUp(() => "Done", {}, {}, { limit: { requestsPerMinute: 1248 } });
  const workers = [place.runtime, await place.start()];
  const [{ began }] = await place.sql("select $schema.now_ms()::float8 as began");
  const runs = await Promise.all(Array.from({ length: 14 }, (_, i) => ask(workers[i % 2], `${i}`)));
  expect(runs.filter(({ status, usage }) => status === "completed" && usage.modelCalls === 1)).toHaveLength(14);
  for (const [i, at] of (await startsOf(place)).entries()) expect(at - began).toBeGreaterThanOrEqual(i * 50);
  expect(await place.sql("select from $schema.permit_tickets")).toEqual([]);
});

test("priority goes first, senders take turns, and those who wait hold no slot and outlive their worker", async () => {
  const place = await setUp(() => "Done", {}, { worker: { concurrency: 1 } }, { limit: { requestsPerMinute: 1 } });
  const { runtime, model, sql } = place;
  await ask(runtime, "first");
  const dropped = await queued(runtime, { text: "dropped", priority: 9 });
  await queued(runtime, { text: "late", priority: -1 });
  for (const text of ["doc 1", "doc 2", "doc 3"]) await queued(runtime, { text });
  await queued(runtime, { text: "other tenant", tenant: "other" });
  const chat = await queued(runtime, { text: "chat", priority: 1 });
  expect(await runtime.runs.get(chat)).toMatchObject({ status: "running", priority: 1, usage: { modelCalls: 0 } });
  expect(await sql("select from $schema.runs where worker_id is not null")).toEqual([]);

  await runtime.cancel(dropped);
  await runtime.wait(dropped);
  await runtime.close();
  await place.start();
  for (let i = 0; i < 6; i++) await nextMinute(place);
  expect(model.requests.map(lastText)).toEqual(["first", "chat", "doc 1", "doc 2", "other tenant", "doc 3", "late"]);
});

test("P9: tenants that raise all their priorities cannot keep the others waiting", async () => {
  const place = await setUp(() => "Done", {}, {}, { limit: { requestsPerMinute: 1 } });
  const { runtime, model } = place;
  await ask(runtime, "first");
  await queued(runtime, { text: "late", tenant: "patient", priority: -1 });
  for (const text of ["loud", "louder"])
    for (let i = 0; i < 6; i++) await queued(runtime, { text, tenant: text, priority: text.length });
  await queued(runtime, { text: "a doc", tenant: "a" });
  await queued(runtime, { text: "a chat", tenant: "a", priority: 1 });
  await queued(runtime, { text: "b doc", tenant: "b" });

  for (let i = 0; i < 10; i++) await nextMinute(place);
  const order = model.requests.map(lastText).slice(1);
  expect(order[0]).toBe("louder");
  expect(order.filter((text) => text.startsWith("a "))).toEqual(["a chat", "a doc"]);
  expect(new Set(order)).toEqual(new Set(["louder", "loud", "a chat", "a doc", "b doc"]));
});

test("a deadline ends the Wait for a permit, and names it", async () => {
  const { runtime, advance } = await setUp(() => "Done", {}, {}, { limit: { requestsPerMinute: 1 } });
  await ask(runtime, "first");
  const runId = await queued(runtime, { text: "second", budget: { wallClockMs: 20_000 } });
  await advance(20_000);
  expect(await runtime.wait(runId)).toMatchObject({ reason: "max_wall_clock_exceeded", stage: "permit" });
});

test("a limit on tokens counts what calls really used", async () => {
  const reply = { text: "Done", usage: { uncachedInputTokens: 50, outputTokens: 950 } };
  const place = await setUp(() => reply, {}, {}, { limit: { tokensPerMinute: 1000 } });
  await ask(place.runtime, "first");
  const second = await queued(place.runtime, { text: "second" });
  // The first had set aside the route's 8,192 tokens of output, which would have been eight minutes.
  await nextMinute(place);
  await place.runtime.wait(second);
  await queued(place.runtime, { text: "third" });
  await nextMinute(place);
  for (const gap of gapsOf(await startsOf(place))) expect(gap).toBeGreaterThanOrEqual(MINUTE_MS);
});

test("children inherit a priority, which orders a sender's queued Runs too, and end users cannot set one", async () => {
  const helper = defineAgent({ name: "helper", model: "main", instructions: "Help." });
  const lead = defineAgent({ name: "a", model: "main", instructions: "Lead.", delegates: [helper] });
  const model = scriptedModel((_, { call }) =>
    call === 0 ? calls(["delegate", { agent: "helper", task: "sub" }]) : "Ok",
  );
  const { runtime, start } = await startedWorld({ agents: [lead], models: { main: [model] }, worker: false });
  const batch = await runtime.send({ agent: "a", text: "batch" });
  const urgent = await runtime.send({ agent: "a", text: "urgent", priority: 5 });
  await start({ worker: { concurrency: 1 } });
  await Promise.all([batch, urgent].map(({ runId }) => runtime.wait(runId)));
  expect(model.requests.map(lastText)).toEqual(["urgent", "sub", "urgent", "batch"]);
  expect((await runtime.trace(urgent.runId)).children[0].run.priority).toBe(5);

  const sending = runtime.as({ tenant: "default", user: "ada" }).send({ agent: "a", text: "Me first", priority: 5 });
  await expect(sending).rejects.toMatchObject({ _tag: "Forbidden" });
  await expect(runtime.send({ agent: "a", text: "Hi", priority: 0.5 })).rejects.toMatchObject({ field: "priority" });
});

test.for([{}, { requestsPerMinute: 0 }, { requestsPerSecond: 4 }])("the limit %j is refused", async (limit) => {
  const agents = [defineAgent({ name: "a", model: "main", instructions: "Help." })];
  const checking = async () => checkOptions({ agents, models: { main: [scriptedModel([], { limit })] } });
  await expect(checking()).rejects.toMatchObject({ _tag: "InvalidConfig", message: expect.stringContaining("limit") });
});

test("guards wait for permits too: one on input without a slot, and one on output ahead of the queue", async () => {
  const judge =
    (name) =>
    async ({ ask }) =>
      void (await ask({ instructions: "Judge.", text: name }));
  const guards = { input: [judge("input")], output: [judge("output")] };
  const place = await setUp(() => "Done", { guards }, {}, { limit: { requestsPerMinute: 1 } });
  const { runtime, model, sql } = place;
  const first = await queued(runtime, { text: "first" });
  await queued(runtime, { text: "second" });
  expect(await sql("select from $schema.runs where worker_id is not null")).toEqual([]);

  await nextMinute(place);
  await soon(() => sql("select from $schema.permit_tickets where polls")).toHaveLength(1);
  // The clock's jump would end the lease of the Run that is held, so the route's own time is moved.
  await sql("update $schema.route_paces set requests_at = 0");
  expect((await runtime.wait(first)).status).toBe("completed");
  expect(model.requests.map(lastText)).toEqual(["input", "first", "output"]);
});
