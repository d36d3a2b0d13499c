import { DatabaseUnavailable } from "@zhoutian/core";
import { defineAgent } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { expect, test, vi } from "vitest";
import { gate, world } from "../support/runtime.ts";

const HOUR_MS = 3_600_000;
const patient = { leaseMs: HOUR_MS };

/** Nobody polls here, so only a hint can tell one runtime of another's commit. */
async function unpolled() {
  const answer = gate();
  const agents = [defineAgent({ name: "a", model: "main", instructions: "" })];
  const place = await world({ agents, models: { main: [scriptedModel(() => answer)] }, pollMs: HOUR_MS });
  const changed = vi.fn();
  const outage = { forGreetings: 0, began: gate() };
  const connect = async () => {
    const connection = await place.database.connect();
    const query = (text, parameters) => {
      if (text.includes("pg_notify") && String(parameters).includes('"changed"')) changed();
      if (String(parameters).includes('"greeting"') && outage.forGreetings-- > 0) {
        outage.began.open();
        return Promise.reject(new DatabaseUnavailable({ message: "The connection was lost." }));
      }
      return connection.query(text, parameters);
    };
    return { query, release: () => connection.release() };
  };
  async function start(worker) {
    const heard = { probe: gate(), greeting: gate() };
    const listen = (channel, onMessage, onLost) => {
      const hear = (payload) => {
        onMessage(payload);
        for (const type in heard) if (payload.includes(`"${type}"`)) heard[type].open();
      };
      return place.database.listen(channel, hear, onLost);
    };
    return { ...(await place.start({ worker, database: { ...place.database, connect, listen } })), heard };
  }
  return { ...place, answer, changed, outage, start };
}

test("a process that is alone tells nobody of its commits", async () => {
  const { start, changed, answer, advance } = await unpolled();
  const worker = await start(patient);
  await worker.heard.probe;
  const { runId } = await worker.send({ agent: "a", text: "Hi" });
  await advance(2000);
  changed.mockClear();
  answer.open("Hello");
  await worker.wait(runId);
  await worker.close();
  expect(changed).not.toHaveBeenCalled();
});

test.each(["before", "after"])("a reader that starts %s the worker hears of its commits", async (when) => {
  const { start, answer, advance } = await unpolled();
  let reader = when === "before" ? await start(false) : undefined;
  await reader?.heard.probe;
  const worker = await start(patient);
  const { runId } = await worker.send({ agent: "a", text: "Hi" });
  await advance(2000);
  reader ??= await start(false);
  await worker.heard.greeting;
  await advance(2000);

  const waiting = reader.wait(runId);
  await reader.trace(runId);
  answer.open("Hello");
  expect((await waiting).text).toBe("Hello");
});

test("a greeting that meets an outage is sent again", async () => {
  const { start, answer, outage, advance } = await unpolled();
  const reader = await start(false);
  await reader.heard.probe;
  outage.forGreetings = 1;
  const worker = await start(patient);
  await outage.began;
  const { runId } = await worker.send({ agent: "a", text: "Hi" });
  await advance(2000);
  await worker.heard.greeting;

  const waiting = reader.wait(runId);
  await reader.trace(runId);
  answer.open("Hello");
  expect((await waiting).text).toBe("Hello");
});
