import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { setUp as withMemory } from "../memory/support.ts";
import { setUp } from "../support/runtime.ts";
import {
  button,
  expectAccessible,
  go,
  gone,
  intercept,
  people,
  poll,
  press,
  REFUSALS,
  say,
  sees,
  serve,
  stall,
  studio,
  visit,
} from "./support.ts";

async function chat() {
  const { runtime } = await setUp(() => "Noted");
  const { runId, conversationId } = await runtime.send({ agent: "a", user: "ann", text: "Hello" });
  await runtime.wait(runId);
  const inputs = async () =>
    (await runtime.conversations.messages(conversationId))
      .filter(({ role }) => role === "user")
      .map(({ text }) => text);
  return { runtime, path: `/chat/${conversationId}`, inputs };
}

test("a draft outlives leaving, a reload and its token, and is its writer's alone", async () => {
  const { runtime, path } = await chat();
  const tokens = { ...people(), "a+b/c==": people().ann };
  const page = await visit(`${await serve(runtime, tokens)}/#${path}?token=a+b/c==`, REFUSALS);
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  const box = page.getByLabel(/^Message /);
  await box.fill("我的订单");
  await go(page, "/inbox");
  await sees(page, "Nothing waits for you");
  await page.goBack();
  expect(await box.inputValue()).toBe("我的订单");
  await page.reload();
  expect(await box.inputValue()).toBe("我的订单");
  expect([page.url(), ...requested].join()).not.toContain("token");

  for (const [old, next, draft] of [
    ["a+b/c==", "bob", ""],
    ["bob", "ann", "我的订单"],
  ]) {
    delete tokens[old];
    await poll(page);
    await page.getByLabel(/^Token/).fill(next);
    await press(page, "Sign in");
    expect(await box.inputValue()).toBe(draft);
  }
});

test("sending again after a lost reply stores the message once, and Enter works while lists reload", async () => {
  const { runtime, path, inputs } = await chat();
  const page = await studio(runtime, path, { as: "ann", ...REFUSALS });
  const mend = await intercept(page, /^POST/, (route) => route.fetch().then(() => route.abort()));
  await say(page, "Refund 42");
  await sees(page.getByRole("alert"), "cannot be reached");
  mend();
  await page.reload();
  const box = page.getByLabel(/^Message /);
  await box.waitFor();
  await stall(page, /^GET/);
  await box.press("Enter");
  await expect.poll(() => box.inputValue()).toBe("");
  await say(page, "Refund 42");
  await expect.poll(() => box.inputValue()).toBe("");
  expect(await inputs()).toEqual(["Hello", "Refund 42", "Refund 42"]);
});

test("files are attached and saved, and Conversations are ordered by activity, searched and deleted", async () => {
  const { runtime, path } = await chat();
  await runtime.wait((await runtime.send({ agent: "a", user: "ann", text: "A later one" })).runId);
  const page = await studio(runtime, path, { as: "ann", ...REFUSALS });
  const titles = () => page.locator(".item > span").allInnerTexts();
  await expect.poll(titles).toEqual(["A later one", "Hello"]);
  await sees(page, "Noted");
  const file = { name: "订单.csv", mimeType: "text/csv", buffer: Buffer.from("id,数量\n42,1\n") };
  await page.locator("[type=file]").setInputFiles(file);
  await button(page, "Remove 订单.csv").waitFor();
  await expectAccessible(page);
  await say(page, "About the parcel");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "订单.csv")]);
  expect(await readFile(await saved.path())).toEqual(file.buffer);
  await expect.poll(titles).toEqual(["Hello", "A later one"]);

  await page.getByLabel("Search Conversations").fill("parcel");
  await expect.poll(titles).toEqual(["Hello"]);
  await press(page, "Delete");
  await press(page.getByRole("dialog"), "Delete");
  await sees(page, "No Conversation matches");
  expect(await runtime.conversations.list()).toMatchObject([{ title: "A later one" }]);
});

test("a correction outlives new memories and a conflict, and Restore checks what it replaces", async () => {
  const { runtime, memory } = await withMemory();
  const { id } = await memory.memories.add({ user: "ann", text: "Likes tea", by: "ops" });
  const current = async () => (await memory.memories.get(id)).current;
  const aliceWrites = async (text) =>
    memory.memories.correct(id, { text, baseVersionId: (await current()).id, by: "alice" });
  const page = await studio(runtime, "/memory", REFUSALS);
  await press(page, "Correct");
  await page.getByLabel("Corrected text").fill("Likes green tea");
  await memory.memories.add({ user: "bob", text: "Rides a bike", by: "ops" });
  await aliceWrites("Likes coffee");
  await sees(page, "Rides a bike");
  const conflict = page.getByRole("region", { name: "Conflict" });
  for (const text of ["alice saved version 2", "Likes coffee", "Likes green tea"]) await sees(conflict, text);
  await press(page, "Save");
  await sees(page.getByRole("alert"), "Someone changed this memory");
  await expectAccessible(page);
  await press(page, "Replace it with mine");
  await sees(page, /^Version 3/);
  expect((await current()).text).toBe("Likes green tea");

  await button(page, "Restore").last().click();
  await aliceWrites("Likes water");
  await sees(page, /^Version 4/);
  await press(page.getByRole("dialog"), "Restore");
  await sees(page.getByRole("dialog"), "Someone changed this memory");
  await press(page, "Go back");
  expect((await current()).text).toBe("Likes water");
  await page.getByLabel("Search memories").fill("WATER");
  await gone(page.getByText("Rides a bike"));
  await sees(page.locator(".item"), "Likes water");

  await go(page, "/memory/knowledge");
  await page.getByRole("link", { name: "Add knowledge" }).click();
  await page.getByLabel("Title").fill("Returns");
  await page.getByLabel("Text").fill("Within 30 days.");
  await page.reload();
  expect(await page.getByRole("searchbox").inputValue()).toBe("");
  await press(page, "Add");
  await sees(page, "Version 1");
  expect(await memory.knowledge.list()).toMatchObject([{ title: "Returns", current: { by: "ops" } }]);
});
