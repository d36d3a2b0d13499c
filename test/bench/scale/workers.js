// 1, 2 and 4 worker processes drain a backlog of W1, each at its concurrency limit, with a model that takes 200 ms.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { lanes, repeat, round, sql, startProcess } from "../harness.js";
import { W1 } from "../workload.js";
import { startRuntime } from "../zhoutian.js";

const CONCURRENCY = Number(process.env.BENCH_CONCURRENCY ?? 10);
const [WARM_UP_SECONDS, SECONDS] = [15, 15];

async function rateOf(cluster, count) {
  const url = await cluster.newDatabase();
  const sender = await startRuntime(url, { worker: false });
  const backlog = Math.ceil(((count * CONCURRENCY) / 0.6) * (WARM_UP_SECONDS + SECONDS + 10));
  await repeat(backlog, 50, () => sender.send({ agent: "bench", text: JSON.stringify(W1) }));
  await sender.close();

  const workers = await lanes(count, () =>
    startProcess("scale/worker.js", url, JSON.stringify({ latencyMs: 200, concurrency: CONCURRENCY })),
  );
  const completed = async () =>
    (await sql(url, "select count(*)::int as n from zhoutian.runs where status = 'completed'"))[0].n;
  const before = await sleep(WARM_UP_SECONDS * 1000).then(completed);
  const after = await sleep(SECONDS * 1000).then(completed);
  await Promise.all(workers.map((worker) => worker.stop()));
  assert.ok(after < backlog, "the backlog ran out");
  return round((after - before) / SECONDS);
}

export async function measure(cluster) {
  const runsPerSecond = {};
  for (const count of [1, 2, 4]) runsPerSecond[count] = await rateOf(cluster, count);
  return { concurrency: CONCURRENCY, runsPerSecond, atFour: round(runsPerSecond[4] / runsPerSecond[1]) };
}
