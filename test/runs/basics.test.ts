import { createRuntime, defineAgent, defineTool, ModelError, ToolError, Zhoutian } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { Context, Effect, Layer, Schema, Stream } from "effect";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { calls, collect, eventOf, gate, never, postgresUrl, setUp, tool, world } from "../support/runtime.ts";

const errorOf = (result) => JSON.parse(result.text).error;

describe("a simple Run", () => {
  test("answers, with its events in order and without gaps", async () => {
    const { runtime } = await setUp([{ text: ["Hel", "lo"] }]);
    const { runId } = await runtime.send({ agent: "a", text: "Hi" });
    const events = await collect(runtime.events(runId));
    const stored = events.filter((event) => event.type !== "text.delta");

    expect(stored.map((event) => event.type)).toEqual([
      "run.started",
      "turn.started",
      "input.taken",
      "model.request.started",
      "model.request.completed",
      "turn.completed",
      "run.completed",
    ]);
    expect(stored.map((event) => event.seq)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(events.map((event) => event.text ?? "").join("")).toBe("Hello");
    expect(await runtime.wait(runId)).toMatchObject({
      status: "completed",
      reason: "answered",
      text: "Hello",
      needs: [],
    });
  });

  test("streams text before the response is complete", async () => {
    const seen = gate();
    async function* text() {
      yield "first ";
      await seen;
      yield "second";
    }
    const { runtime } = await setUp([{ text: text() }]);
    const { runId } = await runtime.send({ agent: "a", text: "Hi" });
    const deltas = [];
    for await (const event of runtime.events(runId)) {
      if (event.type === "text.delta") seen.open(deltas.push([event.offset, event.text]));
    }
    expect(deltas).toEqual([
      [0, "first "],
      [6, "second"],
    ]);
  });

  test("gives the next Run of a Conversation the history", async () => {
    const { runtime, model, agent } = await setUp(["one", "two"]);
    const first = await runtime.run(agent, { text: "1" });
    const second = await runtime.run(agent, { text: "2", conversationId: first.conversationId });
    expect(second.id).not.toBe(first.id);
    expect(model.requests[1].messages.map(({ role }) => role)).toEqual(["user", "assistant", "context", "user"]);
    expect((await runtime.conversations.messages(first.conversationId)).map(({ text }) => text)).toEqual([
      "1",
      "one",
      "2",
      "two",
    ]);
  });

  test("records a digest that changes with its agent's instructions, output and tools, and not otherwise", async () => {
    const changes = [
      {},
      {},
      { instructions: "New" },
      { output: z.object({}) },
      ...[{ version: "2" }, { description: "New" }].map((change) => ({ tools: [tool("t", never, change)] })),
    ];
    const agents = changes.map((change, i) =>
      defineAgent({ name: `a${i}`, model: "main", instructions: "", tools: [tool("t", never)], ...change }),
    );
    const runtime = await (await world()).start({ agents, worker: false });
    const digests = [];
    for (const { name } of agents)
      digests.push((await runtime.runs.get((await runtime.send({ agent: name, text: "Hi" })).runId)).agentDigest);
    expect(digests.map((digest) => digests.indexOf(digest))).toEqual([0, 0, 2, 3, 4, 5]);
  });

  test("is the same through the Layer, with a tool written as an Effect", async () => {
    const double = defineTool({
      name: "double",
      description: "Doubles",
      input: Schema.Struct({ n: Schema.Int }),
      effect: "read",
      execute: ({ n }) => Effect.succeed(n * 2),
    });
    const agent = defineAgent({ name: "a", model: "main", instructions: "", tools: [double] });
    const model = scriptedModel((_, { results }) => results[0]?.text ?? calls(["double", { n: 21 }]));
    const { database, schema } = await world();
    const program = Effect.gen(function* () {
      const zhoutian = yield* Zhoutian;
      const { runId } = yield* zhoutian.send({ agent: "a", text: "Go" });
      yield* Stream.runDrain(zhoutian.events(runId));
      return yield* zhoutian.wait(runId);
    });
    const layer = Zhoutian.layer({ database, schema, agents: [agent], models: { main: [model] } });
    expect(await Effect.runPromise(Effect.provide(program, layer))).toMatchObject({ status: "completed", text: "42" });
  });

  test("gives the Layer's services to a read, a write and its reconcile", async () => {
    const Shop = Context.Service("Shop");
    const ask = (what) => Effect.map(Effect.service(Shop), (shop) => `${shop.name} ${what}`);
    const write = { effect: "write", approval: false };
    const reconcile = () => Effect.map(ask("found it"), (result) => ({ status: "done", result }));
    const tools = [
      tool("read", () => ask("read")),
      tool("write", () => ask("wrote"), write),
      tool("lost", () => Effect.die("The line dropped"), { ...write, reconcile }),
    ];
    const agent = defineAgent({ name: "a", model: "main", instructions: "", tools });
    const script = (_, { results }) => results.map(({ text }) => text).join() || calls("read", "write", "lost");
    const { database, schema } = await world();
    const layer = Zhoutian.layer({ database, schema, agents: [agent], models: { main: [scriptedModel(script)] } });
    const program = Effect.flatMap(Effect.service(Zhoutian), (zhoutian) => zhoutian.run(agent, { text: "Go" }));
    const provided = Effect.provide(program, Layer.provide(layer, Layer.succeed(Shop, { name: "Acme" })));
    expect((await Effect.runPromise(provided)).text).toBe("Acme read,Acme wrote,Acme found it");
  });
});

describe("tools", () => {
  test("run in parallel, and their results go back in one message in the order asked", async () => {
    const fastCommitted = gate();
    const tools = [tool("slow", () => fastCommitted.then(() => "S")), tool("fast", () => ({ f: 1 }))];
    const { runtime, model } = await setUp([calls("slow", "fast"), "done"], { tools });
    const { runId } = await runtime.send({ agent: "a", text: "Go" });
    for await (const event of runtime.events(runId)) if (event.type === "tool.completed") fastCommitted.open();
    expect(model.requests[1].messages.at(-1)).toMatchObject({
      role: "tool",
      parts: [
        { name: "slow", text: "S", source: "tool:slow" },
        { name: "fast", text: '{"f":1}' },
      ],
    });
  });

  test("that are unknown, given bad input or failing become structured errors, and the Run goes on", async () => {
    const execute = vi.fn();
    const tools = [
      tool("typed", execute, { input: z.object({ n: z.int() }) }),
      tool("refined", execute, { input: z.object({ n: z.int().refine((n) => n % 2 === 0, "must be even") }) }),
      tool("plain", execute, { input: { type: "object", required: ["x"] } }),
      tool("failing", () => Promise.reject(new ToolError("No such order"))),
    ];
    const asked = calls("missing", ["typed", { n: "1" }], ["refined", { n: 1 }], "plain", "failing");
    const { runtime, model, agent } = await setUp([asked, "sorry"], { tools });
    expect((await runtime.run(agent, { text: "Go" })).status).toBe("completed");
    const results = model.requests[1].messages.at(-1).parts;
    expect(results.every((result) => result.isError)).toBe(true);
    expect(results.map(errorOf)).toEqual([
      { code: "unknown_tool", message: 'There is no tool named "missing".' },
      { code: "invalid_input", message: "input/n Invalid input: expected number, received string" },
      { code: "invalid_input", message: "input/n must be even" },
      { code: "invalid_input", message: "input must have required property 'x'" },
      { code: "tool_failed", message: "No such order" },
    ]);
    expect(execute).not.toHaveBeenCalled();
  });

  test("that only read are aborted at their timeout, and fail", async () => {
    const slow = vi.fn(never);
    const { runtime, agent } = await setUp((_, { results }) => results[0]?.text ?? calls("slow"), {
      tools: [tool("slow", slow, { timeoutMs: 20 })],
    });
    expect(errorOf(await runtime.run(agent, { text: "Go" })).message).toContain("within 20 ms");
    expect(slow.mock.calls[0][1].signal.aborted).toBe(true);
  });

  test("each keep their own timeout, in whichever order they start and end", async () => {
    const signals = {};
    const timeouts = { long: 600_000, quick: 60_000, short: 120_000, middle: 300_000 };
    const tools = Object.entries(timeouts).map(([name, timeoutMs]) => {
      const execute = (_, { signal }) => {
        signals[name] = signal;
        return name === "quick" ? "ok" : never();
      };
      return tool(name, execute, { timeoutMs });
    });
    const script = [calls(...Object.keys(timeouts)), "Done"];
    const { runtime, advance } = await setUp(script, { tools }, { worker: { leaseMs: 3_600_000 } });
    const { runId } = await runtime.send({ agent: "a", text: "Go" });
    const ended = (tool) => eventOf(runtime, runId, ({ type, name }) => type === "tool.completed" && name === tool);
    const aborted = () => Object.keys(signals).filter((name) => signals[name].aborted);
    await ended("quick");
    await advance(120_000);
    await ended("short");
    expect(aborted()).toEqual(["short"]);
    await advance(180_000);
    await ended("middle");
    expect(aborted()).toEqual(["short", "middle"]);
    await advance(300_000);
    expect((await runtime.wait(runId)).text).toBe("Done");
    expect(aborted()).toEqual(["long", "short", "middle"]);
  });

  test("get ids of the runtime's own when a provider reuses its ids", async () => {
    const same = {
      toolCalls: [
        { name: "t", id: "call_0" },
        { name: "t", id: "call_0" },
      ],
    };
    const { runtime, model, agent } = await setUp([same, same, "done"], {
      tools: [tool("t", (_, { idempotencyKey }) => idempotencyKey)],
    });
    await runtime.run(agent, { text: "Go" });
    const results = model.requests[2].messages.flatMap(({ role, parts }) => (role === "tool" ? parts : []));
    expect(new Set(results.map(({ id }) => id)).size).toBe(4);
    expect(new Set(results.map(({ text }) => text)).size).toBe(4);
  });

  test("are told whom they act for, and cannot alter the stored arguments", async () => {
    const meddle = tool("t", (input, { tenant, user }) => Object.assign(input, { tenant, user }), {
      input: { type: "object" },
    });
    const { runtime, agent } = await setUp([calls(["t", { a: 1 }]), "done"], { tools: [meddle] });
    const { id } = await runtime.run(agent, { text: "Go", tenant: "acme", user: "u1" });
    expect((await runtime.trace(id)).toolCalls[0]).toMatchObject({
      input: { a: 1 },
      result: { text: '{"a":1,"tenant":"acme","user":"u1"}' },
    });
  });

  test.each([
    ["modelCalls", "max_model_calls_exceeded"],
    ["toolCalls", "max_tool_calls_exceeded"],
  ])("stop a looping model at the default limit on %s", async (limit, reason) => {
    const step = calls(...Array(limit === "toolCalls" ? 300 : 1).fill("t"));
    const { runtime, agent } = await setUp(() => step, { tools: [tool("t", () => "")] });
    const run = await runtime.run(agent, { text: "Go" });
    expect(run).toMatchObject({ status: "cancelled", reason });
    expect(run.usage[limit]).toBe(limit === "toolCalls" ? 900 : 250);
  });
});

describe("P7: every attempt is on record", () => {
  test("a retry is a new ModelCall, and tells listeners to drop the failed attempt's text", async () => {
    async function* broken() {
      yield "half";
      throw new ModelError({ kind: "transient", message: "Overloaded" });
    }
    const { runtime, model } = await setUp([{ text: broken(), usage: null }, "whole"]);
    const { runId, conversationId } = await runtime.send({ agent: "a", text: "Hi" });
    const events = await collect(runtime.events(runId));
    const { run, modelCalls, messages } = await runtime.trace(runId);

    expect(run.text).toBe("whole");
    expect(modelCalls).toMatchObject([
      { attempt: 1, status: "failed", error: "Overloaded", usage: { source: "unavailable", outputTokens: null } },
      { attempt: 2, status: "completed", usage: { source: "provider" }, estimatedTokens: 0 },
    ]);
    expect(modelCalls[0].estimatedTokens).toBeGreaterThan(0);
    expect(events).toContainEqual(expect.objectContaining({ type: "text.dropped", modelCallId: modelCalls[0].id }));
    expect(messages).toContainEqual(expect.objectContaining({ text: "half", status: "interrupted" }));
    expect(model.requests[1].messages).toEqual(model.requests[0].messages);
    expect((await runtime.conversations.messages(conversationId)).map(({ text }) => text)).toEqual(["Hi", "whole"]);
  });

  test("usage that never arrives is null and estimated, never 0", async () => {
    const { runtime, agent } = await setUp([{ text: "Hello", usage: null }]);
    const { usage } = await runtime.run(agent, { text: "Hi" });
    expect(usage).toMatchObject({ inputTokens: null, outputTokens: null, costMicros: null, modelCalls: 1 });
    expect(usage.estimatedTokens).toBeGreaterThan(0);
  });

  test.each([
    ["length", "output_truncated"],
    ["refusal", "model_refused"],
  ])("a response that ends with %s runs no tool and is no answer", async (stopReason, reason) => {
    const execute = vi.fn();
    const { runtime, agent } = await setUp([{ text: "So", ...calls("t"), stopReason }], {
      tools: [tool("t", execute)],
    });
    const run = await runtime.run(agent, { text: "Go" });
    expect(run).toMatchObject({ status: "failed", reason, text: null });
    expect(execute).not.toHaveBeenCalled();
    expect((await runtime.trace(run.id)).messages.at(-1)).toMatchObject({
      status: "interrupted",
      parts: [{ text: "So" }],
    });
  });

  test("hidden reasoning goes back to the model, and reaches nothing else", async () => {
    const script = [
      { reasoning: "HIDDEN", ...calls("t") },
      { reasoning: "HIDDEN", text: "done" },
    ];
    const { runtime, model, logs } = await setUp(script, { tools: [tool("t", () => "ok")] }, { storePrompts: true });
    const observed = [];
    runtime.observe((committed) => observed.push(committed));
    const { runId, conversationId } = await runtime.send({ agent: "a", text: "Go" });
    const shown = [
      await collect(runtime.events(runId)),
      await runtime.trace(runId),
      await runtime.conversations.messages(conversationId),
    ];

    expect(JSON.stringify(model.requests[1])).toContain("HIDDEN");
    expect(shown[1].modelCalls[1].context.prompt.system).toBe("Help.");
    expect(JSON.stringify([shown, observed, logs])).not.toContain("HIDDEN");
  });
});

describe.each(["embedded", "postgres"])("on %s", (kind) => {
  test.skipIf(kind === "postgres" && !postgresUrl)("any string is stored, listed and resumed unchanged", async () => {
    const odd = "a\u0000b\ud800c\udfff \\u0000 ' \" 周天 😀";
    const tools = [
      tool("echo", ({ text }) => text, { effect: "write" }),
      tool("fail", () => Promise.reject(new ToolError(odd))),
    ];
    const model = scriptedModel([
      new Error(odd),
      { text: odd, ...calls(["echo", { text: odd, [odd]: 1 }], "fail", odd) },
      odd,
    ]);
    const agent = defineAgent({ name: "a", model: "main", instructions: odd, tools });
    const place = await world({ agents: [agent], models: { main: [model] } }, kind);
    const first = await place.start();
    const { id } = await first.run(agent, { text: odd });
    await first.close();

    const runtime = await place.start();
    const [approval] = await runtime.approvals.list({ runId: id });
    expect(approval.input).toEqual({ text: odd, [odd]: 1 });
    expect((await runtime.approvals.approve(approval.id, { by: "ops", note: odd })).note).toBe(odd);
    expect((await runtime.wait(id)).text).toBe(odd);
    const { messages, toolCalls, modelCalls } = await runtime.trace(id);
    expect([
      messages[0].text,
      toolCalls[0].result.text,
      errorOf(toolCalls[1].result).message,
      toolCalls[2].name,
      modelCalls[0].error,
    ]).toEqual(Array(5).fill(odd));
    expect((await runtime.runs.list())[0].text).toBe(odd);
    expect((await runtime.conversations.list())[0].title).toBe(odd);
  });
});

describe("bad input", () => {
  test.each([
    [{ agent: "a", text: " " }, "InvalidInput", /empty/],
    [{ agent: "b", text: "x" }, "InvalidInput", /no agent "b".*a/],
    [{ agent: "a", text: "x", conversationId: "7" }, "InvalidInput", /conversationId.*conv_/],
    [
      { agent: "a", text: "x", budget: { wallclockMs: 5 } },
      "InvalidInput",
      /budget.wallclockMs: there is no such option/,
    ],
    [{ agent: "a", text: "x", tenant: "a\0" }, "InvalidInput", /tenant/],
    [{ agent: "a", text: "x", budget: { costMicros: 5 } }, "InvalidConfig", /needs a price/],
    [{ agent: "a", text: "x".repeat(1_000_001) }, "LimitExceeded", /limit is 1000000/],
    [{ text: "x", conversationId: "conv_019b0000-0000-7000-8000-000000000000" }, "NotFound", /no Conversation/],
  ])("to send is refused, and stores nothing (%#)", async (request, _tag, message) => {
    const { runtime } = await setUp([]);
    await expect(runtime.send(request)).rejects.toMatchObject({ _tag, message: expect.stringMatching(message) });
    expect(await runtime.conversations.list()).toEqual([]);
  });

  test("in a definition names what is wrong", async () => {
    const agent = (options) => defineAgent({ name: "a", model: "main", instructions: "", ...options });
    expect(() => defineTool({ name: "t", description: "", input: z.object({}), execute() {} })).toThrow(
      /effect: "read" or "write"/,
    );
    expect(() => tool("t", () => 1, { input: z.string() })).toThrow(/must describe an object/);
    expect(() => tool("t", () => 1, { needsApproval: true })).toThrow(/no option "needsApproval" for tool "t"/);
    expect(() => tool("t", () => 1, { consequence: "grave" })).toThrow(/consequence to be one of/);
    expect(() => agent({ tool: [] })).toThrow(/tool in agent "a": there is no such option/);
    const start = (options, database = "postgres://127.0.0.1:1/x") =>
      createRuntime({ database, agents: [agent(options)], models: { main: [scriptedModel([])] } });
    await expect(start({ model: "other" })).rejects.toThrow(/add a route/);
    expect(() => tool("t", () => 1, { input: { type: "object", properties: { a: { type: "text" } } } })).toThrow(
      /JSON Schema has no type "text"/,
    );
    await expect(start({}, "mysql://x")).rejects.toThrow(/starts with postgres/);
    await expect(start({}, "postgres://u:hunter2@127.0.0.1:1/x")).rejects.toMatchObject({
      _tag: "DatabaseUnavailable",
      message: expect.not.stringContaining("hunter2"),
    });
  });

  test("the embedded default is refused in production", async () => {
    vi.stubEnv("NODE_ENV", "production");
    await expect(createRuntime({ agents: [] }).finally(vi.unstubAllEnvs)).rejects.toThrow(/not safe in production/);
  });

  test("a closed runtime says so, also to those who wait", async () => {
    const { runtime } = await setUp([], {}, { worker: false });
    const { runId } = await runtime.send({ agent: "a", text: "Hi" });
    const waiting = runtime.wait(runId).catch((error) => error._tag);
    await runtime.close();
    expect(await waiting).toBe("RuntimeClosed");
    await expect(runtime.send({ agent: "a", text: "Hi" })).rejects.toMatchObject({ _tag: "RuntimeClosed" });
  });
});
