import { once } from "node:events";
import { createBridge, startInspector } from "@zhoutian/inspect";
import { statePath } from "@zhoutian/machines";
import { defineAgent } from "@zhoutian/runtime";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { createActor, createMachine } from "xstate";
import { onPostgres, postgresUrl } from "../cli/support.ts";
import { manual, setUp } from "../memory/support.ts";
import { calls, tool } from "../support/runtime.ts";

const SECRET = "PRIVATE-WORDS";
const soon = (read) => expect.poll(read, { timeout: 30_000 });

async function relay(options) {
  const started = await startInspector(options);
  onTestFinished(started.close);
  return started;
}

async function peer(url) {
  const socket = new WebSocket(url);
  const events = [];
  socket.on("message", (data) => events.push(JSON.parse(data)));
  await once(socket, "open");
  const actors = () =>
    events
      .filter(({ type }) => type === "@xstate.actor")
      .map((actor) => ({ ...actor, machine: JSON.parse(actor.definition).id }));
  const states = (sessionId) =>
    events
      .filter((event) => event.type === "@xstate.snapshot" && event.sessionId === sessionId)
      .map(({ snapshot }) => statePath(snapshot.value));
  return { socket, events, actors, states };
}

/** A character that calls a tool and a child, with the secret in every text. */
function character(inspect) {
  const aide = defineAgent({ name: "aide", description: "Helps", model: "main", instructions: SECRET });
  const answer = ({ input, results }) =>
    input.startsWith("fact:") && results.length === 0
      ? calls(["look", { words: SECRET }], ["delegate", { agent: "aide", task: SECRET }])
      : SECRET;
  return setUp({
    inspect,
    memory: manual(),
    roles: { answer },
    agent: { delegates: [aide], tools: [tool("look", () => SECRET)] },
  });
}

test("a peer gets valid events of all four machines, with parent links and no content", async () => {
  const { inspect, socketUrl } = await relay();
  const { events, actors, states } = await peer(socketUrl);
  const { say, cycle } = await character(inspect);
  const { runId } = await say(`fact: ${SECRET}`);
  await cycle();
  await soon(() =>
    actors().flatMap(({ machine, sessionId }) => (machine === "bigCycle" ? states(sessionId) : [])),
  ).toContain("completed");

  const bySession = new Map(actors().map((actor) => [actor.sessionId, actor]));
  const links = actors().map(({ machine, parentId }) => `${bySession.get(parentId)?.machine ?? "none"} > ${machine}`);
  expect(new Set(links)).toEqual(new Set(["none > run", "run > turn", "run > childRun", "none > bigCycle"]));
  expect(actors().map(({ name }) => name)).toContain(runId);
  for (const event of events) {
    expect(event).toMatchObject({
      type: expect.stringMatching(/^@xstate\.(actor|event|snapshot)$/),
      _version: expect.any(String),
      createdAt: expect.stringMatching(/^\d+$/),
      rootId: expect.any(String),
    });
    expect(bySession.has(event.sessionId)).toBe(true);
  }
  for (const { definition, sessionId } of bySession.values()) {
    const drawn = createMachine(JSON.parse(definition));
    for (const path of states(sessionId)) expect(drawn.getStateNodeById(`${drawn.id}.${path}`)).toBeDefined();
  }
  expect(JSON.stringify(events)).not.toContain(SECRET);
});

test("a field that is not on the allowlist stays in the process, wherever it is", async () => {
  const sent = [];
  const child = createMachine({ context: ({ input }) => input });
  const machine = createMachine({
    context: { turns: 1, text: SECRET, budget: { note: SECRET } },
    invoke: { src: child, input: { text: SECRET } },
  });
  createActor(machine, { input: { text: SECRET }, inspect: createBridge((event) => sent.push(event)).inspect })
    .start()
    .send({ type: "last", text: SECRET });
  await soon(() => sent.at(-1)).toMatchObject({ event: { type: "last" }, snapshot: { context: { turns: 1 } } });
  // A definition is the machine's source, not a Run's data.
  expect(JSON.stringify(sent.map(({ definition: _, ...rest }) => rest))).not.toContain(SECRET);
});

test("a stored Run is replayed with its child, and a late peer gets where it stood", async () => {
  const { say, runtime } = await character();
  const { runId } = await say(`fact: ${SECRET}`);
  const { socketUrl } = await relay({ load: runtime.trace });
  const { socket, events, actors, states } = await peer(socketUrl);
  socket.send(runId);
  await soon(() => states(actors()[2]?.sessionId)).toContain("completed");
  const [run, turn, child] = actors();
  expect([turn.parentId, child.parentId]).toEqual([run.sessionId, run.sessionId]);
  expect(states(run.sessionId)).toEqual((await runtime.trace(runId)).transitions.map((step) => step.run));
  expect(JSON.stringify(events)).not.toContain(SECRET);

  const late = await peer(socketUrl);
  await soon(() => late.states(run.sessionId)).toEqual(["completed"]);
  socket.send("nonsense");
  await soon(() => events.at(-1).type).toBe("replay.failed");
});

test("a peer without the token is refused, and the page does not hold it", async () => {
  const { url, socketUrl } = await relay();
  await expect(peer(socketUrl.replace(/\?.*/, ""))).rejects.toThrow("401");
  await expect(peer(`${socketUrl}x`)).rejects.toThrow("401");
  expect(await (await fetch(url)).text()).not.toContain(url.split("=")[1]);
});

test.skipIf(!postgresUrl)("serve --inspect prints a link whose relay carries the server's Runs", async () => {
  const { begin } = await onPostgres();
  const server = begin(["serve", "--port", "0", "--inspect"]);
  let stdout = "";
  server.child.stdout.on("data", (text) => {
    stdout += text;
  });
  await server.printed("Its page comes from");
  const { actors } = await peer(/inspector: (\S+)/.exec(stdout)[1].replace("http", "ws").replace("#", "?"));
  const [, url, token] = /studio: (\S+)#token=(\S+)/.exec(stdout);
  const sent = await fetch(`${url}v1/messages`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ agent: "support", text: "Hello" }),
  });
  await soon(() => actors().map(({ name }) => name)).toContain((await sent.json()).runId);
  server.child.kill("SIGTERM");
  expect((await server.ended).code).toBe(0);
});
