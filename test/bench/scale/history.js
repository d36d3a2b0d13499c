// 1,000,000 ended Runs are stored. Is W1 slower, and does anything scan them?
import { median, round, spread, sql, startProcess, storedBytes } from "../harness.js";
import { W1 } from "../workload.js";
import { startRuntime } from "../zhoutian.js";

const RUNS = Number(process.env.BENCH_RUNS ?? 1_000_000);
const TABLES = ["conversations", "runs", "messages", "turns", "model_calls", "tool_calls", "events"];

/** Copies every row of one real W1 Run under new ids, which are older than any real one and rise as real ones do. */
async function fill(url) {
  const runtime = await startRuntime(url);
  await runtime.wait((await runtime.send({ agent: "bench", text: JSON.stringify(W1) })).runId);
  await runtime.close();
  for (const table of TABLES) {
    const columns = await sql(
      url,
      `select attname, atttypid = 'uuid'::regtype as is_id from pg_attribute where attrelid = 'zhoutian.${table}'::regclass and attnum > 0 order by attnum`,
    );
    const copied = columns.map(({ attname, is_id }) =>
      is_id ? `(lpad(to_hex(n), 12, '0') || right(t.${attname}::text, 22))::uuid` : `t."${attname}"`,
    );
    await sql(
      url,
      `with t as materialized (select * from zhoutian.${table})
      insert into zhoutian.${table} select ${copied} from generate_series(1, ${RUNS}) n, lateral (select * from t where n > 0 offset 0) t`,
    );
  }
  await sql(url, "vacuum analyze");
  await sql(url, "checkpoint");
}

const scansOf = async (url) =>
  Number((await sql(url, "select sum(seq_scan) as n from pg_stat_user_tables where n_live_tup > $1", [RUNS / 2]))[0].n);

async function timeLists(url) {
  const runtime = await startRuntime(url);
  const [{ id, conversationId }] = await runtime.runs.list();
  const reads = {
    runs: () => runtime.runs.list(),
    runsOfTenant: () => runtime.as({ tenant: "default" }).runs.list({ cursor: id }),
    runsOfUser: () => runtime.as({ tenant: "default", user: "nobody" }).runs.list(),
    runsByStatus: () => runtime.runs.list({ status: "failed" }),
    runsOfAgent: () => runtime.runs.list({ agent: "nobody" }),
    runsOfKind: () => runtime.runs.list({ kind: "child" }),
    conversations: () => runtime.conversations.list(),
    messages: () => runtime.conversations.messages(conversationId),
    approvals: () => runtime.approvals.list(),
    unknownOutcomes: () => runtime.unknownOutcomes.list(),
    trace: () => runtime.trace(id),
  };
  const listMs = {};
  for (const [name, read] of Object.entries(reads)) {
    const times = [];
    for (let i = 0; i < 5; i++) times.push(-performance.now() + (await read().then(() => performance.now())));
    listMs[name] = round(median(times));
  }
  await runtime.close();
  return listMs;
}

export async function measure(cluster) {
  const [empty, full] = [await cluster.newDatabase(), await cluster.newDatabase()];
  await fill(full);
  const diskKBPerRun = round((await storedBytes(full)).disk / RUNS / 1000);
  const scansBefore = await scansOf(full);

  const drivers = await Promise.all([empty, full].map((url) => startProcess("contender.js", "zhoutian", url)));
  const rates = [[], []];
  for (let at = 0; at < 6; at++) {
    for (const i of at % 2 ? [0, 1] : [1, 0]) {
      const { runs, elapsedMs } = await drivers[i]({ workload: W1, lanes: 50, seconds: 5 });
      // The first round only warms up.
      if (at > 0) rates[i].push((runs * 1000) / elapsedMs);
    }
  }
  await Promise.all(drivers.map((driver) => driver.stop()));
  const listMs = await timeLists(full);
  const [onEmpty, onFull] = rates.map(spread);
  const sequentialScans = (await scansOf(full)) - scansBefore;
  return {
    runs: RUNS,
    onEmpty,
    onFull,
    ratio: round(onFull.median / onEmpty.median),
    sequentialScans,
    listMs,
    diskKBPerRun,
  };
}
