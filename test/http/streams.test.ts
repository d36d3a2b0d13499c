import { ModelError } from "@zhoutian/core";
import { defineAgent } from "@zhoutian/runtime";
import { scriptedModel } from "@zhoutian/testing";
import { describe, expect, test, vi } from "vitest";
import { calls, collect, gate, never, postgresUrl, tool, world } from "../support/runtime.ts";
import { apiOf, framesOf, refunding, served, shownText } from "./support.ts";

/** Two servers without workers, and a worker without a server. They share only the database. */
async function cluster(script, agentOptions = {}) {
  const agent = defineAgent({ name: "a", model: "main", instructions: "Help.", ...agentOptions });
  const place = await world({ agents: [agent] }, "postgres");
  const worker = await place.start({ models: { main: [scriptedModel(script)] } });
  const servers = [];
  for (let i = 0; i < 2; i++) servers.push(await apiOf(await place.start({ worker: false })));
  return { servers, worker };
}

const follow = (server, runId, lastId) =>
  server.call("ann", `GET /v1/runs/${runId}/events?tree=true`, undefined, lastId ? { "last-event-id": lastId } : {});

const numbered = (events) => events.flatMap(({ runId, seq }) => (seq ? `${runId} ${seq}` : [])).sort();

/** Each model call's deltas follow on from each other. */
function expectSeamless(events) {
  const lengths = {};
  for (const { modelCallId, offset, text } of events.filter(({ type }) => type === "text.delta")) {
    expect(offset).toBe(lengths[modelCallId] ?? 0);
    lengths[modelCallId] = offset + text.length;
  }
}

describe.skipIf(!postgresUrl)("two servers and a separate worker", () => {
  test("a client cut off at every event resumes on the other server with the same text", async () => {
    // The model gives a piece only once the client has the one before, so that every cut falls in a live stream.
    let heard = gate();
    async function* paced(...pieces) {
      for (const piece of pieces) {
        if (piece instanceof Error) throw piece;
        heard = gate();
        yield piece;
        await heard;
      }
    }
    const helper = defineAgent({ name: "helper", model: "main", instructions: "Assist." });
    const script = [
      { text: paced("Wr", "ong", new ModelError({ kind: "transient", message: "overloaded" })) },
      { text: paced("One ", "moment\n\n"), ...calls("look", ["delegate", { agent: "helper", task: "Help" }]) },
      { text: paced("Chi", "ld") },
      { text: paced("周天 ", "\ud83c", "\udf0d", " data: done") },
    ];
    const { servers, worker } = await cluster(script, { tools: [tool("look", () => "seen")], delegates: [helper] });
    const { runId } = await servers[0].as("ann").send({ agent: "a", text: "Go" });

    const frames = [];
    for (let turn = 0; ; turn++) {
      const response = await follow(servers[turn % 2], runId, frames.at(-1)?.id);
      if (response.status === 204) break;
      for await (const frame of framesOf(response)) {
        frames.push(frame);
        if (frame.data.type === "text.delta") heard.open();
        break;
      }
    }

    const stored = await collect(worker.events(runId, { tree: true }));
    const [, child] = await worker.runs.tree(runId);
    const expectWhole = (events) => {
      expect(shownText(events, runId)).toBe("One moment\n\n周天 🌍 data: done");
      expect(shownText(events, child.id)).toBe("Child");
      expect(numbered(events)).toEqual(numbered(stored));
      expectSeamless(events);
    };
    const events = frames.map(({ data }) => data);
    expect(events.filter(({ type }) => type === "text.delta")).toHaveLength(10);
    expectWhole(events);

    // And from each of those places again, now that the text comes from the store.
    for (const [cut, { id }] of frames.slice(0, -1).entries()) {
      const rest = await collect(framesOf(await follow(servers[cut % 2], runId, id)));
      expectWhole([...events.slice(0, cut + 1), ...rest.map(({ data }) => data)]);
    }
  });

  test("the client moves to the other server by itself when its own shuts down", async () => {
    const rest = gate();
    async function* text() {
      yield "Hello, ";
      yield await rest;
    }
    const { servers } = await cluster([{ text: text() }]);
    const [first, second] = servers;
    let target = first.url;
    const client = first.as("ann", { fetch: (url, init) => fetch(url.replace(first.url, target), init) });
    const { runId } = await client.send({ agent: "a", text: "Hi" });

    const [events, connections] = [[], []];
    function onConnection(connected) {
      connections.push(connected);
      // The first attempt to come back meets the closed server.
      if (connections.length === 3) target = second.url;
      if (connections.length === 4) rest.open("world");
    }
    for await (const event of client.events(runId, { onConnection })) {
      events.push(event);
      if (event.text === "Hello, ") first.handler.close();
    }
    expect(connections).toEqual([true, false, false, true]);
    expect(events.flatMap(({ text }) => text ?? [])).toEqual(["Hello, ", "world"]);
  });

  test("closing the tab leaves the Run going, and a stop through the other server aborts the model call", async () => {
    let signal;
    async function* text() {
      yield "Once upon";
      await never();
    }
    const { servers } = await cluster((_, context) => {
      signal = context.signal;
      return { text: text() };
    });
    const [tab, newTab] = servers.map((server) => server.as("ann"));
    const { runId, conversationId } = await tab.send({ agent: "a", text: "A story" });
    for await (const { type } of tab.events(runId)) if (type === "text.delta") break;
    await vi.waitUntil(() => servers[0].handler.openStreams() === 0, 30_000);
    expect(await newTab.runs.get(runId)).toMatchObject({ status: "running" });
    expect(signal.aborted).toBe(false);

    await newTab.cancel(runId);
    expect(await newTab.wait(runId)).toMatchObject({ status: "cancelled", reason: "user_cancelled" });
    await vi.waitUntil(() => signal.aborted, 30_000);
    const messages = await newTab.conversations.messages(conversationId);
    expect(messages.at(-1)).toMatchObject({ text: "Once upon", status: "interrupted" });
  });

  test("of approve, approve and deny in a race, one wins and the rest are told", async () => {
    const { script, agent, refunds } = refunding();
    const [one, other] = (await cluster(script, agent)).servers.map((server) => server.as("ops"));
    const race = async (round) => {
      const { runId } = await one.send({ agent: "a", text: "Refund 42" });
      await one.wait(runId);
      const [{ id }] = (await other.approvals.list({ runId })).items;
      const moves = [
        () => one.approvals.approve(id),
        () => other.approvals.approve(id),
        () => other.approvals.deny(id),
      ];
      const outcomes = await Promise.allSettled(moves.map((_, i) => moves[(i + round) % 3]()));
      const [won, ...alsoWon] = outcomes.flatMap(({ value }) => value ?? []);
      expect(alsoWon).toEqual([]);
      const told = { status: 409, code: `approval_${won.status}` };
      expect(outcomes.flatMap(({ reason }) => reason ?? [])).toMatchObject([told, told]);
      expect((await other.wait(runId)).status).toBe(won.status === "approved" ? "completed" : "cancelled");
      return won.status;
    };
    const winners = await Promise.all([0, 1, 2, 3, 4, 5].map(race));
    expect(refunds).toHaveLength(winners.filter((status) => status === "approved").length);
  });
});

describe("one server", () => {
  test("a reader that takes nothing holds nobody up, and has nothing kept for it", async () => {
    const start = gate();
    async function* text() {
      yield await start;
      for (let i = 0; i < 300; i++) yield await new Promise((resolve) => setImmediate(resolve, "word "));
    }
    const { handler, as } = await served([{ text: text() }]);
    const { runId } = await as("ann").send({ agent: "a", text: "Hi" });
    const request = new Request(`http://localhost/v1/runs/${runId}/events`, {
      headers: { authorization: "Bearer ann" },
    });
    const stalled = await handler(request);
    start.open("Start ");
    const whole = shownText(await collect(as("ann").events(runId)), runId);
    expect(whole).toHaveLength(1506);

    // A backlog would hold the pieces. What it reads now comes from the store, in one.
    const late = (await collect(framesOf(stalled))).map(({ data }) => data);
    expect(late.flatMap(({ text }) => text ?? [])).toEqual([whole]);
  });

  test("a silent stream gets heartbeats, and is closed at its limit so that its token is checked again", async () => {
    const { as, call } = await served(never, {}, { limits: { heartbeatMs: 5, streamMs: 300 } });
    const { runId } = await as("ann").send({ agent: "a", text: "Hi" });
    expect((await (await call("ann", `GET /v1/runs/${runId}/events`)).text()).match(/^:$/gm).length).toBeGreaterThan(1);
    const tokens = ["ann", "revoked"];
    await expect(collect(as(() => tokens.shift()).events(runId))).rejects.toMatchObject({ status: 401 });
  });

  test("an id that the stream never gave is refused, and a summary is never streamed as text", async () => {
    const { as, call } = await served(["First", "Second", "A summary"]);
    const ann = as("ann");
    const { runId, conversationId } = await ann.send({ agent: "a", text: "Hi" });
    await ann.wait((await ann.send({ conversationId, text: "More" })).runId);
    for (const id of ["999", "1,000000000000:1", "x"]) {
      const response = await call("ann", `GET /v1/runs/${runId}/events`, undefined, { "last-event-id": id });
      expect(await response.json()).toMatchObject({ status: 400, field: "Last-Event-ID" });
    }
    const { id } = await ann.conversations.compact(conversationId);
    const types = (await collect(ann.events(id))).map(({ type }) => type);
    expect(types).toContain("context.compacted");
    expect(types).not.toContain("text.delta");
  });
});
