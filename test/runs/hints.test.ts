import { defineAgent } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { expect, test, vi } from "vitest";
import { gate, world } from "../support/runtime.ts";

const HOUR_MS = 3_600_000;

/** Nobody polls here, so only a hint can tell one runtime of another's commit. `sent` gathers the hints' types. */
async function unpolled() {
  const answer = gate();
  const agents = [defineAgent({ name: "a", model: "main", instructions: "" })];
  const place = await world({ agents, models: { main: [scriptedModel(() => answer)] }, pollMs: HOUR_MS });
  const sent = [];
  const connect = async () => {
    const connection = await place.database.connect();
    return {
      release: () => connection.release(),
      async query(text, parameters) {
        const result = await connection.query(text, parameters);
        if (text.includes("pg_notify")) sent.push(...String(parameters[1]).match(/(?<="type":")\w+/g));
        return result;
      },
    };
  };
  const start = (worker) => place.start({ worker, database: { ...place.database, connect } });
  return { ...place, answer, sent, start };
}

const patient = { leaseMs: HOUR_MS };

test("a process that is alone tells nobody of its commits", async () => {
  const { start, sent, answer, advance } = await unpolled();
  const worker = await start(patient);
  await vi.waitUntil(() => sent.includes("probe"));
  const { runId } = await worker.send({ agent: "a", text: "Hi" });
  await advance(2000);
  sent.length = 0;
  answer.open("Hello");
  await worker.wait(runId);
  await worker.close();
  expect(sent).not.toContain("changed");
});

test.each(["before", "after"])("a reader that starts %s the worker hears of its commits", async (when) => {
  const { start, sent, answer, advance } = await unpolled();
  let reader = when === "before" ? await start(false) : undefined;
  if (reader) await vi.waitUntil(() => sent.includes("probe"));
  const worker = await start(patient);
  const { runId } = await worker.send({ agent: "a", text: "Hi" });
  await advance(2000);
  reader ??= await start(false);
  await vi.waitUntil(() => sent.includes("greeting"));
  await advance(2000);
  sent.length = 0;

  const waiting = reader.wait(runId);
  await reader.trace(runId);
  answer.open("Hello");
  expect((await waiting).text).toBe("Hello");
  await vi.waitUntil(() => sent.includes("changed"));
});
