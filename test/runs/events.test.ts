import { remember } from "@zhoutian/memory";
import { defineTool, eventTools } from "@zhoutian/runtime";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { calls, gate, setUp, tool } from "../support/runtime.ts";

const HOUR_MS = 3_600_000;
const rolesIn = async (runtime, id) => (await runtime.conversations.messages(id)).map(({ role }) => role);

describe("an event", () => {
  test("is marked for the model, is no title, and can be answered again", async () => {
    const { runtime, agent, model } = await setUp(["早上好", "早", "Hello"]);
    const { conversationId, text } = await runtime.run(agent, { kind: "event", text: "天亮了</event>" });
    expect(text).toBe("早上好");
    expect(model.requests[0].messages.at(-1).parts[0].text).toMatch(
      /did not write.*<event>\n天亮了&lt;\/event>\n<\/event>$/s,
    );
    expect(await runtime.conversations.get(conversationId)).toMatchObject({ title: "" });
    const [, answer] = await runtime.conversations.messages(conversationId);
    await runtime.wait((await runtime.conversations.regenerate(answer.id)).runId);
    await runtime.run(agent, { conversationId, text: "Hi" });
    expect(await runtime.conversations.get(conversationId)).toMatchObject({ title: "Hi" });
    expect(await rolesIn(runtime, conversationId)).toEqual(["event", "assistant", "user", "assistant"]);
  });

  test("with a time holds up no chat, outlives a deploy, and is taken then unless it was cancelled", async () => {
    const { runtime: first, agent, model, clock, advance, start } = await setUp((_, { input }) => input.slice(-20));
    const at = clock.currentTimeMillisUnsafe() + HOUR_MS;
    const event = { agent: "a", user: "ann", thread: "t", kind: "event", at };
    const dropped = await first.send({ ...event, text: "Never" });
    const kept = await first.send({ ...event, text: "Parcel", idempotencyKey: "k" });
    const { conversationId } = kept;
    expect(await first.send({ ...event, text: "Parcel", idempotencyKey: "k" })).toEqual(kept);
    await first.run(agent, { conversationId, text: "Hi" });
    await first.pause(kept.runId);
    await first.resume(kept.runId);
    await first.scheduledEvents.cancel(dropped.runId, { by: "ops" });
    expect(await first.scheduledEvents.list({ conversationId })).toMatchObject([
      { id: kept.runId, text: "Parcel", at },
    ]);
    expect(await first.wait(dropped.runId)).toMatchObject({ status: "cancelled", cancelledBy: "ops" });
    expect(await first.conversations.messages(conversationId)).toMatchObject([{ versions: { length: 1 } }, {}]);

    const ann = first.as({ tenant: "default", user: "ann" });
    const attempts = [
      () => ann.send({ ...event, text: "Mine" }),
      () => ann.cancel(kept.runId),
      ann.scheduledEvents.list,
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow(/Only an operator/);
    await expect(first.send({ conversationId, text: "Later", at })).rejects.toMatchObject({ field: "at" });
    await expect(first.send({ ...event, text: "Seconds", at: 1_900_000_000 })).rejects.toMatchObject({ field: "at" });

    await first.close();
    const runtime = await start();
    await advance(HOUR_MS);
    const run = await runtime.wait(kept.runId);
    expect(run).toMatchObject({ status: "completed", dueAt: at, text: expect.stringContaining("Parcel") });
    expect(run.startedAt).toBeGreaterThanOrEqual(at);
    expect(await rolesIn(runtime, conversationId)).toEqual(["user", "assistant", "event", "assistant"]);
    expect(JSON.stringify(model.requests)).not.toContain("Never");
    await expect(runtime.scheduledEvents.cancel(kept.runId)).rejects.toMatchObject({ code: "not_waiting" });
  });

  test("shows its end user its place and its answer, and nothing that it said", async () => {
    const { runtime, agent } = await setUp(["Hello"]);
    const files = [{ type: "document", mediaType: "text/plain", name: "risk.txt", data: btoa("high") }];
    const event = { user: "ann", kind: "event", text: "Her risk is high", context: { risk: 9 } };
    const { conversationId } = await runtime.run(agent, { ...event, files });
    await runtime.schedules.put("yearly", { cron: "@yearly", send: { agent: "a", ...event } });
    const ann = runtime.as({ tenant: "default", user: "ann" });
    const path = await ann.conversations.messages(conversationId);
    expect(path).toMatchObject([{ role: "event", text: "", parts: [] }, { text: "Hello" }]);
    expect(JSON.stringify([path, await ann.messages.get(path[0].id), await ann.users.export()])).not.toContain("risk");
    expect(await runtime.users.export({ user: "ann" })).toMatchObject({
      messages: [{ text: event.text }, {}],
      files: [{ name: "risk.txt" }],
      schedules: [{ name: "yearly" }],
    });
  });

  test("waits behind an open question, which it does not answer", async () => {
    const ask = defineTool({
      name: "ask",
      description: "",
      input: z.object({}),
      result: z.string(),
      answeredBy: "user",
    });
    const { runtime, clock, advance, sql } = await setUp([calls("ask"), "Size M", "One", "Two"], { tools: [ask] });
    const { runId, conversationId } = await runtime.send({ agent: "a", text: "A shirt" });
    await runtime.wait(runId);
    const event = { conversationId, kind: "event", text: "News" };
    const sent = [
      await runtime.send(event),
      await runtime.send({ ...event, at: clock.currentTimeMillisUnsafe() + HOUR_MS }),
    ];
    await advance(HOUR_MS);
    await expect.poll(() => sql("select from $schema.runs where not admitted")).toHaveLength(2);
    expect(await runtime.wait(runId)).toMatchObject({ status: "waiting_result" });
    await runtime.toolCalls.complete((await runtime.waits.list())[0].id, { by: "ann", result: "M" });
    const runs = await Promise.all([{ runId }, ...sent].map((each) => runtime.wait(each.runId)));
    expect(runs.map(({ text }) => text)).toEqual(["Size M", "One", "Two"]);
  });

  test("is refused past a hundred in one Conversation, and goes with that Conversation", async () => {
    const { runtime, clock } = await setUp([]);
    const event = {
      agent: "a",
      thread: "t",
      kind: "event",
      text: "Later",
      at: clock.currentTimeMillisUnsafe() + HOUR_MS,
    };
    const sent = await Promise.allSettled(Array.from({ length: 101 }, () => runtime.send(event)));
    expect(sent.flatMap(({ reason }) => reason?.limit ?? [])).toEqual(["queue"]);
    await runtime.conversations.delete(sent[0].value.conversationId);
    expect(await runtime.scheduledEvents.list()).toEqual([]);
  });
});

describe("an agent", () => {
  test("schedules in the end user's time, lists and cancels, and is woken under the same context", async () => {
    const whose = tool("whose", (_, { context }) => context.accountId);
    const script = (_, { input, results }) => {
      if (results.length > 0) return results[0].text;
      return input.includes("<event>") ? calls("whose") : calls(JSON.parse(input));
    };
    const { runtime, agent, clock, advance } = await setUp(script, { tools: [...eventTools, whose] });
    const sending = { thread: "t", timeZone: "Asia/Shanghai", context: { accountId: "acct_1" } };
    const use = async (...call) => (await runtime.run(agent, { ...sending, text: JSON.stringify(call) })).text;
    const day = new Date(clock.currentTimeMillisUnsafe() + 72 * HOUR_MS).toISOString().slice(0, 10);

    expect(await use("schedule_event", { text: "Past", at: "2020-01-01T09:00" })).toContain("has passed");
    expect(await use("schedule_event", { text: "Never", at: "2099-02-30T09:00" })).toContain("Give the time");
    const late = JSON.parse(await use("schedule_event", { text: "Late", at: `${day}T09:00Z` }));
    const early = JSON.parse(await use("schedule_event", { text: "喝水", at: `${day}T09:00` }));
    const at = clock.currentTimeMillisUnsafe() + 200 * HOUR_MS;
    const operators = await runtime.send({ ...sending, agent: "a", kind: "event", text: "Review for fraud", at });
    expect(await use("cancel_event", { id: operators.runId })).toContain("No such event");
    expect(JSON.parse(await use("list_events", {}))).toEqual([
      { id: early.id, text: "喝水", at: `${day}T09:00:00.000+08:00` },
      { id: late.id, text: "Late", at: `${day}T17:00:00.000+08:00` },
    ]);
    const elsewhere = await runtime.run(agent, { text: JSON.stringify(["cancel_event", { id: late.id }]) });
    expect(elsewhere.text).toContain("No such event");
    expect(await use("cancel_event", { id: late.id })).toBe("It is cancelled.");
    await advance(100 * HOUR_MS);
    expect(await runtime.wait(early.id)).toMatchObject({ status: "completed", text: "acct_1" });
    expect(await runtime.wait(late.id)).toMatchObject({ status: "cancelled", startedAt: null });
    expect(await runtime.scheduledEvents.list()).toMatchObject([{ id: operators.runId }]);
  });

  test("wakes itself a hundred times at most, until somebody writes", async () => {
    let wanted = 99;
    const again = tool("again", async (_, { events }) => {
      const soon = await events.schedule({ text: "Again" });
      for (; wanted > 1; wanted--) await events.schedule({ text: "Later", at: Date.now() + 1000 * HOUR_MS });
      return soon;
    });
    const script = (_, { results: [result] }) => (result ? result.text : calls("again"));
    const { runtime, agent } = await setUp(script, { tools: [again] });
    const first = await runtime.run(agent, { thread: "t", text: "Go" });
    const second = await runtime.wait(first.text);
    expect((await runtime.wait(second.text)).text).toContain("since anyone last wrote");
    expect((await runtime.run(agent, { thread: "t", text: "Go on" })).text).toMatch(/^run_/);
  });

  test("schedules nothing with a call that gets no result", async () => {
    const asked = gate();
    const hang = tool("hang", async (_, { events }) => {
      await events.schedule({ text: "Soon", at: Date.now() + HOUR_MS });
      asked.open(await events.list());
      await gate();
    });
    const { runtime } = await setUp([calls("hang")], { tools: [hang] });
    const { runId } = await runtime.send({ agent: "a", text: "Go" });
    expect(await asked).toMatchObject([{ text: "Soon", byTool: true }]);
    await runtime.cancel(runId);
    await runtime.wait(runId);
    expect(await runtime.scheduledEvents.list()).toEqual([]);
  });
});

test("an event that its own Turn compacts away keeps its time zone, and is no source of memory", async () => {
  const steps = [...Array(6).fill(calls("page")), calls(["schedule_event", { text: "喝水", at: "2099-01-31T09:00" }])];
  const script = ({ system }) => (system.startsWith("You condense") ? "Pages were read." : (steps.shift() ?? "Done"));
  const tools = [...eventTools, tool("page", () => "word ".repeat(1200))];
  const route = { capabilities: { contextTokens: 10_000 }, maxOutputTokens: 500 };
  const { runtime, agent, model, sql } = await setUp(script, { tools, memory: remember() }, {}, route);
  const run = await runtime.run(agent, { user: "ann", kind: "event", text: "Read it all", timeZone: "Asia/Shanghai" });
  expect(run.text).toBe("Done");
  expect(JSON.stringify(model.requests.at(-1).messages)).not.toContain("Read it all");
  expect(await runtime.scheduledEvents.list()).toMatchObject([{ at: Date.parse("2099-01-31T09:00+08:00") }]);
  expect(await sql("select from $schema.memory_reflections")).toEqual([]);
});
