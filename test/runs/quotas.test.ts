import { periodOf } from "@zhoutian/core";
import { defineAgent, defineWorkflow } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { foldBookings } from "../../packages/store/dist/records/ledger.js";
import { createStore } from "../../packages/store/dist/store.js";
import { calls, eventOf, gate, never, setUp, startedWorld } from "../support/runtime.ts";

const DAY_MS = 86_400_000;
/** A micro-unit a token, so that both kinds of quota count the same. */
const route = { price: { input: 1e6, output: 1e6 }, maxOutputTokens: 300 };
const LONG = "word ".repeat(200);
const ada = { agent: "a", tenant: "acme", user: "艾达", text: "Hello" };

const spent = async (runtime, query = {}) =>
  (await runtime.usage(query)).reduce((sum, row) => sum + row.inputTokens + row.outputTokens + row.estimatedTokens, 0);

/** Sends until a send is refused, and gives that refusal with the Runs before it. */
async function useUp(runtime, request) {
  const runs = [];
  while (runs.length < 20) {
    const sent = await runtime.send(request).catch((error) => error);
    if (sent instanceof Error) return { refusal: sent, runs };
    runs.push(await runtime.wait(sent.runId));
  }
  throw new Error("No send was refused");
}

/** Moves to noon of the 2nd of next month, so that no test meets the end of a period by chance. */
const toMidPeriod = ({ advance, clock }) =>
  advance(periodOf("month", Date.now()).liftsAt + 1.5 * DAY_MS - clock.currentTimeMillisUnsafe());

test("a period is a UTC day or month", () => {
  const now = Date.UTC(2028, 1, 29, 23, 59);
  expect(periodOf("month", now)).toEqual({ firstDay: Date.UTC(2028, 1, 1) / DAY_MS, liftsAt: Date.UTC(2028, 2, 1) });
  expect(periodOf("day", now)).toEqual({ firstDay: Date.UTC(2028, 1, 29) / DAY_MS, liftsAt: Date.UTC(2028, 2, 1) });
  expect(periodOf("month", Date.UTC(2027, 11, 31)).liftsAt).toBe(Date.UTC(2028, 0, 1));
});

test("an end user's quota cuts the last answer short, refuses the next send, and lifts when it says", async () => {
  const place = await setUp(() => LONG, {}, { quota: () => ({ costMicros: 700, per: "day" }) }, route);
  const { runtime } = place;
  await toMidPeriod(place);
  const first = await runtime.send({ ...ada, idempotencyKey: "k" });
  await runtime.wait(first.runId);
  const { refusal, runs } = await useUp(runtime, ada);

  const retryAt = periodOf("day", place.clock.currentTimeMillisUnsafe()).liftsAt;
  expect(refusal).toMatchObject({ _tag: "QuotaExceeded", scope: "user", per: "day", retryAt });
  expect(refusal.message).toContain(`${new Date(retryAt).toISOString().slice(0, 10)}T00:00:00Z`);
  const own = runtime.as({ tenant: "acme", user: ada.user });
  const cut = await own.runs.get(runs.at(-1).id);
  expect(cut).toMatchObject({ status: "cancelled", reason: "quota_exceeded", error: refusal.message, retryAt });
  expect(await spent(runtime)).toBeLessThanOrEqual(700);
  expect(await spent(runtime)).toBeGreaterThan(550);

  await expect(own.retry(cut.id)).rejects.toMatchObject({ _tag: "QuotaExceeded" });
  await expect(own.conversations.regenerate(first.messageId)).rejects.toMatchObject({ _tag: "QuotaExceeded" });
  expect(await runtime.send({ ...ada, idempotencyKey: "k" })).toEqual(first);
  for (const other of [{ user: "bo" }, { tenant: "other" }]) {
    expect((await runtime.wait((await runtime.send({ ...ada, ...other })).runId)).status).toBe("completed");
  }

  await place.advance(refusal.retryAfterMs);
  expect(await runtime.wait((await own.retry(cut.id)).runId)).toMatchObject({ status: "completed", text: LONG });
});

test("two workers, many Runs and their children stay inside a tenant's quota and each user's", async () => {
  const helper = defineAgent({ name: "helper", model: "child", instructions: "Help." });
  const lead = defineAgent({ name: "a", model: "main", instructions: "Lead.", delegates: [helper] });
  const delegate = ["delegate", { agent: "helper", task: "Look" }];
  const leading = ({ messages }) => (messages.at(-1).role === "tool" ? "Done" : calls(delegate, delegate));
  const { runtime, start } = await startedWorld({
    agents: [lead],
    models: { main: [scriptedModel(leading, route)], child: [scriptedModel(() => LONG, route)] },
    quota: async () => [
      { tokens: 7000, per: "month", scope: "tenant" },
      { costMicros: 3500, per: "month" },
    ],
  });
  const workers = [runtime, await start()];
  const users = ["ada", "ada", "ada", "ada", "bo", "bo", "cy", "cy"];
  const sent = await Promise.allSettled(users.map((user, i) => workers[i % 2].send({ ...ada, user })));
  const runs = await Promise.all(sent.flatMap(({ value }) => (value ? runtime.wait(value.runId) : [])));

  expect(runs.map(({ reason }) => reason)).toContain("quota_exceeded");
  expect(await spent(runtime)).toBeLessThanOrEqual(7000);
  expect(await spent(runtime)).toBeGreaterThan(4000);
  for (const user of new Set(users)) expect(await spent(runtime, { user })).toBeLessThanOrEqual(3500);
});

test("a Run waits for what another call holds and may give back, and is not refused or cut short for it", async () => {
  const held = gate();
  const script = (_, { call }) => (call === 0 ? held.then(() => "Short") : LONG);
  const { runtime, model } = await setUp(script, {}, { quota: () => ({ tokens: 600, per: "month" }) }, route);
  const first = await runtime.send(ada);
  await eventOf(runtime, first.runId, "model.request.started");
  const second = await runtime.send(ada);
  await expect.poll(async () => (await runtime.runs.get(second.runId)).stage, { interval: 10 }).toBe("permit");
  expect(model.requests).toHaveLength(1);

  held.open();
  expect(await runtime.wait(second.runId)).toMatchObject({ status: "completed", text: LONG });
});

test("deleting a Conversation in mid-answer, or the end user, resets nothing and keeps no name", async () => {
  const script = (_, { call }) => (call === 0 ? never() : LONG);
  const place = await setUp(script, {}, { quota: () => ({ tokens: 1000, per: "month" }) }, route);
  const { runtime, sql } = place;
  await toMidPeriod(place);
  const { runId, conversationId } = await runtime.send(ada);
  await eventOf(runtime, runId, "model.request.started");
  await runtime.conversations.delete(conversationId);
  await runtime.wait((await runtime.send(ada)).runId);
  await foldBookings(createStore(place.database, place.schema), 100);
  const { refusal } = await useUp(runtime, ada);
  // The call that was deleted counts for all that it had set aside.
  expect(await spent(runtime)).toBeLessThanOrEqual(700);

  await runtime.users.delete({ tenant: "acme", user: ada.user });
  await expect(runtime.send(ada)).rejects.toMatchObject({ _tag: "QuotaExceeded", retryAt: refusal.retryAt });
  const kept = () => sql("select holder, tokens::int from $schema.quota_spend order by holder");
  const total = await spent(runtime);
  expect(await kept()).toEqual([
    { holder: "", tokens: total },
    { holder: expect.stringMatching(/^[0-9a-f]{64}$/), tokens: total },
  ]);

  await place.advance(refusal.retryAfterMs);
  await expect.poll(kept, { interval: 10 }).toHaveLength(1);
  expect(await sql("select from $schema.quota_holds")).toEqual([]);
  expect((await runtime.wait((await runtime.send(ada)).runId)).status).toBe("completed");
});

test("a quota counts what was spent before it was set, and a long history is refused at the send", async () => {
  let quota;
  const { runtime } = await setUp(() => LONG, {}, { quota: () => quota }, route);
  const { runId, conversationId } = await runtime.send(ada);
  await runtime.wait(runId);
  quota = { tokens: (await spent(runtime)) + 300, per: "month", scope: "tenant" };
  await expect(runtime.send({ conversationId, text: "More" })).rejects.toMatchObject({ scope: "tenant" });
  expect(await runtime.conversations.messages(conversationId)).toHaveLength(2);
  await runtime.send({ ...ada, user: "bo" });
});

test("after a hand-over, a send is held against the price of the agent that has the Conversation", async () => {
  const agents = ["cheap", "dear"].map((name) => defineAgent({ name, model: name, instructions: "Help." }));
  const priced = (each) => [scriptedModel(() => "Hi", { ...route, price: { input: each, output: each } })];
  const place = await startedWorld({
    agents,
    models: { cheap: priced(1e6), dear: priced(1e9) },
    quota: () => ({ costMicros: 5000, per: "month" }),
  });
  const { runtime } = place;
  await toMidPeriod(place);
  const { conversationId } = await runtime.run(agents[0], { user: "艾达", text: "Hello" });
  await runtime.conversations.assign(conversationId, { agent: "dear", by: "ops" });
  await expect(runtime.send({ conversationId, text: "Again" })).rejects.toMatchObject({ _tag: "QuotaExceeded" });
  await runtime.conversations.assign(conversationId, { agent: "cheap", by: "ops" });
  const { runId } = await runtime.send({ conversationId, text: "Again" });
  expect((await runtime.wait(runId)).text).toBe("Hi");
});

test("a rule that is at fault lets nothing be spent", async () => {
  let rule;
  const { runtime, model } = await setUp(["Hi"], {}, { quota: () => rule() });
  for (const [given, words] of [
    [{ tokenz: 5, per: "day" }, "tokenz"],
    [{ tokens: 5, per: "week" }, "per"],
    [{ tokens: undefined, per: "day" }, "neither tokens nor costMicros"],
    [{ costMicros: 5, per: "day" }, "needs a price"],
  ]) {
    rule = () => given;
    await expect(runtime.send(ada)).rejects.toMatchObject({
      _tag: "InvalidConfig",
      message: expect.stringContaining(words),
    });
  }
  let asked = 0;
  rule = () => (asked++ === 0 ? undefined : Promise.reject(new Error("No plans table")));
  const run = await runtime.wait((await runtime.send(ada)).runId);
  expect(run).toMatchObject({ status: "failed", error: expect.stringContaining("No plans table") });
  await expect(runtime.send(ada)).rejects.toThrow("The `quota` option failed");
  expect(model.requests).toEqual([]);
});

test("guards' and replays' calls count, and a guard has room beside the response that it checks", async () => {
  const judge = ({ text, ask }) => ask({ model: "judge", instructions: "Judge.", text }).then(() => undefined);
  const agent = defineAgent({
    name: "a",
    model: "main",
    instructions: "Help.",
    guards: { input: [judge], output: [judge] },
  });
  let tokens = 2000;
  const roomy = { ...route, maxOutputTokens: 8192 };
  const { runtime } = await startedWorld({
    agents: [agent],
    models: { main: [scriptedModel(() => "Fine", roomy)], judge: [scriptedModel(() => "Fine", roomy)] },
    quota: () => ({ tokens, per: "month", scope: "tenant" }),
  });
  const run = await runtime.wait((await runtime.send(ada)).runId);
  expect(run).toMatchObject({ status: "completed", usage: { modelCalls: 3 } });

  // An event is not refused at the send, so its guard meets the quota.
  tokens = await spent(runtime);
  const event = await runtime.send({ conversationId: run.conversationId, kind: "event", text: "Ping" });
  expect(await runtime.wait(event.runId)).toMatchObject({ reason: "quota_exceeded", stage: "guard" });
  expect(JSON.stringify(await runtime.replay(run.id))).toContain("quota_exceeded");
  expect(await spent(runtime)).toBe(tokens);
});

test("a workflow whose child meets a quota tells its end user when that lifts, and a retry goes on", async () => {
  let tokens = 0;
  const child = defineAgent({ name: "child", model: "main", instructions: "Help." });
  const run = (_, step) => step.agent(child, { text: "Hi" });
  const flow = defineWorkflow({ name: "flow", input: z.object({}), delegates: [child], run });
  const models = { main: [scriptedModel(["Done"])] };
  const { runtime } = await startedWorld({ agents: [flow], models, quota: () => ({ tokens, per: "month" }) });
  const own = runtime.as({ tenant: "acme", user: "ada" });
  const stopped = await own.run(flow, { input: {} });
  expect(stopped).toMatchObject({ status: "cancelled", reason: "quota_exceeded", retryAt: expect.any(Number) });
  expect(stopped.error).toContain("when it lifts");
  tokens = 100_000;
  expect(await own.wait((await own.retry(stopped.id)).runId)).toMatchObject({ output: "Done" });
});
