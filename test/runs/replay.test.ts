import { Replay } from "@zhoutian/core";
import { defineAgent, defineWorkflow, ModelError } from "@zhoutian/runtime";
import { findViolations, scriptedModel } from "@zhoutian/testing";
import { Schema } from "effect";
import { expect, test } from "vitest";
import { z } from "zod";
import { calls, gate, never, setUp, tool } from "../support/runtime.ts";

const like = (agent, changes) =>
  defineAgent({ name: agent.name, model: "main", instructions: "Help.", tools: agent.tools ?? [], ...changes });

test("a replay is sent the very request of its original, whatever has happened since", async () => {
  let balance = 10;
  const brief = ({ context, user }) => `${user} of ${context.account} has ${balance}.`;
  const recall = {
    select: () => [`v${balance}`],
    render: (references, { user }) => ({ memory: `${user} ${references}` }),
  };
  const agent = { context: z.object({ account: z.string() }), brief, recall };
  const { runtime, model, advance } = await setUp((_, { call }) => `答 ${call}`, agent);
  const sending = { agent: "a", user: "ann", context: { account: "A7" }, timeZone: "Asia/Shanghai" };
  const say = (text, more) => runtime.send({ ...sending, text, ...more }).then(({ runId }) => runtime.wait(runId));
  const { conversationId } = await say("一");
  const second = await say("二", { conversationId });
  balance = 99;
  await advance(3 * 86_400_000);
  await say("三", { conversationId });

  const replay = Schema.decodeUnknownSync(Replay, { onExcessProperty: "error" })(await runtime.replay(second.id));
  expect(model.requests[3]).toEqual(model.requests[1]);
  expect(replay).toMatchObject({
    status: "completed",
    text: "答 3",
    original: { runId: second.id, text: "答 1" },
    turns: [{ input: "二", text: "答 3", originalText: "答 1" }],
    sameCalls: true,
    usage: { modelCalls: 1 },
  });
  expect(await runtime.runs.list({ kind: "replay" })).toMatchObject([{ id: replay.runId, replayOf: second.id }]);
  expect(await runtime.runs.list({ from: second.createdAt + 86_400_000.5 })).toMatchObject([{ text: "答 2" }]);
  expect((await runtime.usage()).filter(({ agent }) => agent === "a.replay")).toMatchObject([{ modelCalls: 1 }]);
  const path = await runtime.conversations.messages(conversationId);
  expect(path.map(({ versions }) => versions.length)).toEqual([1, 1, 1, 1, 1, 1]);
  await runtime.conversations.switchPath(path[2].id);
  expect(await runtime.conversations.messages(conversationId)).toEqual(path);

  const fresh = await runtime.replay(second.id, { freshBrief: true });
  expect(JSON.stringify(model.requests[4])).toMatch(/ann v10.*ann of A7 has 99/);
  const [call] = (await runtime.trace(fresh.runId)).modelCalls;
  expect(await runtime.prompt(call.id)).toMatchObject({ exact: true });
});

test("a replay is sent its original's files, and leaves them as they were", async () => {
  const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  const shot = tool("shot", async (_, { files }) => {
    await files.create({ name: "out.csv", mediaType: "text/csv", data: "a,b" });
    return { photo: Buffer.from(PNG, "base64") };
  });
  const script = (_, { input, results }) => (input.includes("Now") && results.length === 0 ? calls("shot") : "ok");
  const { runtime, agent, model, sql } = await setUp(script, { tools: [shot] });
  const say = (text, file) => runtime.run(agent, { user: "ann", thread: "t", text, files: [file] });
  await say("Earlier", { type: "document", mediaType: "application/pdf", data: btoa("%PDF-1.7") });
  const { id, conversationId } = await say("Now", { type: "image", mediaType: "image/png", data: PNG });
  const before = await runtime.conversations.messages(conversationId);

  expect(await runtime.replay(id)).toMatchObject({ status: "completed", sameCalls: true });
  const filesOf = (request) => JSON.stringify(request.messages).match(/"data":"[^"]+"/g);
  expect(filesOf(model.requests[2])).toHaveLength(3);
  expect(model.requests.slice(3).map(filesOf)).toEqual(model.requests.slice(1, 3).map(filesOf));
  expect(await runtime.conversations.messages(conversationId)).toEqual(before);
  await runtime.conversations.delete(conversationId);
  expect(await sql("select from $schema.files")).toEqual([]);
});

test("a call gets its recorded result once, and any other call stops the replay", async () => {
  const ran = [];
  const input = z.object({ order: z.int(), note: z.string().default("none") });
  const tools = ["look", "refund"].map((name) =>
    tool(name, ({ order }) => ran.push(name) && `${name} ${order}`, {
      input,
      ...(name === "refund" && { effect: "write", approval: false }),
    }),
  );
  const [look, refund] = ["look", "refund"].map((name) => [name, { order: 1 }]);
  let steps = [[look], [refund]];
  const script = ({ messages }, { results }) => {
    const step = steps[messages.filter(({ role }) => role === "tool").length];
    return step ? calls(...step) : results.map(({ text }) => text).join();
  };
  const { runtime, agent, database, schema } = await setUp(script, { tools });
  const { id } = await runtime.run(agent, { text: "Refund 1" });
  const replay = (next, options) => {
    steps = next;
    return runtime.replay(id, options);
  };
  const matches = ({ calls }) => calls.map(({ name, match }) => `${match} ${name}`);

  const reordered = await replay([[["refund", { note: "none", order: 1 }], look]]);
  expect(reordered).toMatchObject({ text: "refund 1,look 1", sameCalls: true, stoppedAt: null });
  const other = await replay([[look, ["refund", { order: 2 }]]]);
  expect(other).toMatchObject({ status: "cancelled", reason: "replay_diverged", text: null, sameCalls: false });
  expect(other.stoppedAt).toMatchObject({ name: "refund", input: { order: 2 } });
  expect(matches(other)).toEqual(["same look", "new refund", "missing refund"]);
  expect(matches(await replay([[refund], [refund]]))).toEqual(["same refund", "new refund", "missing look"]);
  expect(await replay([[look]])).toMatchObject({ status: "completed", sameCalls: false, stoppedAt: null });
  const lost = await replay([[look], [refund]], { agent: like(agent, { tools: [tools[0]] }) });
  expect(lost.stoppedAt).toMatchObject({ name: "refund" });
  expect(ran).toEqual(["look", "refund"]);
  expect(await findViolations({ database, schema })).toEqual([]);
});

test("each Turn starts from its own history, and steering joins where it did", async () => {
  const [started, finish] = [gate(), gate()];
  const slow = tool("slow", () => {
    started.open();
    return finish;
  });
  const script = (_, { input, call }) => (input === "one" ? calls("slow") : `${input} ${call}`);
  const { runtime, model, database, schema } = await setUp(script, { tools: [slow] });
  const { runId, conversationId } = await runtime.send({ agent: "a", text: "one" });
  await started;
  await runtime.send({ conversationId, text: "steer", ifBusy: "steer" });
  await runtime.send({ conversationId, text: "two" });
  await expect(runtime.replay(runId)).rejects.toMatchObject({
    code: "cannot_replay",
    message: expect.stringContaining("once it has ended"),
  });
  finish.open("ok");
  await runtime.wait(runId);

  expect((await runtime.replay(runId)).turns).toEqual([
    { input: "one", originalText: "steer 1", text: "steer 4" },
    { input: "two", originalText: "two 2", text: "two 5" },
  ]);
  expect(model.requests[5]).toEqual(model.requests[2]);
  expect(await findViolations({ database, schema })).toEqual([]);
});

test("another agent or model answers, within a budget, and only on a worker that has it", async () => {
  const other = scriptedModel(() => "other", { model: "other" });
  const main = scriptedModel(({ system }) => (system === "Hang." ? never() : system));
  const models = { main: [main], other: [other] };
  const { runtime, agent, start, advance } = await setUp([], {}, { models, pollMs: 20 });
  const { id } = await runtime.run(agent, { text: "Hi" });
  const front = await start({ worker: false });
  await start({ agents: [like(agent, { instructions: "Deployed." })] });

  expect(await front.replay(id, { model: "other" })).toMatchObject({ text: "other", model: "other" });
  const changed = like(agent, { name: "b", instructions: "Be brief." });
  const all = await Promise.all([1, 2, 3].flatMap(() => [runtime.replay(id, { agent: changed }), front.replay(id)]));
  expect(new Set(all.map(({ agent, text }) => `${agent} ${text}`))).toEqual(new Set(["b Be brief.", "a Help."]));
  const [call] = (await runtime.trace(all[0].runId)).modelCalls;
  expect(await front.prompt(call.id)).toMatchObject({ exact: true, system: "Be brief." });
  expect(await runtime.replay(id, { budget: { tokens: 1 } })).toMatchObject({ reason: "max_tokens_exceeded" });

  for (const [options, refusal] of [
    [{ agent: changed }, { _tag: "InvalidConfig" }],
    [{ agent: "nobody" }, { field: "agent" }],
    [{ model: "none" }, { field: "model" }],
    [{ persona: "current" }, { field: "persona" }],
  ]) {
    await expect(front.replay(id, options)).rejects.toMatchObject(refusal);
  }
  await expect(runtime.replay(all[0].runId)).rejects.toMatchObject({ code: "cannot_replay" });

  // Its process goes, and nobody else has that definition.
  runtime.replay(id, { agent: like(agent, { instructions: "Hang." }) }).catch(() => {});
  await expect.poll(() => main.requests.at(-1).system).toBe("Hang.");
  await runtime.close();
  const [orphan] = await front.runs.list({ kind: "replay" });
  await advance(601_000);
  expect(await front.wait(orphan.id)).toMatchObject({ reason: "max_wall_clock_exceeded" });
});

test("a replay is for its tenant's operators, and goes with its source", async () => {
  const verdict = JSON.stringify({ reason: "Fine.", score: 0.5 });
  const hanging = gate();
  const script = ({ output, system }) =>
    system === "Hang." ? (hanging.open() ?? never()) : output ? verdict : "Hello";
  const { runtime, agent, sql, advance } = await setUp(script);
  const [ops, ann] = [runtime.as({ tenant: "t" }), runtime.as({ tenant: "t", user: "ann" })];
  const rows = async () => {
    const tables = ["runs", "messages", "turns", "model_calls", "events", "replays"];
    return (await sql(tables.map((name) => `select 1 from $schema.${name}`).join(" union all "))).length;
  };
  async function replayed() {
    const source = await ann.run(agent, { text: "Hi" });
    const { runId } = await ops.replay(source.id);
    const judge = like(agent, { name: "judge" });
    expect(await ops.replays.judge(runId, { agent: judge })).toMatchObject({ score: 0.5, reason: "Fine." });
    return { source, runId };
  }

  const { source, runId } = await replayed();
  await expect(ann.replay(source.id)).rejects.toMatchObject({ _tag: "Forbidden" });
  const [answer] = (await ops.trace(runId)).messages;
  for (const stranger of [ann, runtime.as({ tenant: "other" })]) {
    expect(await stranger.runs.list({ kind: "replay" })).toEqual([]);
    for (const read of [stranger.runs.get(runId), stranger.replays.get(runId), stranger.messages.get(answer.id)].map(
      (each) => each.catch((error) => error),
    )) {
      expect(await read).toMatchObject({ _tag: "NotFound" });
    }
  }
  await expect(runtime.as({ tenant: "other" }).replay(source.id)).rejects.toMatchObject({ _tag: "NotFound" });
  expect((await ann.users.export()).runs).toHaveLength(1);
  expect((await ops.users.export({ user: "ann" })).runs.map(({ kind }) => kind)).toEqual(["root", "replay", "replay"]);

  const live = ops.replay(source.id, { agent: like(agent, { instructions: "Hang." }) }).catch((error) => error);
  await hanging;
  await ann.conversations.delete(source.conversationId);
  expect(await live).toMatchObject({ _tag: "NotFound" });
  expect(await rows()).toBe(0);

  await replayed();
  await ann.users.delete();
  expect(await rows()).toBe(0);

  const old = await ann.run(agent, { text: "Hi" });
  await advance(60_000);
  await ops.replay(old.id);
  await runtime.prune({ olderThanMs: 30_000 });
  expect(await rows(), "the Conversation's two messages").toBe(2);
  await expect(ops.replay(old.id)).rejects.toThrow("may have been pruned or deleted");
});

test("a workflow is refused, and an agent that it ran can be replayed", async () => {
  const agent = like({ name: "a" });
  const flow = defineWorkflow({
    name: "flow",
    delegates: [agent],
    run: (_, step) => step.agent(agent, { text: "Hi" }),
  });
  const { runtime } = await setUp(() => "Hello", {}, { agents: [flow] });
  const [root, child] = await runtime.runs.tree((await runtime.run(flow, { input: {} })).id);
  await expect(runtime.replay(root.id)).rejects.toThrow("is a workflow");
  await expect(runtime.replay(child.id, { agent: flow })).rejects.toThrow("is a workflow");
  expect(await runtime.replay(child.id)).toMatchObject({ text: "Hello", original: { text: "Hello" } });
});

test("a replay spends no end user's quota, checks its answer, and leaves the input as it is stored", async () => {
  const asked = [];
  const quota = ({ user }) => asked.push(user) && { tokens: 1_000_000, per: "day" };
  const mask = ({ text }) => ({ text: text.replace(/\d/g, "#") });
  const { runtime, agent } = await setUp((_, { input }) => `${input} 7`, {}, { quota });
  const { id, conversationId } = await runtime.run(agent, { user: "ann", text: "Card 42" });
  const before = await runtime.conversations.messages(conversationId);
  asked.length = 0;
  const guarded = like(agent, { guards: { input: [() => ({ refuse: "No." })], output: [mask] } });
  expect(await runtime.replay(id, { agent: guarded })).toMatchObject({ text: "Card ## #" });
  expect(new Set(asked)).toEqual(new Set([null]));
  expect(await runtime.conversations.messages(conversationId)).toEqual(before);
});

test("a replay is told of the writes that its original was, outlasts an outage, and compacts only for itself", async () => {
  const pay = tool("pay", () => "paid", { effect: "write", approval: false });
  const main = scriptedModel(["Noted. ".repeat(1500), calls("pay"), "Paid.", "Paid before.", "Again."]);
  const outage = new ModelError({ kind: "transient", status: 529, message: "Overloaded" });
  const small = scriptedModel((_, { call }) => (call === 0 ? outage : "Short."), {
    model: "small",
    capabilities: { contextTokens: 3000 },
  });
  const { runtime, agent, database, schema } = await setUp(
    [],
    { tools: [pay] },
    { models: { main: [main], small: [small] }, pollMs: 20 },
  );
  const { conversationId } = await runtime.run(agent, { text: "Hello" });
  await runtime.run(agent, { conversationId, text: "Pay" });
  const { runId } = await runtime.conversations.regenerate(
    (await runtime.conversations.messages(conversationId)).at(-1).id,
  );
  await runtime.wait(runId);
  const path = await runtime.conversations.messages(conversationId);

  await runtime.replay(runId);
  expect(JSON.stringify(main.requests[4])).toContain("earlier_actions");
  expect(main.requests[4]).toEqual(main.requests[3]);
  const replay = await runtime.replay(runId, { agent, model: "small" });
  expect(replay).toMatchObject({ text: "Short.", turns: [{ input: "Pay" }] });
  expect((await runtime.trace(replay.runId)).messages.map(({ role }) => role)).toContain("summary");
  expect(await runtime.conversations.messages(conversationId)).toEqual(path);
  expect(await findViolations({ database, schema })).toEqual([]);
});
