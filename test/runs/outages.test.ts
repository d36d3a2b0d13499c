import { defineAgent, ModelError } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { expect, test, vi } from "vitest";
import { eventOf, never, startedWorld } from "../support/runtime.ts";

const RUNS = Number(process.env.OUTAGE_RUNS ?? 6);
const refusal = (status, more = {}) =>
  new ModelError({ kind: "transient", status, message: `HTTP ${status}`, ...more });
const image = { type: "image", mediaType: "image/png", data: "AAAA" };
const hasImage = ({ messages }) => messages.some(({ parts }) => parts.some(({ type }) => type === "image"));

async function routed(scripts, retry = {}, budget = {}) {
  const agent = defineAgent({ name: "a", model: "main", instructions: "", budget });
  const main = scripts.map((script, i) => scriptedModel(script, { model: `m${i}` }));
  const place = await startedWorld({
    agents: [agent],
    models: { main },
    retry,
    pollMs: 10,
    worker: { leaseMs: 120_000 },
  });
  const { runtime } = place;
  const models = async (id) => (await runtime.trace(id)).modelCalls.map(({ model }) => model);
  /** Jumps ahead, and returns when every Run has ended or waits for a later time. */
  async function pass(ms) {
    await place.advance(ms);
    const busy = `select from $schema.runs where admitted and ended_at is null
      and (ready or worker_id is not null or wake_at <= $schema.now_ms())`;
    await vi.waitUntil(async () => (await place.sql(busy)).length === 0, { timeout: 60_000, interval: 5 });
  }
  return { ...place, runtime, agent, main, models, pass };
}

test("P11: a five-minute outage delays every Run and queued input, ends none, and causes no stampede", async () => {
  let out = true;
  const script = (_, { input, call }) => (out ? refusal([429, 529, 500][call % 3], { retryAfterMs: 20_000 }) : input);
  const { runtime, pass, sql, main } = await routed([script], {}, { modelCalls: 3 });
  const sent = await Promise.all(Array.from({ length: RUNS }, (_, i) => runtime.send({ agent: "a", text: `问 ${i}` })));
  const { runId, conversationId } = sent[0];
  for (const text of ["two", "three"]) sent.push(await runtime.send({ conversationId, text }));
  await pass(0);
  const { retryAt } = await eventOf(runtime, runId, "model.retry.scheduled");
  expect(await runtime.runs.get(runId)).toMatchObject({ status: "running", stage: "backoff", retryAt });

  for (let i = 0; i < 10; i++) await pass(30_000);
  const wakes = (await sql("select wake_at from $schema.runs")).map(({ wake_at }) => Number(wake_at));
  const busiestSecond = Math.max(...wakes.map((at) => wakes.filter((t) => t >= at && t < at + 1000).length));
  expect(busiestSecond).toBeLessThanOrEqual(Math.max(4, RUNS / 8));
  expect(main[0].requests.length).toBeLessThanOrEqual(RUNS * 11);

  out = false;
  await pass(46_000);
  const answers = await Promise.all(sent.map(({ messageId }) => runtime.answer(messageId)));
  expect(answers.filter(({ status }) => status === "completed")).toHaveLength(RUNS + 2);
  expect(await runtime.runs.get(runId)).toMatchObject({ text: "three", retryAt: null, usage: { modelCalls: 3 } });
}, 240_000);

test("the other routes come first, each round begins at the first, and the window ends it", async () => {
  const unreachable = () => new TypeError("fetch failed", { cause: { code: "ECONNREFUSED" } });
  const badKey = () => new ModelError({ kind: "permanent", status: 401, message: "Bad key" });
  const { runtime, pass, models } = await routed([() => refusal(503), badKey, unreachable], { backoffMs: 20_000 });
  const { runId } = await runtime.send({ agent: "a", text: "Hi" });
  await pass(0);
  expect(await models(runId)).toEqual(["m0", "m1", "m2"]);
  await pass(30_000);
  expect(await models(runId)).toEqual(["m0", "m1", "m2", "m0", "m2"]);
  for (let i = 0; i < 18; i++) await pass(30_000);
  expect((await runtime.runs.get(runId)).stage).toBe("backoff");
  for (let i = 0; i < 3; i++) await pass(30_000);
  expect(await runtime.runs.get(runId)).toMatchObject({
    reason: "model_error",
    retryAt: null,
    usage: { modelCalls: 0, estimatedTokens: 0 },
  });
});

test("P11: two short outages do not end a Run that was held up between them for longer than the window", async () => {
  const { runtime, pass } = await routed([(_, { call }) => (call < 2 ? refusal(529) : "Here")], { backoffMs: 20_000 });
  const { runId } = await runtime.send({ agent: "a", text: "Hi" });
  for (const ms of [0, 900_000, 46_000]) await pass(ms);
  expect(await runtime.runs.get(runId)).toMatchObject({ status: "completed", text: "Here" });
});

test("a wait that the provider asked for is no hold-up, and uses the retry window", async () => {
  const sample = refusal(undefined, { outage: false, retryAfterMs: 50_000 });
  const script = (_, { call }) => (call === 0 ? sample : refusal(529, { retryAfterMs: 20_000 }));
  const { runtime, pass } = await routed([script], { windowMs: 60_000, backoffMs: 0 });
  const { runId } = await runtime.send({ agent: "a", text: "Hi" });
  for (const ms of [0, 63_000]) await pass(ms);
  expect(await runtime.runs.get(runId)).toMatchObject({ status: "failed", reason: "model_error" });
});

test("what waiting cannot mend, or what is paid for, gets three attempts", async () => {
  function* breakOff() {
    yield "Half";
    throw refusal(undefined);
  }
  const faults = {
    blank: () => "",
    unexplained: () => new Error("Oops"),
    sample: () => refusal(undefined, { outage: false }),
    broken: () => ({ text: breakOff() }),
    file: () => refusal(500),
  };
  const { runtime, agent, models } = await routed([(_, { input }) => faults[input]()], { backoffMs: 0 });
  for (const text of Object.keys(faults)) {
    const run = await runtime.run(agent, { text, files: text === "file" ? [image] : [] });
    expect([text, run.reason, (await models(run.id)).length]).toEqual([text, "model_error", 3]);
  }
});

test("a 500 that outlasts leaving a file out is an outage, and the answer is made with the file", async () => {
  const refused = new ModelError({ kind: "permanent", status: 401, message: "Bad key" });
  const script = (request, { call }) => (call === 0 ? refused : call < 9 ? refusal(500) : `${hasImage(request)}`);
  const { runtime, agent, main } = await routed([script], { backoffMs: 0 });
  const { conversationId } = await runtime.run(agent, { text: "See", files: [image] });
  expect((await runtime.run(agent, { conversationId, text: "Well?" })).text).toBe("true");
  expect(main[0].requests.slice(1, 6).map(hasImage)).toEqual([true, true, true, false, true]);
});

test("a route that hangs costs one Turn its timeout, and is then probed by one at a time until it works", async () => {
  let hangs = true;
  const { runtime, agent, main, advance } = await routed([() => (hangs ? never() : "first"), () => "second"]);
  const ask = async () => (await runtime.run(agent, { text: "Hi" })).text;
  const hung = (count) => vi.waitUntil(() => main[0].requests.length === count, { timeout: 30_000, interval: 5 });
  async function sitOut(answer, limitMs) {
    await advance(limitMs);
    return answer;
  }
  main[0].idleTimeoutMs = 20_000;
  const unlucky = ask();
  await hung(1);
  expect(await sitOut(unlucky, 20_000)).toBe("second");
  expect(await ask()).toBe("second");

  await advance(30_000);
  const probe = ask();
  await hung(2);
  expect(await ask()).toBe("second");
  expect(await sitOut(probe, 10_000)).toBe("second");

  hangs = false;
  await advance(60_000);
  expect([await ask(), await ask()]).toEqual(["first", "first"]);
});

test("thinking on a stream that breaks before its usage is charged as an estimate", async () => {
  const { runtime, agent, main } = await routed([[]], { attempts: 1 });
  main[0].stream = async function* () {
    for (let i = 0; i < 200; i++) yield { type: "activity" };
    throw refusal(undefined);
  };
  const [call] = (await runtime.trace((await runtime.run(agent, { text: "Think" })).id)).modelCalls;
  expect(call.estimatedTokens - call.context.estimatedTokens).toBeGreaterThanOrEqual(800);
});
