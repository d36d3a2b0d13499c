// Holds 1,000 clients, each an end user streaming a Run of their own through `zhoutian serve`, on its own PostgreSQL.
// node test/bench/streams.js [--clients 1000] [--seconds 30] [--rate 5] [--layout together|apart]
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { loadavg } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createClient } from "@zhoutian/client";
import { benchCluster, lanes, median, quantile, round } from "./harness.js";

const { values } = parseArgs({
  options: {
    clients: { type: "string", default: "1000" },
    seconds: { type: "string", default: "30" },
    rate: { type: "string", default: "5" },
    layout: { type: "string", multiple: true, default: ["together", "apart"] },
  },
});
const [clients, seconds, rate] = [values.clients, values.seconds, values.rate].map(Number);
if (!(clients <= 5000 && seconds <= 600 && rate <= 100))
  throw new Error("At most 5000 clients, 600 s and 100 a second.");
const ROUNDS = 3;
const pieces = Math.ceil((seconds * rate) / ROUNDS);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const nowMs = () => Number(process.hrtime.bigint()) / 1e6;

const cluster = await benchCluster();
process.on("SIGTERM", () => process.exit(143));

async function start(database, ...args) {
  const env = { DATABASE_URL: database, BENCH: JSON.stringify({ clients, pieces, rate, rounds: ROUNDS }) };
  const command = [here("../../apps/server/bin/zhoutian.js"), ...args, "--config", here("streams.config.js")];
  const child = spawn(process.execPath, ["--expose-gc", ...command], {
    env,
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  process.on("exit", () => child.kill("SIGKILL"));
  const [line] = await once(createInterface(child.stdout), "line");
  return { name: args[0], child, samples: [], url: /http:\S+/.exec(line)?.[0] };
}

/** Memory is read between rounds, with every stream open, so that the collection it forces delays no word. */
const sample = (processes) =>
  Promise.all(
    processes.map(async ({ child, samples }) =>
      samples.push((await once(child.send("sample") && child, "message"))[0]),
    ),
  );

const costOf = (samples, deltas) => ({
  liveHeapMb: samples.map(({ heapUsed }) => round(heapUsed / 2 ** 20)),
  residentMb: samples.map(({ rss }) => round(rss / 2 ** 20)),
  cpuMicrosPerDelta: round(samples.slice(1).reduce((sum, { cpuMicros }) => sum + cpuMicros, 0) / deltas),
});

async function measure(layout) {
  const database = await cluster.newDatabase();
  const server = await start(database, "serve", "--port", "0", ...(layout === "apart" ? ["--no-worker"] : []));
  const processes = layout === "apart" ? [server, await start(database, "worker")] : [server];
  const delaysMs = [];
  const faults = { lostEvents: 0, wrongTexts: 0, reconnections: 0 };
  const [loadBefore, startedAt] = [loadavg()[0], nowMs()];
  const progress = new EventEmitter();
  let arrivals = 0;
  const arrive = () => ++arrivals % clients === 0 && progress.emit("all");

  async function listen(client, runId) {
    let [seq, next, rest, last] = [0, 0, "", undefined];
    const onConnection = (connected) => connected || faults.reconnections++;
    for await (const event of client.events(runId, { onConnection })) {
      const arrivedAt = nowMs();
      last = event.type;
      if (event.seq && event.seq !== ++seq) faults.lostEvents++;
      if (event.type === "model.request.started") arrive();
      if (event.type !== "text.delta") continue;
      const words = (rest + event.text).split(" ");
      rest = words.pop();
      for (const [index, madeAt] of words.map((word) => word.split("@").map(Number))) {
        if (index !== next++) faults.wrongTexts++;
        delaysMs.push(arrivedAt - madeAt);
        if (next % pieces === 0) arrive();
      }
    }
    if (last !== "run.completed") faults.lostEvents++;
    if (next !== pieces * ROUNDS) faults.wrongTexts++;
  }

  const listening = [];
  let everyone = once(progress, "all");
  let users = 0;
  await lanes(20, async () => {
    while (users < clients) {
      const client = createClient({ url: server.url, token: `user-${users++}` });
      listening.push(listen(client, (await client.send({ agent: "talker", text: "Talk" })).runId));
    }
  });
  await everyone;
  const setUpSeconds = round((nowMs() - startedAt) / 1000);
  // The models begin a round, and after the last one end, when every client has all that came before.
  for (let done = 0; done <= ROUNDS; done++) {
    await everyone;
    await sample(processes);
    everyone = once(progress, "all");
    processes.at(-1).child.send("go");
  }
  await Promise.all(listening);

  const delayMs = { p50: median(delaysMs), p99: quantile(delaysMs, 0.99), max: quantile(delaysMs, 1) };
  for (const { child } of processes) await once(child.kill() && child, "exit");
  return {
    layout,
    setUpSeconds,
    deltas: delaysMs.length,
    ...faults,
    delayMs: Object.fromEntries(Object.entries(delayMs).map(([name, value]) => [name, round(value)])),
    ...Object.fromEntries(processes.map(({ name, samples }) => [name, costOf(samples, delaysMs.length)])),
    load: { before: loadBefore, after: loadavg()[0] },
  };
}

const giveUp = () => process.exit(console.error("The benchmark took too long.") ?? 1);
setTimeout(giveUp, values.layout.length * (seconds + 300) * 1000).unref();

console.log(JSON.stringify({ machine: cluster.machine, clients, seconds, deltasPerSecondEach: rate }));
let met = true;
for (const layout of values.layout) {
  const result = await measure(layout);
  console.log(JSON.stringify(result));
  met &&= result.lostEvents + result.wrongTexts === 0 && result.delayMs.p99 < 100;
}
process.exit(met ? 0 : 1);
