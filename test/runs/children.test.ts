import { defineAgent, isFinalEvent, ModelError, spendOf } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { describe, expect, test, vi } from "vitest";
import { calls, collect, eventOf, gate, never, setUp, tool, world } from "../support/runtime.ts";

const HOUR_MS = 3_600_000;
const price = { input: 3_000_000, output: 15_000_000 };
const delegate = (agent, options = {}) => ["delegate", { agent, task: "Work", ...options }];
const once =
  (asked, then = (results) => results.map(({ text }) => text).join("\n")) =>
  (_, { results }) =>
    results.length === 0 ? asked : then(results);

/** Each member is `name: [script, agent options]`, with a model of its own. The first is the root. */
async function team(members, runtimeOptions = {}) {
  const entries = Object.entries(members);
  const models = Object.fromEntries(entries.map(([name, [script]]) => [name, [scriptedModel(script, { price })]]));
  const agents = entries.map(([name, [, options]]) =>
    defineAgent({ name, model: name, instructions: name, ...options }),
  );
  const place = await world({ agents, models, ...runtimeOptions });
  const runtime = await place.start();
  const send = async (request) => (await runtime.send({ agent: agents[0].name, text: "Go", ...request })).runId;
  return { ...place, runtime, send, requests: (name) => models[name][0].requests };
}

const finalsOf = async (runtime, runId) => (await collect(runtime.events(runId, { tree: true }))).filter(isFinalEvent);

describe("P4: a background child at its parent's deadline", () => {
  test("is cancelled, even if its model ignores the abort, and then the parent completes", async () => {
    const [half, called, late] = [gate(), gate(), gate()];
    const { runtime, send, advance } = await team(
      {
        lead: [
          once(
            half.then(() => calls(delegate("helper", { background: true }))),
            () => "My answer",
          ),
          { delegates: ["helper"] },
        ],
        helper: [() => called.open() ?? late],
      },
      { worker: { leaseMs: 10 * HOUR_MS } },
    );
    const runId = await send({ budget: { wallClockMs: 100_000 } });
    await advance(50_000);
    half.open();
    await Promise.all([called, eventOf(runtime, runId, "run.waiting")]);
    expect((await runtime.runs.get(runId)).status).toBe("waiting_children");
    await advance(50_000);

    const finals = await finalsOf(runtime, runId);
    late.open("too late");
    const [parent, child] = await runtime.runs.tree(runId);
    expect(finals).toMatchObject([
      { runId: child.id, type: "run.cancelled", reason: "max_wall_clock_exceeded", stage: "model" },
      { runId, type: "run.completed", stage: "children", unverified: [child.id] },
    ]);
    expect(child).toMatchObject({ deadlineAt: parent.deadlineAt, text: null });
    expect(parent).toMatchObject({ status: "completed", text: "My answer" });
  });

  test("has its handoff verified in a further Turn when it ends in time", async () => {
    const answered = gate();
    const { runtime, send, requests } = await team({
      lead: [[calls(delegate("helper", { background: true })), "So far", "Verified"], { delegates: ["helper"] }],
      helper: [() => answered.then(() => "Found it")],
    });
    const runId = await send();
    answered.open(await eventOf(runtime, runId, "turn.completed"));
    expect(await runtime.wait(runId)).toMatchObject({
      text: "Verified",
      verifications: [{ verification: "accepted" }],
    });
    expect(requests("lead")[2].messages.at(-1).parts[0].text).toMatch(/source="child:helper".*Found it/s);
  });
});

describe("deadlines", () => {
  test.each([false, true])(
    "a child keeps its own shorter limit, and is cancelled, not failed (background: %s)",
    async (background) => {
      const { runtime, send } = await team({
        lead: [
          (_, { call }) =>
            call === 0 ? calls(delegate("helper", { background, budget: { wallClockMs: 100 } })) : "Done",
          { delegates: ["helper"] },
        ],
        helper: [never],
      });
      const runId = await send({ budget: { wallClockMs: HOUR_MS } });
      expect((await runtime.wait(runId)).status).toBe("completed");
      const [, child] = await runtime.runs.tree(runId);
      expect(child.handoff).toMatchObject({ status: "cancelled", reason: "max_wall_clock_exceeded", conclusion: null });
      expect(child.deadlineAt).toBe(child.startedAt + 100);
    },
  );

  test("never grow with depth, and end the deepest Run first", async () => {
    const called = gate();
    const { runtime, send, advance } = await team({
      top: [once(calls(delegate("middle", { budget: { wallClockMs: HOUR_MS } }))), { delegates: ["middle"] }],
      middle: [once(calls(delegate("leaf"))), { delegates: ["leaf"] }],
      leaf: [() => called.open() ?? never(), { budget: { wallClockMs: 2 * HOUR_MS } }],
    });
    const runId = await send({ budget: { wallClockMs: 100_000 } });
    await called;
    await advance(100_000);
    const finals = await finalsOf(runtime, runId);
    const tree = await runtime.runs.tree(runId);
    expect(new Set(tree.map(({ deadlineAt }) => deadlineAt)).size).toBe(1);
    expect(finals.map((event) => event.runId).sort()).toEqual(tree.map(({ id }) => id).sort());
    expect(tree.map(({ endedAt }) => endedAt)).toEqual(tree.map(({ endedAt }) => endedAt).sort((a, b) => b - a));
    expect(tree.map(({ reason, stage }) => [reason, stage])).toEqual(
      ["children", "children", "model"].map((stage) => ["max_wall_clock_exceeded", stage]),
    );
  });

  const tools = [tool("read", never, { timeoutMs: HOUR_MS }), tool("gated", never, { effect: "write" })];
  test.each([
    ["model", never, "model.request.started"],
    ["tool", () => calls("read"), "tool.started"],
    ["approval", () => calls("gated"), "approval.requested"],
  ])("cut the %s stage, and name it", async (stage, script, reached) => {
    const { runtime, advance, model } = await setUp(script, { tools });
    const { runId } = await runtime.send({ agent: "a", text: "Go", budget: { wallClockMs: 100_000 } });
    await eventOf(runtime, runId, reached);
    await advance(100_000);
    expect(await eventOf(runtime, runId, isFinalEvent)).toMatchObject({
      type: "run.cancelled",
      reason: "max_wall_clock_exceeded",
      stage,
    });
    expect(model.requests).toHaveLength(1);
  });

  test.each([
    ["cut a backoff", 90_000],
    ["forbid a retry whose backoff would pass them", 200_000],
  ])("%s", async (_, retryAfterMs) => {
    const { runtime, advance, model } = await setUp(
      () => new ModelError({ kind: "transient", message: "Busy", status: 429, retryAfterMs }),
    );
    const { runId } = await runtime.send({ agent: "a", text: "Go", budget: { wallClockMs: 100_000 } });
    await eventOf(runtime, runId, "model.request.completed");
    if (retryAfterMs < 100_000) await advance(100_000);
    expect(await runtime.wait(runId)).toMatchObject({
      status: "cancelled",
      reason: "max_wall_clock_exceeded",
      stage: "backoff",
    });
    expect(model.requests).toHaveLength(1);
  });
});

describe("budgets", () => {
  test.each([
    [{ tokens: 500 }, "max_tokens_exceeded"],
    [{ costMicros: 5000 }, "max_cost_exceeded"],
  ])("cap the output, and an answer cut short by %o is cancelled", async (budget, reason) => {
    const { runtime, agent } = await setUp(["long ".repeat(5000)], {}, {}, { price });
    const run = await runtime.run(agent, { text: "Go", budget });
    expect(run).toMatchObject({ status: "cancelled", reason, text: null });
    for (const [name, limit] of Object.entries(budget)) expect(spendOf(run.usage)[name]).toBeLessThanOrEqual(limit);
  });

  test("give a step's children and their coordinator equal shares, and take back what is left", async () => {
    const { runtime, send } = await team({
      lead: [
        [calls(delegate("helper"), delegate("helper")), calls(delegate("helper")), "Done"],
        { delegates: ["helper"] },
      ],
      helper: [() => "ok"],
    });
    const runId = await send({ budget: { modelCalls: 31 } });
    expect((await runtime.wait(runId)).usage.modelCalls).toBe(6);
    expect((await runtime.runs.tree(runId)).map(({ budget }) => budget.modelCalls)).toEqual([31, 10, 10, 13]);
  });

  test("that a child exhausts reach its parent as a handoff with the reason", async () => {
    const { runtime, send } = await team({
      lead: [once(calls(delegate("helper"))), { delegates: ["helper"] }],
      helper: [() => calls("t"), { tools: [tool("t", () => "")] }],
    });
    const runId = await send({ budget: { modelCalls: 7 } });
    expect(await finalsOf(runtime, runId)).toMatchObject([{ type: "run.cancelled" }, { type: "run.completed", runId }]);
    expect(JSON.parse((await runtime.wait(runId)).text)).toMatchObject({
      reason: "max_model_calls_exceeded",
      usage: { modelCalls: 3 },
    });
  });

  test.each([1, 3])("hold when every agent tries to spawn five more, with a concurrency of %i", async (concurrency) => {
    let [active, peak] = [0, 0];
    const script = async (_, { results }) => {
      peak = Math.max(peak, ++active);
      await new Promise((resolve) => setImmediate(resolve));
      active--;
      return results.length > 0 ? "ok" : calls(...Array(5).fill(delegate("clone")));
    };
    const { runtime, send } = await team({ clone: [script, { delegates: ["clone"] }] });
    const budget = { children: 20, depth: 2, concurrency, costMicros: 2_000_000 };
    const runId = await send({ budget });
    const run = await runtime.wait(runId);
    const tree = await runtime.runs.tree(runId);
    expect(run.status).toBe("completed");
    expect(tree.length).toBeGreaterThan(6);
    expect(tree.length).toBeLessThanOrEqual(21);
    expect(Math.min(...tree.map((each) => each.budget.depth))).toBe(0);
    expect(run.usage.costMicros).toBeLessThanOrEqual(budget.costMicros);
    expect(peak).toBeLessThanOrEqual(concurrency);
  });
});

describe("grants", () => {
  test("that the parent lacks are never offered to a child, and are refused if it asks", async () => {
    const wipe = vi.fn();
    const { runtime, send, requests } = await team({
      lead: [once(calls(delegate("helper", { grants: ["tool:*"] }))), { delegates: ["helper"] }],
      helper: [
        once(calls("wipe", "orders")),
        { tools: [tool("search", () => 1), tool("wipe", wipe), tool("orders", wipe, { requires: ["data:orders"] })] },
      ],
    });
    const runId = await send({ grants: ["tool:search", "tool:orders", "data:*", "device:*"] });
    await runtime.wait(runId);
    const [child] = (await runtime.trace(runId)).children;
    expect(child.run.grants).toEqual(["tool:orders", "tool:search"]);
    expect(requests("helper")[0].tools.map(({ name }) => name)).toEqual(["search", "read_artifact", "handoff"]);
    expect(child.toolCalls).toMatchObject(Array(2).fill({ status: "refused", autonomyLevel: "forbidden" }));
    expect(wipe).not.toHaveBeenCalled();
  });

  test("on artifacts pass only when they are shared", async () => {
    const make = tool("make", (_, { artifacts }) => artifacts.create("notes", "the notes"));
    const lead = (_, { results }) => {
      const id = results[0]?.text;
      return (
        [calls("make"), calls(delegate("helper", { task: id }), delegate("helper", { task: id, artifactIds: [id] }))][
          results.length
        ] ?? "Done"
      );
    };
    const { runtime, send } = await team({
      lead: [lead, { delegates: ["helper"], tools: [make] }],
      helper: [
        (_, { input, results }) => results[0]?.text ?? calls(["read_artifact", { id: input.slice(0, 40) }]),
        { tools: [make] },
      ],
    });
    const runId = await send();
    await runtime.wait(runId);
    const [, denied, shared] = await runtime.runs.tree(runId);
    expect([denied.text, shared.text]).toEqual([
      expect.stringContaining("There is no"),
      expect.stringContaining("the notes"),
    ]);
  });
});

test("an agent that is only a delegate takes no input of its own", async () => {
  const helper = defineAgent({ name: "helper", model: "main", instructions: "" });
  const { runtime } = await setUp([], { delegates: [helper] });
  await expect(runtime.send({ agent: "helper", text: "Hi" })).rejects.toMatchObject({ field: "agent" });
  expect((await runtime.agents.list()).map(({ name }) => name)).toEqual(["a"]);
});

describe("a handoff", () => {
  test("cites only what is the child's to cite", async () => {
    let parentsCall;
    const lead = (_, { results }) => {
      parentsCall = results[0]?.toolCallId;
      return [calls("look"), calls(delegate("helper"))][results.length] ?? results[1].text;
    };
    const helper = (_, { results }) =>
      [
        calls("look"),
        calls(["handoff", { evidenceIds: [parentsCall] }]),
        calls(["handoff", { evidenceIds: [results[0]?.toolCallId], unfinished: ["Part two"] }]),
      ][results.length] ?? "It is so";
    const tools = [tool("look", () => "seen")];
    const { runtime, send } = await team({
      lead: [lead, { delegates: ["helper"], tools }],
      helper: [helper, { tools }],
    });
    const runId = await send();
    const { text } = await runtime.wait(runId);
    const [{ toolCalls }] = (await runtime.trace(runId)).children;
    expect(toolCalls[1].result.text).toContain("not the id of an observation that this Run made");
    expect(JSON.parse(text)).toMatchObject({
      conclusion: "It is so",
      evidenceIds: [toolCalls[0].id],
      unfinished: ["Part two"],
      errors: [],
    });
  });

  test("that is sent back goes on from the child's own context, and stays out of the Conversation", async () => {
    const lead = (_, { results }) =>
      [
        () => calls(delegate("helper")),
        () => calls(delegate("helper", { task: "Check again", sendBack: JSON.parse(results[0].text).runId })),
        () => "Done",
      ][results.length]();
    const { runtime, send, requests } = await team({
      lead: [lead, { delegates: ["helper"] }],
      helper: [["First try", "Second try"]],
    });
    const run = await runtime.wait(await send());
    expect(run.verifications.map(({ verification }) => verification)).toEqual(["sent_back", "accepted"]);
    expect(
      requests("helper")[1]
        .messages.filter(({ role }) => role !== "context")
        .map(({ parts }) => parts[0].text),
    ).toEqual(["Work", "First try", "Check again"]);
    expect(
      (await runtime.conversations.messages(run.conversationId)).every(
        ({ runId, versions }) => runId === run.id && versions.length === 1,
      ),
    ).toBe(true);
  });

  test("comes from a child that fails, too", async () => {
    const { runtime, send } = await team({
      lead: [once(calls(delegate("helper"))), { delegates: ["helper"] }],
      helper: [() => new ModelError({ kind: "permanent", message: "No such model" })],
    });
    expect(JSON.parse((await runtime.wait(await send())).text)).toMatchObject({
      status: "failed",
      reason: "model_error",
      errors: ["No such model"],
    });
  });
});

describe("from the root", () => {
  const threeLevels = (execute, options) => ({
    top: [once(calls(delegate("middle")), () => "top done"), { delegates: ["middle"] }],
    middle: [once(calls(delegate("leaf"))), { delegates: ["leaf"] }],
    leaf: [once(calls("act")), { tools: [tool("act", execute, options)] }],
  });

  test("a grandchild's approval is found and given after a restart, and nothing is held meanwhile", async () => {
    const act = vi.fn(() => "acted");
    const { runtime: before, start, send } = await team(threeLevels(act, { effect: "write" }));
    const runId = await send();
    expect(await before.wait(runId)).toMatchObject({
      status: "waiting_children",
      needs: [{ status: "waiting_approval" }],
    });
    await expect.poll(async () => (await before.health()).heldRuns).toBe(0);
    await before.close();

    const runtime = await start();
    const [approval] = await runtime.approvals.list({ runId });
    await runtime.approvals.approve(approval.id, { by: "ops" });
    expect((await runtime.wait(runId)).text).toBe("top done");
    expect(act).toHaveBeenCalledOnce();
  });

  test("a grandchild's unknown outcome is found and resolved", async () => {
    const { runtime, send } = await team(
      threeLevels(() => Promise.reject(new Error("reset")), { effect: "write", approval: false }),
    );
    const runId = await send();
    expect((await runtime.wait(runId)).needs).toMatchObject([{ status: "unknown_outcome" }]);
    await runtime.resolve((await runtime.unknownOutcomes.list({ runId }))[0].id, { by: "ops", outcome: "done" });
    expect((await runtime.wait(runId)).text).toBe("top done");
  });

  test("the tree is paused and resumed", async () => {
    const release = gate();
    const { runtime, send } = await team(threeLevels(() => release));
    const runId = await send();
    await eventOf(runtime, runId, (event) => event.name === "act");
    await runtime.pause(runId);
    release.open("acted");
    expect((await runtime.wait(runId)).needs).toMatchObject([{ status: "paused" }]);
    await runtime.resume(runId);
    expect((await runtime.wait(runId)).text).toBe("top done");
  });

  test("one child is cancelled with its subtree, and the root goes on", async () => {
    const { runtime, send } = await team(threeLevels(never));
    const runId = await send();
    await eventOf(runtime, runId, (event) => event.name === "act");
    await runtime.cancel((await runtime.runs.tree(runId))[1].id);
    await runtime.wait(runId);
    expect((await runtime.runs.tree(runId)).map(({ reason }) => reason)).toEqual([
      "answered",
      "user_cancelled",
      "parent_cancelled",
    ]);
  });
});
