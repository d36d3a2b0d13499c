// npm run bench [-- --quick --json]: Zhoutian, DBOS, LangGraph and the bare floor, on one PostgreSQL, in alternating rounds.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { benchCluster, median, round, spread, startProcess, storedBytes } from "./harness.js";
import { W1, W2 } from "./workload.js";

const { quick, json } = parseArgs({ options: { quick: { type: "boolean" }, json: { type: "boolean" } } }).values;
const plan = quick
  ? { rounds: 3, warmUp: 4, alone: 0.6, together: 1.4 }
  : { rounds: 5, warmUp: 8, alone: 2, together: 4 };
const PEERS = ["dbos", "langgraph"];
const names = ["zhoutian", ...PEERS, "floor", ...(quick ? [] : ["zhoutian:writes", "langgraph:delta"])];

const peers = new URL("peers/", import.meta.url);
if (!existsSync(new URL("node_modules", peers)))
  execSync("npm ci --no-audit --no-fund", { cwd: peers, stdio: ["ignore", 2, 2] });

const cluster = await benchCluster({ max_connections: 200 });
const contenders = await Promise.all(
  names.map(async (name) => {
    const url = await cluster.newDatabase();
    return { name, url, drive: await startProcess("contender.js", name, url), samples: {} };
  }),
);
const note = ({ samples }, figures) => {
  for (const [name, value] of Object.entries(figures)) samples[name] = [...(samples[name] ?? []), value];
};
/** Each round starts with another contender, so that none always follows the same one. */
const inTurn = (at) => contenders.map((_, i) => contenders[(i + at) % contenders.length]);
/** The floor is only a reference, so a quick run gives it less time. */
const share = ({ name }) => (quick && name === "floor" ? 0.3 : 1);

async function measureW1(contender) {
  const together = (seconds) => contender.drive({ workload: W1, lanes: 50, seconds: seconds * share(contender) });
  const [wal, databaseCpuMs] = [await cluster.walBytes(), cluster.cpuMs()];
  const { runs, elapsedMs, cpuMs } = await together(plan.together);
  note(contender, {
    runsPerSecond: (runs * 1000) / elapsedMs,
    nodeCpuMs: cpuMs / runs,
    databaseCpuMs: (cluster.cpuMs() - databaseCpuMs) / runs,
    walKB: ((await cluster.walBytes()) - wal) / runs / 1000,
  });
  const alone = await contender.drive({ workload: W1, lanes: 1, seconds: plan.alone * share(contender) });
  note(contender, { p50AloneMs: median(alone.latenciesMs) });
}

async function measureW2(contender, steps) {
  const [stored, wal] = [await storedBytes(contender.url), await cluster.walBytes()];
  const { elapsedMs } = await contender.drive({ workload: W2(steps), lanes: 1, seconds: 0 });
  note(contender, {
    [`seconds${steps}`]: elapsedMs / 1000,
    [`walKB${steps}`]: ((await cluster.walBytes()) - wal) / 1000,
    [`storedKB${steps}`]: ((await storedBytes(contender.url)).live - stored.live) / 1000,
  });
}

for (const contender of contenders)
  await contender.drive({ workload: W1, lanes: 50, seconds: plan.warmUp * share(contender) });
for (let at = 0; at < plan.rounds; at++) for (const contender of inTurn(at)) await measureW1(contender);
const [ours] = contenders;
if (!quick) {
  for (let at = 0; at < 3; at++) {
    for (const contender of inTurn(at)) await measureW2(contender, 200);
    await measureW2(ours, 2000);
  }
}

const ofPeers = (figure) =>
  contenders.filter(({ name }) => PEERS.includes(name.split(":")[0])).map(({ samples }) => median(samples[figure]));
const own = (figure) => median(ours.samples[figure]);
const growth = (figure) => round(own(`${figure}2000`) / own(`${figure}200`));
const figures = Object.fromEntries(
  contenders.map(({ name, samples }) => [
    name,
    Object.fromEntries(Object.entries(samples).map(([figure, values]) => [figure, spread(values)])),
  ]),
);
const ratios = {
  w1: {
    throughputRatio: round(own("runsPerSecond") / Math.max(...ofPeers("runsPerSecond"))),
    latencyRatio: round(own("p50AloneMs") / Math.min(...ofPeers("p50AloneMs"))),
  },
  w2: quick
    ? undefined
    : {
        timeRatio: round(own("seconds200") / Math.min(...ofPeers("seconds200"))),
        growthTo2000: { time: growth("seconds"), bytes: growth("storedKB"), wal: growth("walKB") },
      },
};

if (json) console.log(JSON.stringify({ ...ratios, figures, machine: cluster.machine }));
else {
  const cell = (figure) => (figure ? `${figure.median} (${figure.min}-${figure.max})` : "");
  const rows = Object.keys(figures.zhoutian).map((figure) => [
    figure,
    Object.fromEntries(names.map((name) => [name, cell(figures[name][figure])])),
  ]);
  console.table(Object.fromEntries(rows));
  console.log(cluster.machine, JSON.stringify(ratios));
}
process.exit(0);
