import { defineAgent, defineTool, defineWorkflow, StepError, ToolError } from "@zhoutian/runtime";
import { findViolations, scriptedModel } from "@zhoutian/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { calls, eventOf, gate, never, startedWorld, tool } from "../support/runtime.ts";

const write = (name, execute, options) => tool(name, execute, { effect: "write", approval: false, ...options });
const echo = tool("echo", ({ value }) => value);
const helper = defineAgent({ name: "helper", model: "main", instructions: "Help." });
const shout = (_, { input }) => input.toUpperCase();

/** A runtime with one workflow, "w". `check` holds what was stored against the promises. */
async function flow(run, options = {}, script = shout, more = []) {
  const workflow = defineWorkflow({ name: "w", tools: [echo], run, ...options });
  const model = scriptedModel(script);
  const place = await startedWorld({ agents: [workflow, ...more], models: { main: [model] } });
  const check = async () => expect(await findViolations(place)).toEqual([]);
  return { ...place, workflow, model, check, go: (request) => place.runtime.run(workflow, request ?? {}) };
}

async function approveAll(runtime, runId) {
  for (const { id } of await runtime.approvals.list({ runId })) await runtime.approvals.approve(id, { by: "ops" });
  return runtime.wait(runId);
}

test("tools, children and a sleep are the steps of one Run, and only its input and answer stay on the path", async () => {
  const fetchDoc = tool("fetchDoc", ({ id }) => `发票 ${id}`);
  const post = write("post", ({ kinds }) => ({ posted: kinds }), { approval: true });
  const classify = defineAgent({
    ...{ name: "classify", model: "main", instructions: "" },
    output: z.object({ kind: z.string() }),
  });
  const { runtime, advance, check } = await flow(
    async ({ ids }, step) => {
      const docs = await Promise.all(ids.map((id) => step.tool(fetchDoc, { id })));
      const kinds = await Promise.all(docs.map((text) => step.agent(classify, { text })));
      await step.sleep(3_600_000);
      return step.tool(post, { kinds });
    },
    { input: z.object({ ids: z.array(z.string()) }), tools: [fetchDoc, post], delegates: [classify] },
    (_, { input }) => JSON.stringify({ kind: input }),
  );
  const { runId, conversationId } = await runtime.send({ agent: "w", input: { ids: ["a", "b"] } });
  await eventOf(runtime, runId, ({ name }) => name === "step.sleep");
  expect(await runtime.runs.get(runId)).toMatchObject({ status: "running", stage: "sleep" });
  await advance(3_600_000);
  expect(await runtime.wait(runId)).toMatchObject({ status: "waiting_approval" });

  const output = { posted: [{ kind: "发票 a" }, { kind: "发票 b" }] };
  expect(await approveAll(runtime, runId)).toMatchObject({ status: "completed", output });
  const { toolCalls, children } = await runtime.trace(runId);
  expect(toolCalls.map(({ name }) => name).join()).toBe("fetchDoc,fetchDoc,delegate,delegate,step.sleep,post");
  expect(children).toHaveLength(2);
  const path = await runtime.conversations.messages(conversationId);
  expect(path.map(({ role, versions }) => `${role} ${versions.length}`)).toEqual(["user 1", "assistant 1"]);
  await expect(runtime.conversations.regenerate(path[1].id)).rejects.toThrow(/writes again/);
  await check();
});

test("a branch that waits a tick before its step still runs beside the others", async () => {
  const both = gate();
  const meet = tool("meet", ({ last }) => (last ? both.open("met") : both));
  const late = async (step) => {
    await new Promise(process.nextTick);
    return step.tool(meet, { last: true });
  };
  const { go } = await flow(async (_, step) => (await Promise.all([step.tool(meet, {}), late(step)]))[0], {
    tools: [meet],
  });
  expect((await go()).output).toBe("met");
});

test("bad input is refused at the send, and a bad definition at once", async () => {
  const { runtime } = await flow(({ n }) => n, { input: z.object({ n: z.int().default(7) }) }, shout, [helper]);
  const refusal = { _tag: "InvalidInput", field: "input" };
  await expect(runtime.send({ agent: "w", input: { n: "x" } })).rejects.toMatchObject(refusal);
  await expect(runtime.send({ agent: "w", text: "hello" })).rejects.toMatchObject(refusal);
  await expect(runtime.send({ agent: "helper", input: {} })).rejects.toMatchObject(refusal);
  expect(await runtime.runs.list()).toEqual([]);
  expect((await runtime.wait((await runtime.send({ agent: "w" })).runId)).output).toBe(7);
  expect(() => defineWorkflow({ name: "w", run() {}, model: "main" })).toThrow(/model.*no such option/);
});

test("code gets whole values, the same time and chance, and the same winner when it is played again", async () => {
  const key = `sk-ant-api03-${"a1B2".repeat(24)}`;
  const whole = {
    text: "长".repeat(30_000),
    key,
    at: new Date(5),
    bytes: Buffer.from("a"),
    n: 1n,
    $kind: new Set([undefined]),
  };
  const fastDone = gate();
  const tools = [
    tool("big", () => whole),
    tool("slow", () => fastDone.then(() => "slow")),
    echo,
    write("ok", () => "123", { approval: true }),
  ];
  const plays = [];
  const { runtime, go, check } = await flow(
    async (_, step) => {
      const slow = step.tool(tools[1], {});
      const winner = await Promise.race([slow, step.tool(echo, { value: "fast" })]);
      const value = await step.tool(tools[0], {});
      fastDone.open();
      await slow;
      plays.push({ winner, value, now: step.now(), chance: [step.random(), step.random()] });
      return step.tool(tools[3], { winner });
    },
    { tools },
  );
  const { id } = await go();
  expect(await approveAll(runtime, id)).toMatchObject({ status: "completed", output: "123" });
  expect(plays).toEqual([plays[1], { ...plays[0], winner: "fast", value: whole }]);
  expect(plays[0].chance[0]).not.toBe(plays[0].chance[1]);
  expect(JSON.stringify(await runtime.trace(id))).not.toContain(key);
  await check();
});

test("a branch goes on while another waits for its approval", async () => {
  const gated = write("gated", () => "approved", { approval: true });
  const done = [];
  const note = write("note", ({ n }) => done.push(n));
  const { runtime, go, check } = await flow(
    (_, step) => Promise.all([step.tool(gated, {}), step.tool(note, { n: 1 }).then(() => step.tool(note, { n: 2 }))]),
    { tools: [gated, note] },
  );
  const { id, status } = await go();
  expect([status, done]).toEqual(["waiting_approval", [1, 2]]);
  expect((await approveAll(runtime, id)).output).toEqual(["approved", 2]);
  await check();
});

test("code that asks for another step runs nothing, even an approved call, and a retry goes on once it is restored", async () => {
  const paid = [];
  const pay = write("pay", ({ cents }) => paid.push(cents), { approval: true });
  let cents = 100;
  const { runtime, go, check } = await flow(
    async (_, step) => step.tool(pay, { cents: await step.tool(echo, { value: cents }) }),
    {
      tools: [echo, pay],
    },
  );
  const { id } = await go();
  cents = 200;
  const failed = await approveAll(runtime, id);
  expect(failed).toMatchObject({ status: "failed", reason: "workflow_diverged" });
  expect(failed.error).toContain(
    'Step 1 differs: it was echo {"value":100}, and now the code asks for echo {"value":200}',
  );
  expect(paid).toEqual([]);

  cents = 100;
  const { runId } = await runtime.retry(id);
  await runtime.wait(runId);
  expect([(await approveAll(runtime, runId)).status, paid]).toEqual(["completed", [100]]);
  await check();
});

test("each failure is a StepError that the code can catch", async () => {
  const declined = write("declined", () => Promise.reject(new ToolError("The card was declined")));
  const strict = tool("strict", () => 1, { input: z.object({ n: z.int() }) });
  const gated = write("gated", () => 1, { approval: true });
  const errors = new Map();
  const { runtime, go, check } = await flow(
    async (_, step) => {
      const steps = [declined, strict, echo, gated].map((each) => step.tool(each, {}));
      steps.push(step.agent(helper, { text: "hi" }));
      for (const [i, each] of steps.entries()) errors.set(i, await each.catch((error) => error));
    },
    { tools: [declined, strict, gated], delegates: [helper], onDenied: "continue" },
    () => ({ text: "No", stopReason: "refusal" }),
  );
  const { id } = await go();
  await runtime.approvals.deny((await runtime.approvals.list({ runId: id }))[0].id, { by: "ops" });
  expect(await runtime.wait(id)).toMatchObject({ status: "completed", output: null });
  expect([...errors.values()].every((error) => error instanceof StepError)).toBe(true);
  expect([...errors.values()]).toMatchObject([
    { code: "tool_failed", step: "declined", message: "The card was declined" },
    { code: "invalid_input" },
    { code: "unknown_tool", message: "echo is not among the workflow's tools; add it there." },
    { code: "approval_denied" },
    { code: "child_failed", step: "helper", child: { reason: "model_refused" } },
  ]);
  await check();
});

test("a retry makes the failed step again, and no write that was in flight when it failed", async () => {
  const [failed, started] = [gate(), gate()];
  const made = [];
  const pay = write("pay", async ({ n }) => {
    if (n === 2) await (started.open() ?? failed);
    return made.push(n);
  });
  let broken = true;
  const flaky = tool("flaky", () => (broken ? started.then(() => Promise.reject(new ToolError("Down"))) : "up"));
  const { runtime, check } = await flow(
    async (_, step) => {
      await step.tool(pay, { n: 1 });
      return Promise.all([step.tool(flaky, {}), step.tool(pay, { n: 2 })]);
    },
    { tools: [pay, flaky] },
  );
  let { runId } = await runtime.send({ agent: "w" });
  await eventOf(runtime, runId, ({ status }) => status === "failed");
  failed.open();
  for (const stillBroken of [true, false]) {
    expect(await runtime.wait(runId)).toMatchObject({ status: "failed", reason: "workflow_error", error: "Down" });
    broken = stillBroken;
    ({ runId } = await runtime.retry(runId));
  }
  expect([(await runtime.wait(runId)).output, made]).toEqual([
    ["up", 2],
    [1, 2],
  ]);
  await check();
});

test("what the code threw is logged once, though a write was still in flight", async () => {
  const [paid, started] = [gate(), gate()];
  const pay = write("pay", () => started.open() ?? paid);
  const look = tool("look", () => started.then(() => "seen"));
  const { runtime, logs } = await flow(
    async (_, step) => {
      step.tool(pay, {});
      await step.tool(look, {});
      throw new Error("账本不平");
    },
    { tools: [pay, look] },
  );
  const thrown = () => logs.filter(({ message }) => message.startsWith("A workflow threw"));
  const { runId } = await runtime.send({ agent: "w" });
  await expect.poll(thrown).toHaveLength(1);
  paid.open("paid");
  expect(await runtime.wait(runId)).toMatchObject({ status: "failed", error: "账本不平" });
  expect(thrown()).toHaveLength(1);
});

test("pruning keeps the steps that a retry rests on, and then removes them", async () => {
  let [paid, broken] = [0, true];
  const tools = [write("pay", () => ++paid), write("gated", () => "ok", { approval: true })];
  const { runtime, go, sql, advance } = await flow(
    async (_, step) => {
      await step.tool(tools[0], {});
      if (broken) throw new Error("A bug");
      return step.tool(tools[1], {});
    },
    { tools },
  );
  const { id } = await go();
  broken = false;
  const { runId } = await runtime.retry(id);
  await runtime.wait(runId);
  await advance(1000);
  expect(await runtime.prune({ olderThanMs: 0 })).toBe(0);
  expect([(await approveAll(runtime, runId)).output, paid]).toEqual(["ok", 1]);
  await advance(1000);
  expect((await runtime.prune({ olderThanMs: 0 })) + (await runtime.prune({ olderThanMs: 0 }))).toBe(2);
  expect(await sql("select role from $schema.messages order by position")).toEqual([
    { role: "user" },
    { role: "assistant" },
  ]);
});

test("a retry takes a failed child on from its last step", async () => {
  let [paid, broken] = [0, true];
  const pay = write("pay", () => ++paid);
  const flaky = tool("flaky", () => (broken ? Promise.reject(new ToolError("Down")) : new Date(1)));
  const inner = defineWorkflow({
    name: "inner",
    tools: [pay, flaky],
    run: async (_, step) => [await step.tool(pay, {}), await step.tool(flaky, {})],
  });
  const clerk = defineAgent({ name: "clerk", model: "main", instructions: "", tools: [pay] });
  const { runtime, go, check } = await flow(
    async (_, step) => {
      const both = await Promise.allSettled([step.agent(inner, {}), step.agent(clerk, { text: "Pay" })]);
      for (const { reason } of both) if (reason) throw reason;
      return both[0].value[1].getTime();
    },
    { delegates: [inner, clerk] },
    ({ messages }) => {
      const results = messages.filter(({ role }) => role === "tool").length;
      return results < (broken ? 1 : 2) ? calls("pay") : { text: "Paid", stopReason: broken ? "refusal" : "end" };
    },
  );
  const { id, status } = await go();
  expect([status, paid]).toEqual(["failed", 2]);
  broken = false;
  const { runId } = await runtime.retry(id);
  await runtime.wait(runId);
  const [approval] = await runtime.approvals.list({ runId });
  expect(approval.reason).toMatch(/already ran before/);
  await runtime.approvals.deny(approval.id, { by: "ops", onDenied: "continue" });
  expect([(await runtime.wait(runId)).output, paid]).toEqual([1, 2]);
  await check();
});

test("an unknown outcome, a deferred call and a question give the code what people and callbacks said", async () => {
  const lost = write("lost", () => Promise.reject(new Error("socket hang up")));
  const render = write("render", (_, { defer }) => defer({ background: true }), {
    result: z.object({ url: z.string() }),
  });
  const ask = defineTool({ name: "ask", description: "", input: z.object({}), result: z.int(), answeredBy: "user" });
  const tools = [lost, render, ask];
  const { runtime, go, check } = await flow((_, step) => Promise.all(tools.map((each) => step.tool(each, {}))), {
    tools,
  });
  const { id, status } = await go();
  expect(status).toBe("unknown_outcome");
  const [first, second, third] = (await runtime.trace(id)).toolCalls;
  await runtime.toolCalls.complete(third.id, { by: "user", result: 3 });
  await runtime.toolCalls.complete(second.id, { by: "farm", result: { url: "u" } });
  await runtime.resolve(first.id, { by: "ops", outcome: "done", result: { id: 9 } });
  expect((await runtime.wait(id)).output).toEqual([{ id: 9 }, { url: "u" }, 3]);
  await check();
});

test("the losers of a race are called off, and a write that was not awaited is still made", async () => {
  const hang = tool("hang", never);
  let noted = 0;
  const note = write("note", () => ++noted);
  const { runtime, go, check } = await flow(
    async (_, step) => {
      await Promise.race([step.tool(hang, {}), step.agent(helper, { text: "hi" }), step.sleep(1e9), step.sleep(20)]);
      step.tool(note, {});
      return "late";
    },
    { tools: [hang, note], delegates: [helper] },
    never,
  );
  const { id, output } = await go();
  expect([output, noted]).toEqual(["late", 1]);
  expect((await runtime.runs.tree(id))[1]).toMatchObject({ status: "cancelled", reason: "parent_cancelled" });
  await check();
});

test("a pause, a cancel, a deadline and a budget hold", async () => {
  const release = gate();
  const first = tool("first", () => release);
  const { runtime, go, advance, check } = await flow(
    async (_, step) => {
      for (const each of [first, echo]) await step.tool(each, {});
      await step.sleep(60_000);
    },
    { tools: [first, echo] },
  );
  const { runId } = await runtime.send({ agent: "w" });
  await eventOf(runtime, runId, "tool.started");
  await runtime.pause(runId);
  release.open();
  expect((await runtime.wait(runId)).status).toBe("paused");
  expect((await runtime.trace(runId)).toolCalls.map(({ attempts }) => attempts)).toEqual([1, 0]);
  await runtime.resume(runId);
  await eventOf(runtime, runId, ({ name }) => name === "step.sleep");
  await runtime.cancel(runId);
  expect(await runtime.wait(runId)).toMatchObject({ reason: "user_cancelled", stage: "sleep" });

  const hurried = await runtime.send({ agent: "w", budget: { wallClockMs: 30_000 } });
  await eventOf(runtime, hurried.runId, ({ name }) => name === "step.sleep");
  await advance(30_000);
  expect((await runtime.wait(hurried.runId)).reason).toBe("max_wall_clock_exceeded");
  const error = expect.stringContaining("budget.toolCalls");
  expect(await go({ budget: { toolCalls: 1 } })).toMatchObject({ reason: "max_tool_calls_exceeded", error });
  await check();
});

test("a fan-out says which limit to raise, and then needs no more budget than it uses", async () => {
  const { go, model, check } = await flow(
    ({ count }, step) => {
      const one = async (_, i) => step.agent(helper, { text: await step.tool(echo, { value: `d${i}` }) });
      return Promise.all(Array.from({ length: count }, one));
    },
    { delegates: [helper] },
  );
  expect((await go({ input: { count: 12 }, budget: { children: 11 } })).error).toContain(
    "budget.children, which is 11",
  );
  expect((await go({ input: { count: 12 }, budget: { modelCalls: 11 } })).error).toContain(
    "budget.modelCalls, which is 11",
  );
  model.requests.length = 0;
  const { output } = await go({ input: { count: 40 }, budget: { children: 40, modelCalls: 40, toolCalls: 80 } });
  expect(output).toEqual(Array.from({ length: 40 }, (_, i) => `D${i}`));
  expect(model.requests).toHaveLength(40);
  await check();
});

test("a held workflow is played once, repeats a write unasked, and makes one commit a step with a snapshot of one size", async () => {
  const sizes = [];
  let plays = 0;
  const same = write("same", async () => {
    const [{ size }] = await place.sql("select length(snapshot) as size from $schema.runs");
    sizes.push(size);
  });
  const run = async (_, step) => {
    plays++;
    for (let i = 0; i < 30; i++) await step.tool(same, {});
  };
  const place = await flow(run, { tools: [same] });
  const { id, status } = await place.go();
  expect([status, plays, sizes.length]).toEqual(["completed", 1, 30]);
  expect(sizes[29] - sizes[1]).toBeLessThan(5);
  expect((await place.runtime.trace(id)).transitions.length).toBeLessThan(35);
});

test("the steps of workflows that share their commits are booked to each tenant and end user", async () => {
  const { runtime, go } = await flow(
    async ({ steps }, step) => {
      for (let i = 0; i < steps; i++) await step.tool(echo, { value: i });
    },
    { input: z.object({ steps: z.int() }) },
  );
  const owners = [
    { tenant: "acme", user: "安", steps: 2 },
    { tenant: "acme", user: "bo", steps: 3 },
    { tenant: "rival", user: "bo", steps: 5 },
  ];
  const sends = owners.flatMap(({ steps, ...owner }) => Array(6).fill({ ...owner, input: { steps } }));
  await Promise.all(sends.map(go));
  for (const { steps, ...owner } of owners) {
    expect(await runtime.usage(owner)).toMatchObject([{ runs: 6, toolCalls: 6 * steps, modelCalls: 0 }]);
  }
});

test("a slow Policy rule and a brief wait for something else change nothing", async () => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  const policy = [
    ({ input }) => pause().then(() => (input.value === 2 ? { level: "forbidden", reason: "No" } : undefined)),
  ];
  const { go, check } = await flow(
    async (_, step) => {
      await pause();
      return [await step.tool(echo, { value: 1 }), await step.tool(echo, { value: 2 }).catch(({ code }) => code)];
    },
    { policy },
  );
  expect((await go()).output).toEqual([1, "forbidden"]);
  await check();
});

test("a model delegates to a workflow, and reads its Conversation as a plain exchange", async () => {
  const boss = defineAgent({ name: "boss", model: "main", instructions: "", delegates: ["w"] });
  const task = (text) => calls(["delegate", { agent: "w", task: text }]);
  const { runtime, go, model, check } = await flow(
    ({ n }, step) => step.tool(echo, { value: n * 2 }),
    { input: z.object({ n: z.int() }) },
    [task("double 21"), task('{"n":21}'), "Done"],
    [boss],
  );
  const { conversationId } = await go({ input: { n: 1 } });
  const { id } = await runtime.run(boss, { conversationId, text: "Double 21" });
  const [refused, done] = (await runtime.trace(id)).toolCalls;
  expect(refused.result.text).toContain("must be JSON");
  expect(JSON.parse(done.result.text).conclusion).toBe("42");
  expect(JSON.stringify(model.requests[0].messages)).not.toContain("tool_call");
  await check();
});

test("a coordinator's handoff guard checks a workflow's answer, and does not make it run again", async () => {
  const guard = async ({ text, ask }) =>
    (await ask({ instructions: "Judge", text })) === "bad" ? { refuse: "No" } : { text: text.replace("4", "*") };
  const boss = defineAgent({
    name: "boss",
    model: "main",
    instructions: "",
    delegates: ["w"],
    guards: { handoff: [guard] },
  });
  const tasks = calls(...["1", "4"].map((n) => ["delegate", { agent: "w", task: `{"n":${n}}` }]));
  const { runtime, check } = await flow(
    (input, step) => step.tool(echo, { value: input }),
    {},
    ({ system }, { input, results }) => {
      if (system === "Judge") return input.includes("1") ? "bad" : "fine";
      return results.length > 0 ? "Done" : tasks;
    },
    [boss],
  );
  const { children } = await runtime.trace((await runtime.run(boss, { text: "Go" })).id);
  expect(children.map(({ run }) => [run.reason, run.handoff.conclusion])).toEqual([
    ["handoff_refused", null],
    ["answered", '{"n":*}'],
  ]);
  await check();
});

test("an answer is checked once, though a write was still in flight when the code returned", async () => {
  const [paid, started] = [gate(), gate()];
  const pay = write("pay", () => started.open() ?? paid);
  const look = tool("look", () => started.then(() => "seen"));
  const checked = [];
  const handoff = [({ text }) => void checked.push(text)];
  const boss = defineAgent({ name: "boss", model: "main", instructions: "", delegates: ["w"], guards: { handoff } });
  const { runtime, check } = await flow(
    (_, step) => Promise.race([step.tool(pay, {}), step.tool(look, {})]),
    { tools: [pay, look] },
    (_, { results }) => (results.length > 0 ? "Done" : calls(["delegate", { agent: "w", task: "{}" }])),
    [boss],
  );
  const { runId } = await runtime.send({ agent: "boss", text: "Go" });
  await expect.poll(() => checked).toEqual(["seen"]);
  paid.open("paid");
  expect(await runtime.wait(runId)).toMatchObject({ status: "completed" });
  expect(checked).toEqual(["seen"]);
  await check();
});
