import { defineAgent, defineWorkflow } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { expect, test } from "vitest";
import { calls, eventOf, setUp, startedWorld, tool } from "../support/runtime.ts";
import { button, expectAccessible, gone, press, say, sees, studio } from "./support.ts";

test("an operator finds a Conversation that wants a person, replies, hands it back and takes it again", async () => {
  const escalate = tool("escalate", (_, { assign }) => assign({ person: true, note: "订单 42 要退款" }));
  const script = ["Hello", calls("escalate"), "A colleague will answer.", "Welcome back"];
  const { runtime, agent } = await setUp(script, { tools: [escalate] });
  await runtime.run(agent, { user: "bob", text: "Just browsing" });
  const { conversationId } = await runtime.run(agent, { user: "ann", text: "I want a person" });
  await runtime.send({ conversationId, kind: "event", text: "Ask how it went", at: Date.now() + 86_400_000 });

  const page = await studio(runtime);
  await page.getByLabel("Only those with a person").check();
  await gone(page.getByText("Just browsing"));
  await page.getByRole("link", { name: /I want a person/ }).click();
  await sees(page, "订单 42 要退款");
  await runtime.run(agent, { conversationId, user: "ann", kind: "event", text: "The parcel has arrived" });
  await say(page, "I am on it", "Reply to ann as ops");
  await sees(page, "Answered by ops");
  await expectAccessible(page);

  await press(page, "Cancel");
  await press(page, "Cancel the event");
  await gone(page.getByText("Ask how it went").first());
  await press(page, "Hand back");
  await say(page, "Thanks");
  await sees(page, "Welcome back");
  await press(page, "Take over");
  await sees(page, "ops took over");
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
});

test("an operator puts a schedule, sees its Run and a skipped tick, pauses it and deletes it", async () => {
  const { runtime } = await setUp([calls("post")], { tools: [tool("post", () => "posted", { effect: "write" })] });
  const page = await studio(runtime, "/schedules", { expectedErrors: /Failed to load resource/ });
  await press(page, "New schedule");
  await page.getByLabel("Name").fill("早报");
  await page.getByLabel("Cron").fill("61 * * * *");
  await page.getByLabel("Text").fill("Post the report");
  await press(page, "Save");
  await sees(page, 'Invalid cron "61 * * * *"');
  await page.getByLabel("Cron").fill("* * * * * *");
  await press(page, "Save");
  await sees(page, "Waiting approval");
  await sees(page, "the Run before had not ended");
  await press(page, "Pause");
  await button(page, "Resume").waitFor();
  await page.getByText(/^The last \d+ ticks/).click();
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
  await press(page, "Delete");
  await press(page.getByRole("dialog"), "Delete");
  await sees(page, "No schedules yet");
});

test("a schedule's new time zone is that of its Conversations too", async () => {
  const { runtime } = await setUp([]);
  const ops = runtime.as({ tenant: "default" });
  await ops.schedules.put("早报", {
    cron: "0 8 1 1 *",
    timeZone: "Asia/Shanghai",
    send: { agent: "a", text: "Report" },
  });
  const page = await studio(runtime, "/schedules");
  await press(page, "Edit");
  await page.getByLabel("Time zone").fill("America/New_York");
  await press(page, "Save");
  await expect.poll(async () => (await ops.schedules.get("早报")).send.timeZone).toBe("America/New_York");
});

test("the waterfall shows a workflow's tool, child and sleep", async () => {
  const fetchDoc = tool("fetchDoc", () => "发票");
  const classify = defineAgent({ name: "classify", model: "main", instructions: "" });
  const invoices = defineWorkflow({
    name: "invoices",
    tools: [fetchDoc],
    delegates: [classify],
    async run(_, step) {
      await step.agent(classify, { text: await step.tool(fetchDoc, {}) });
      await step.sleep(3_600_000);
    },
  });
  const { runtime } = await startedWorld({ agents: [invoices], models: { main: [scriptedModel(["travel"])] } });
  const { runId } = await runtime.send({ agent: "invoices" });
  await eventOf(runtime, runId, ({ name }) => name === "step.sleep");

  const page = await studio(runtime, `/runs/${runId}`);
  const waterfall = page.getByRole("listbox", { name: "Waterfall" });
  for (const name of ["fetchDoc", "classify", "step.sleep"]) await sees(waterfall, name);
  await expectAccessible(page);
});
