// 100,000 Runs wait for approval. What does that cost the worker?
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { heapBytes, repeat, round, sql } from "../harness.js";
import { startRuntime, workTool } from "../zhoutian.js";

const RUNS = 100_000;
const IDLE_SECONDS = 30;

export async function measure(cluster) {
  const url = await cluster.newDatabase();
  const runtime = await startRuntime(url, { agent: { tools: [workTool({ effect: "write" })] } });
  const park = async () => {
    const { runId } = await runtime.send({ agent: "bench", text: JSON.stringify({ steps: 1, width: 1, chars: 200 }) });
    assert.equal((await runtime.wait(runId)).status, "waiting_approval");
  };
  await repeat(1000, 50, park);
  const before = await heapBytes();
  await repeat(RUNS, 100, park);
  const heapGrowthMB = round(((await heapBytes()) - before) / 1e6);

  await sql(url, "create extension pg_stat_statements; select pg_stat_statements_reset()");
  await sleep(IDLE_SECONDS * 1000);
  const [{ calls }] = await sql(
    url,
    "select sum(calls) as calls from pg_stat_statements where query !~ 'pg_stat_statements'",
  );

  const [approval] = await runtime.approvals.list({ limit: 1 });
  await runtime.approvals.approve(approval.id, { by: "bench" });
  assert.equal((await runtime.wait(approval.runId)).status, "completed");
  await runtime.close();
  return { runs: RUNS, heapGrowthMB, idleQueriesPerSecond: round(calls / IDLE_SECONDS) };
}
