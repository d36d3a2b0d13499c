import { remember } from "@zhoutian/memory";
import { defineAgent, defineTool, defineWorkflow, ToolError } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { calls, eventOf, gate, never, setUp, startedWorld, tool } from "../support/runtime.ts";

const person = { person: true, by: "mei" };
const said = async (runtime, id) =>
  (await runtime.conversations.messages(id)).filter(({ text }) => text).map(({ role, text }) => `${role}: ${text}`);

/** Agent "a" follows the script, and "billing" answers with what it was asked. */
async function desk(script, options = {}, billingOptions = {}) {
  const [model, billingModel] = [scriptedModel(script), scriptedModel((_, { input }) => `Billing: ${input}`)];
  const agents = [
    defineAgent({ name: "a", model: "main", instructions: "Help.", ...options }),
    defineAgent({ name: "billing", model: "billing", instructions: "Bill.", ...billingOptions }),
  ];
  return {
    model,
    billingModel,
    ...(await startedWorld({ agents, models: { main: [model], billing: [billingModel] } })),
  };
}

describe("a person who has a Conversation", () => {
  test("gets input with no model called, answers under their name, and hands back", async () => {
    const { runtime, model, agent } = await setUp(["Hello", "Welcome back"]);
    const { conversationId } = await runtime.run(agent, { user: "ann", text: "Hi" });
    const after = await runtime.conversations.cursor(conversationId);
    await runtime.conversations.assign(conversationId, { ...person, note: "She is upset" });

    const sent = await runtime.send({ conversationId, text: "有人吗？" });
    const handedOver = { status: "completed", reason: "handed_over", text: null };
    expect(await runtime.answer(sent.messageId)).toMatchObject(handedOver);
    expect(await runtime.run(agent, { conversationId, text: "Hello?" })).toMatchObject(handedOver);
    await expect(runtime.conversations.regenerate(sent.messageId)).rejects.toMatchObject({ code: "with_person" });
    const answer = { text: "我在。", by: "mei", idempotencyKey: "k" };
    const { messageId } = await runtime.conversations.append(conversationId, answer);
    expect(await runtime.conversations.append(conversationId, answer)).toMatchObject({ messageId });
    for await (const event of runtime.conversations.events(conversationId, { after }))
      if (event.type === "message.appended" && event.messageId === messageId && event.by === "mei") break;
    expect(await runtime.messages.get(messageId)).toMatchObject({ role: "assistant", status: "completed", by: "mei" });
    expect(model.requests).toHaveLength(1);

    const [listed] = await runtime.conversations.list({ withPerson: true });
    expect(listed).toMatchObject({ id: conversationId, assignment: { by: "mei", note: "She is upset" } });
    const ann = runtime.as({ tenant: "default", user: "ann" });
    expect(JSON.stringify([await ann.conversations.list(), await ann.users.export()])).not.toContain("upset");
    await expect(ann.conversations.assign(conversationId, { agent: "a", by: "ann" })).rejects.toThrow(
      /Only an operator/,
    );
    await expect(ann.conversations.append(conversationId, answer)).rejects.toThrow(/Only an operator/);

    await runtime.conversations.assign(conversationId, { person: false, by: "mei" });
    expect(await runtime.conversations.list({ withPerson: true })).toEqual([]);
    expect(await runtime.run(agent, { conversationId, text: "Thanks" })).toMatchObject({ text: "Welcome back" });
    expect(JSON.stringify(model.requests[1].messages)).toMatch(/有人吗.*A person on your team.*我在/);
  });

  test("stops an answer under way, lifts a pause, and gets the input that was queued, in order", async () => {
    const { runtime, model } = await setUp(never);
    const { runId, conversationId } = await runtime.send({ agent: "a", text: "One" });
    await runtime.send({ conversationId, text: "Two" });
    await runtime.send({ conversationId, text: "Three", budget: { tokens: 9000 } });
    await eventOf(runtime, runId, "model.request.started");
    await runtime.pause(runId);
    await runtime.conversations.assign(conversationId, person);
    await runtime.wait((await runtime.conversations.append(conversationId, { text: "Here", by: "mei" })).runId);
    expect(await said(runtime, conversationId)).toEqual(["user: One", "user: Two", "user: Three", "assistant: Here"]);
    expect(await runtime.runs.get(runId)).toMatchObject({ status: "completed", reason: "handed_over" });
    expect(model.requests).toHaveLength(1);
  });

  test("lets a write in flight finish, and withdraws an approval and a question that hold up the Turn", async () => {
    const [started, finish] = [gate(), gate()];
    const tools = [
      tool("pay", () => started.open() ?? finish, { effect: "write", approval: false }),
      tool("refund", () => "refunded", { effect: "write" }),
      defineTool({ name: "ask", description: "ask", input: z.object({}), result: z.string(), answeredBy: "user" }),
    ];
    const { runtime, model } = await setUp((_, { input }) => calls(input), { tools });
    const outcomes = {};
    for (const text of ["pay", "refund", "ask"]) {
      const { runId, conversationId } = await runtime.send({ agent: "a", text });
      await (text === "pay" ? started : runtime.wait(runId));
      await runtime.conversations.assign(conversationId, person);
      finish.open("paid");
      expect(await runtime.wait(runId)).toMatchObject({ reason: "handed_over" });
      outcomes[text] = (await runtime.trace(runId)).toolCalls[0].status;
    }
    expect(outcomes).toEqual({ pay: "succeeded", refund: "refused", ask: "failed" });
    expect(await runtime.waits.list()).toEqual([]);
    expect(model.requests).toHaveLength(3);
  });

  test("keeps a background approval and a deferred call, whose outcomes are stored in silence", async () => {
    const tools = [
      tool("refund", () => "refunded", { effect: "write", approval: { background: true } }),
      tool("render", (_, { defer }) => defer(), { effect: "write", approval: false }),
    ];
    const { runtime, model } = await setUp([calls("refund"), "It is pending", calls("render")], { tools });
    const first = await runtime.send({ agent: "a", text: "Refund" });
    const { conversationId } = first;
    await runtime.answer(first.messageId);
    const second = await runtime.send({ conversationId, text: "Render" });
    const { toolCallId } = await eventOf(runtime, (await runtime.answer(second.messageId)).runId, "tool.waiting");
    await runtime.conversations.assign(conversationId, person);
    await runtime.wait((await runtime.conversations.append(conversationId, { text: "Here", by: "mei" })).runId);

    await runtime.approvals.approve((await runtime.approvals.list())[0].id, { by: "mei" });
    await runtime.toolCalls.complete(toolCallId, { by: "farm", result: "rendered" });
    for (const { runId } of [first, second]) await eventOf(runtime, runId, "run.completed");
    expect(JSON.stringify(await runtime.conversations.messages(conversationId))).toMatch(
      /^(?=.*refunded)(?=.*rendered)/,
    );
    expect(model.requests).toHaveLength(3);
  });

  test("cancels the children of the Turn", async () => {
    const script = (_, { input }) => (input === "Go" ? calls(["delegate", { agent: "a", task: "Dig" }]) : never());
    const { runtime, model } = await setUp(script, { delegates: ["a"] });
    const { runId, conversationId } = await runtime.send({ agent: "a", text: "Go" });
    await eventOf(runtime, runId, (event) => event.type === "model.request.started" && event.runId !== runId);
    await runtime.conversations.assign(conversationId, person);
    await runtime.wait(runId);
    expect((await runtime.runs.tree(runId)).map(({ reason }) => reason)).toEqual(["handed_over", "parent_cancelled"]);
    expect(model.requests).toHaveLength(2);
  });

  test("stops a workflow, and can hand to none", async () => {
    const slow = defineWorkflow({ name: "slow", input: z.object({}), run: (_, step) => step.sleep(3_600_000) });
    const { runtime } = await startedWorld({ agents: [slow], models: {} });
    const { runId, conversationId } = await runtime.send({ agent: "slow", input: {} });
    await eventOf(runtime, runId, "tool.started");
    await expect(runtime.conversations.assign(conversationId, { agent: "slow", by: "mei" })).rejects.toThrow(
      /no agent/,
    );
    await runtime.conversations.assign(conversationId, person);
    expect(await runtime.wait(runId)).toMatchObject({ status: "cancelled", reason: "interrupted" });
    const answer = await runtime.conversations.append(conversationId, { text: "Stopped", by: "mei" });
    expect(await runtime.wait(answer.runId)).toMatchObject({ status: "completed", text: "Stopped" });
  });

  test("gives memory nothing, and nor does an event", async () => {
    const { runtime, agent, sql } = await setUp(["Noted"], { memory: remember() });
    const { conversationId } = await runtime.run(agent, { user: "ann", kind: "event", text: "Ann moved to Oslo" });
    await runtime.conversations.assign(conversationId, person);
    await runtime.run(agent, { conversationId, text: "I live in Bergen" });
    await runtime.wait((await runtime.conversations.append(conversationId, { text: "Nice", by: "mei" })).runId);
    const rows = "select run_id from $schema.memory_reflections union all select run_id from $schema.memory_signals";
    expect(await sql(rows)).toEqual([]);
  });
});

describe("another agent that has a Conversation", () => {
  test("answers what was queued and all that follows, though the sender names the first and may reach no other", async () => {
    const answer = gate();
    const { runtime, model } = await desk(() => answer);
    const ann = runtime.as({ tenant: "default", user: "ann", agents: ["a"] });
    const { runId, conversationId } = await ann.send({ agent: "a", text: "One" });
    const queued = [await ann.send({ conversationId, text: "Two" })];
    queued.push(await ann.send({ conversationId, text: "Three", budget: { tokens: 90_000 } }));
    await eventOf(runtime, runId, "model.request.started");
    await expect(runtime.conversations.assign(conversationId, { agent: "b", by: "mei" })).rejects.toThrow(/a, billing/);
    await expect(runtime.conversations.assign(conversationId, { by: "mei" })).rejects.toThrow(/either/);
    await runtime.conversations.assign(conversationId, { agent: "billing", by: "mei" });
    queued.push(await ann.send({ agent: "a", conversationId, text: "Four" }));
    answer.open("Done");

    const answers = await Promise.all(queued.map(({ messageId }) => ann.answer(messageId)));
    expect(answers.map(({ text }) => text)).toEqual(["Billing: Two", "Billing: Three", "Billing: Four"]);
    expect((await said(runtime, conversationId)).join()).toMatch(/One.*Done.*Two.*Three.*Four/);
    expect((await runtime.runs.get(answers[1].runId)).budget.tokens).toBe(90_000);
    expect(await ann.wait((await ann.conversations.regenerate(queued[2].messageId)).runId)).toMatchObject({
      agent: "billing",
    });
    expect(await ann.conversations.list({ agent: "billing" })).toMatchObject([
      { id: conversationId, agent: "billing" },
    ]);
    expect(model.requests).toHaveLength(1);
  });

  test("is given no field of a regenerated input's context that its schema lacks", async () => {
    const { runtime, sql } = await desk(["Done"], {}, { context: z.object({ locale: z.string().optional() }) });
    const sent = await runtime.send({ agent: "a", text: "One", context: { accountId: "acct_1" } });
    await runtime.wait(sent.runId);
    await runtime.conversations.assign(sent.conversationId, { agent: "billing", by: "mei" });
    await runtime.wait((await runtime.conversations.regenerate(sent.messageId)).runId);
    const [{ spec }] = await sql("select spec from $schema.runs where agent = 'billing'");
    expect(spec).not.toContain("acct_1");
  });

  test("is not given queued input that lacks its context", async () => {
    const answer = gate();
    const { runtime } = await desk(() => answer, {}, { context: z.object({ accountId: z.string() }) });
    const { conversationId } = await runtime.send({ agent: "a", text: "One" });
    const { messageId } = await runtime.send({ conversationId, text: "Two" });
    await runtime.conversations.assign(conversationId, { agent: "billing", by: "mei" });
    answer.open("Done");
    expect(await runtime.answer(messageId)).toMatchObject({ text: "Done" });
    await expect(runtime.send({ conversationId, text: "Three" })).rejects.toMatchObject({ field: "context" });
  });
});

describe("a tool that hands over", () => {
  const script = (_, { input, results }) => (results.length > 0 ? "One moment" : calls(input));

  test("does so with its result, and its Turn still answers", async () => {
    const tools = [
      tool("escalate", (_, { assign }) => assign({ person: true, note: "Wants a refund" })),
      tool("transfer", async (_, { assign, events }) => {
        assign({ agent: "billing" });
        await events.schedule({ text: "Greet them" });
      }),
      tool("fail", (_, { assign }) => {
        assign({ person: true });
        throw new ToolError("No");
      }),
    ];
    const { runtime, model } = await desk(script, { tools });
    const after = async (text) => {
      const { runId, conversationId } = await runtime.send({ agent: "a", text });
      expect(await runtime.wait(runId)).toMatchObject({ reason: "answered", text: "One moment" });
      return runtime.conversations.get(conversationId);
    };
    expect(await after("fail")).toMatchObject({ withPerson: false, assignment: null });
    const escalated = await after("escalate");
    expect(escalated).toMatchObject({ withPerson: true, assignment: { by: "tool:escalate", note: "Wants a refund" } });
    const { runId } = await runtime.send({ conversationId: escalated.id, text: "Hello?" });
    expect(await runtime.wait(runId)).toMatchObject({ reason: "handed_over" });
    expect(JSON.stringify([model.requests, await runtime.conversations.messages(escalated.id)])).not.toContain("Wants");

    const { id } = await after("transfer");
    await expect.poll(() => said(runtime, id)).toContainEqual(expect.stringMatching(/Billing: .*Greet them/s));
  });

  test("cannot undo an operator who took over while it ran", async () => {
    const transfer = tool("transfer", async (_, { assign, conversationId }) => {
      await runtime.conversations.assign(conversationId, person);
      assign({ agent: "billing" });
    });
    const { runtime } = await desk(script, { tools: [transfer] });
    const { runId, conversationId } = await runtime.send({ agent: "a", text: "transfer" });
    expect(await runtime.wait(runId)).toMatchObject({ reason: "handed_over" });
    expect(await runtime.conversations.get(conversationId)).toMatchObject({ agent: "a", withPerson: true });
  });
});
