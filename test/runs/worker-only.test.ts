import { defineAgent } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { expect, test } from "vitest";
import { calls, tool, world } from "../support/runtime.ts";

const pay = tool("pay", () => "paid", { effect: "write" });
const agents = [defineAgent({ name: "a", model: "main", instructions: "Help.", tools: [pay] })];
const modelsOf = (provider, script) => ({ main: [scriptedModel(script, { provider })] });

test("a worker narrowed to a Conversation passes over older Runs of others", async () => {
  const { start } = await world({ agents, models: modelsOf("one", () => "Done") });
  const sender = await start({ worker: false });
  const other = await sender.send({ agent: "a", text: "first" });
  const mine = await sender.send({ agent: "a", text: "second" });
  await start({ worker: { only: { conversationIds: () => [mine.conversationId] } } });
  expect((await sender.wait(mine.runId)).status).toBe("completed");
  expect((await sender.runs.get(other.runId)).status).toBe("queued");
});

test("a worker narrowed to a provider leaves a Run that another provider began", async () => {
  const { start } = await world({ agents });
  const first = await start({ models: modelsOf("real", [calls("pay")]) });
  const { runId } = await first.send({ agent: "a", text: "Pay" });
  await first.wait(runId);
  await first.close();

  const sender = await start({ worker: false });
  await sender.approvals.approve((await sender.approvals.list({ runId }))[0].id, { by: "ops" });
  const later = await sender.send({ agent: "a", text: "Hello" });
  await start({ models: modelsOf("toy", () => "toy"), worker: { only: { providers: ["toy"] } } });
  expect((await sender.wait(later.runId)).text).toBe("toy");
  expect((await sender.runs.get(runId)).status).toBe("waiting_approval");

  await start({ models: modelsOf("real", ["real"]) });
  expect((await sender.wait(runId)).text).toBe("real");
});
