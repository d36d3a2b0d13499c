import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { memoryOf } from "@zhoutian/memory";
import { openaiEmbedding } from "@zhoutian/openai";
import { createRuntime } from "@zhoutian/runtime";
import { createTestbed } from "@zhoutian/testing";
import { expect, onTestFinished, test } from "vitest";
import { newSchema } from "../support/runtime.ts";
import { by, lan, manual, roleModel, setUp, wholeOf } from "./support.ts";

test("search ranks rare words first, in English and in Chinese", async () => {
  const { memory } = await setUp();
  const texts = [
    "Likes hiking in Norway",
    "Likes coffee",
    "Likes jazz",
    "Is allergic to peanuts",
    "Owns a café in Zürich",
    "喜欢喝绿茶",
    "喜欢爬山",
    "对花生过敏",
    "养了一只猫",
    "在上海用Python工作",
    "每天早上去海边跑步",
  ];
  for (const text of texts) await memory.memories.add({ user: "ann", text, by });
  const best = async (text) => (await memory.memories.search({ user: "ann", text }))[0]?.current.text;
  const asked = [
    "Would I like a hike?",
    "PEANUT butter",
    "cafe zurich",
    "我喜欢喝什么茶？",
    "我能吃花生吗",
    "我的猫叫什么",
    "上海",
    "ｐｙｔｈｏｎ",
    "what is the",
    "tennis",
  ];
  expect(await Promise.all(asked.map(best))).toEqual([0, 3, 4, 5, 7, 8, 9, 9, -1, -1].map((i) => texts[i]));
});

test("recall keeps to its token budget, and prefers what matches to what is recent", async () => {
  const { memory, say, model } = await setUp({ memory: { recallTokens: 110 } });
  await memory.memories.add({ user: "ann", text: "Is allergic to peanuts", by });
  for (let i = 0; i < 12; i++) await memory.memories.add({ user: "ann", text: `Visited town number ${i}`, by });
  await say("Can I eat peanut soup?");
  const [recalled] = /<recalled>.*<\/recalled>/s.exec(wholeOf(model.of("answer")[0]));
  expect(recalled.length).toBeLessThanOrEqual(110 * 4.67);
  expect(recalled).toMatch(/^(?!.*number 3).*peanuts.*number 11/s);
});

test("the matching passage of a long document is recalled, for a sender without a user too, until it is corrected", async () => {
  const { memory, promptFor, runtime } = await setUp();
  const filler = Array.from({ length: 2000 }, (_, i) => `Clause ${i} is of no interest.`).join(" ");
  const { id, current } = await memory.knowledge.add({
    title: "Terms",
    text: `${filler}\r\n退货期限是三十天。\r\n${filler}`,
    by,
  });
  const prompt = await promptFor("退货期限是多久？", { user: undefined });
  expect(prompt).toContain("三十天");
  expect(prompt.length).toBeLessThan(3000);
  const { modelCalls } = await runtime.trace((await runtime.runs.list())[0].id);
  expect(modelCalls[0].context.recalled).toEqual([expect.stringMatching(`^${current.id}#\\d+$`)]);
  await memory.memories.correct(id, { text: "退货期限是七天。", baseVersionId: current.id, by });
  expect(await promptFor("退货期限是多久？")).toMatch(/^(?!.*三十天).*七天/s);
  expect(await promptFor("退货期限是多久？", { tenant: "other" })).not.toContain("七天");
});

/** An embeddings endpoint on loopback, which knows three topics. */
async function embeddingServer() {
  const topics = [/dog|puppy|狗/i, /tea|drink/i, /train|commute/i];
  const state = { down: false };
  const server = createServer(async (request, response) => {
    const { input } = await json(request);
    const data = input.map((text, index) => ({
      index,
      embedding: topics.map((topic) => (topic.test(text) ? 1 : -0.1)),
    }));
    response.writeHead(state.down ? 500 : 200, { "content-type": "application/json" }).end(JSON.stringify({ data }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const baseURL = `http://127.0.0.1:${server.address().port}/v1`;
  return Object.assign(state, { route: openaiEmbedding({ model: "topics", apiKey: "test", baseURL }) });
}

async function searchesByMeaning(database) {
  const server = await embeddingServer();
  const logs = [];
  const agents = [lan({ ...manual(), embedding: server.route })];
  const options = { database, schema: newSchema(), agents, models: { main: [roleModel()] }, pollMs: 20 };
  const runtime = await createRuntime({ ...options, log: (entry) => logs.push(entry) });
  onTestFinished(() => runtime.close());
  const memory = memoryOf(runtime);
  const found = async (text) =>
    (await memory.memories.search({ user: "ann", text })).map(({ current }) => current.text);

  await runtime.wait((await runtime.send({ agent: "lan", user: "ann", text: "fact: Has a puppy" })).runId);
  await memory.memories.add({ user: "ann", text: "Commutes from Lund", by });
  await memory.memories.add({ user: "bob", text: "Breeds dogs", by });
  await memory.settled();
  expect(await found("我的狗")).toEqual(["Has a puppy"]);
  expect((await found("A dog in Lund")).sort()).toEqual(["Commutes from Lund", "Has a puppy"]);
  expect((await memory.cycles.wait((await memory.cycles.trigger({ user: "ann", by })).id)).status).toBe("completed");

  await memory.memories.forget((await memory.memories.search({ user: "ann", text: "dog" }))[0].id, { by });
  expect(await found("dog")).toEqual([]);
  server.down = true;
  expect(await found("Lund")).toEqual(["Commutes from Lund"]);
  expect(logs).toMatchObject([{ level: "warn", message: expect.stringContaining("words alone") }]);
  await memory.memories.add({ user: "bob", text: "Drinks tea", by });
  await memory.settled();
  expect(logs.at(-1).message).toContain("could not be embedded");
  expect(await memory.users.delete({ user: "ann" })).toEqual({ conversations: 1, memories: 2 });
}

test.skipIf(!process.env.TEST_PGVECTOR_URL)(
  "with an embedding route, PostgreSQL searches by meaning as well as by words",
  () => searchesByMeaning(process.env.TEST_PGVECTOR_URL),
);

test("with an embedding route, the embedded database searches by meaning as well as by words", {
  timeout: 120_000,
}, () => {
  const folder = mkdtempSync(join(tmpdir(), "zhoutian-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return searchesByMeaning(folder);
});

test("a testbed opens its database with pgvector for an agent that needs it", { timeout: 120_000 }, async () => {
  const agents = [lan({ ...manual(), embedding: (await embeddingServer()).route })];
  const bed = await createTestbed({ agents, models: { main: [roleModel()] } });
  onTestFinished(bed.close);
  const memory = memoryOf(bed.runtime);
  await memory.memories.add({ user: "ann", text: "Has a puppy", by });
  await memory.settled();
  expect(await memory.memories.search({ user: "ann", text: "dog" })).toHaveLength(1);
});
