// npm run chaos [-- --short] [-- --seed N] [-- --kills N]: see docs/testing.md.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { createRuntime, openDatabase } from "@zhoutian/runtime";
import { findViolations } from "@zhoutian/testing";
import fc from "fast-check";
import { cast } from "../simulation/cast.js";
import { upTo } from "../simulation/plans.js";
import { withRoutine } from "../simulation/routine.js";
import { startLink } from "../support/link.js";
import { postgresBin, startPostgres } from "../support/postgres.js";
import { fileLedger } from "./ledger.js";
import { startFleet } from "./processes.js";
import { countTicks, startSchedules, stopSchedules } from "./schedules.js";
import { flood, NEW_TOOL, operator, patiently, sampleVisits, visit } from "./traffic.js";

const { values } = parseArgs({
  options: { short: { type: "boolean" }, seed: { type: "string", default: "1" }, kills: { type: "string" } },
});
const seed = Number(values.seed);
if (!Number.isInteger(seed)) throw new Error("--seed must be a whole number.");
const kills = Number(values.kills ?? (values.short ? 5 : 100));
if (!Number.isInteger(kills) || kills < 1) throw new Error("--kills must be a whole number above 0.");
if (!postgresBin()) throw new Error("The chaos run starts its own PostgreSQL; install it, or set TEST_POSTGRES_BIN.");

/** Traffic, the other faults and the time limit all grow with the number of kills. */
const per = (each) => Math.ceil(kills / each);
const SIZE = {
  kills,
  conversations: kills * (values.short ? 16 : 20),
  freezes: per(values.short ? 3 : 5),
  restarts: per(20),
  outages: per(15),
  halfOpens: per(10),
  floods: per(30),
  timeoutMs: values.short ? 5000 : 10_000,
  limitMs: 120_000 + 18_000 * kills,
};
const KINDS = ["freezes", "kills", "restarts", "outages", "halfOpens", "floods"];
const LEASE_MS = 2000;
const CONCURRENCY = 50;
const OUTAGE_MS = 5000;
/** Longer than the lease, and shorter than the tools' timeout: past that, only a receiver's use of the key protects. */
const FREEZE_MS = 3000;

const startedAt = performance.now();
const folder = mkdtempSync(join(tmpdir(), "zhoutian-chaos-"));
let cluster;
let fleet;
process.on("exit", () => {
  fleet?.stop();
  cluster?.remove();
  rmSync(folder, { recursive: true, force: true });
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
const late = () => performance.now() - startedAt > SIZE.limitMs;
setTimeout(SIZE.limitMs + 60_000).then(() => Promise.reject(new Error("The chaos run passed its time limit.")));

cluster = await startPostgres();
const ledger = fileLedger(join(folder, "ledger.jsonl"));
const database = await openDatabase(cluster.url);
const runtime = await createRuntime({ database, agents: withRoutine(cast({ ledger })).agents, worker: false });
const sql = (text) =>
  patiently(async () => {
    const connection = await database.connect();
    return (await connection.query(text, []).finally(connection.release)).rows;
  });
const count = async (from) => (await sql(`select count(*) from zhoutian.${from}`))[0].count;

const { timeoutMs } = SIZE;
const outagePath = join(folder, "outage");
const links = await Promise.all([1, 2, 3].map(() => startLink(cluster.url)));
const limits = { leaseMs: LEASE_MS, concurrency: CONCURRENCY };
const common = { worker: limits, retry: { backoffMs: 50 }, ledgerPath: ledger.path, outagePath, timeoutMs };
fleet = startFleet(links.map(({ url }, i) => ({ ...common, database: url, without: i === 0 ? NEW_TOOL : undefined })));

await startSchedules(runtime, sql);

const done = { ...Object.fromEntries(KINDS.map((kind) => [kind, 0])), longestFreezeMs: 0 };
const newcomersMs = [];
const accepted = [];
const underWay = [];
const operate = operator(runtime, ledger, timeoutMs);
let unresolved = 0;
let operating = true;
const operated = (async () => {
  for (; operating; await setTimeout(200)) unresolved = await patiently(operate);
})();

/** Takes a worker out of service, once another is there to go on. */
async function victim(pick) {
  while (fleet.serving.size < 2 && !late()) await setTimeout(20);
  const worker = [...fleet.serving][pick % fleet.serving.size];
  fleet.serving.delete(worker);
  return worker;
}

async function freeze(worker) {
  const frozenAt = performance.now();
  worker.signal("SIGSTOP");
  await setTimeout(FREEZE_MS);
  worker.signal("SIGCONT");
  done.longestFreezeMs = Math.max(done.longestFreezeMs, Math.round(performance.now() - frozenAt));
  done.freezes++;
  fleet.serving.add(worker);
}

async function providerOutage() {
  writeFileSync(outagePath, "");
  await setTimeout(OUTAGE_MS);
  rmSync(outagePath, { force: true });
  done.outages++;
}

async function halfOpen(worker) {
  const link = links.find(({ url }) => url === worker.config.database);
  link.halfOpen();
  done.halfOpens++;
  fleet.serving.add(worker);
  await setTimeout(5000);
  link.reap();
}

async function noisyUser() {
  newcomersMs.push(await flood(runtime, 4 * CONCURRENCY, `flood/${done.floods++}`, accepted));
}

// Each fault comes with its share of the traffic, so that it finds work in flight.
const spread = (kind, k) =>
  Array.from({ length: SIZE[kind] }, (_, i) => ({ kind, at: (i + (k + 0.5) / KINDS.length) / SIZE[kind] }));
const faults = KINDS.flatMap(spread).sort((a, b) => a.at - b.at);
const throws = fc.sample(upTo(999), { seed, numRuns: faults.length, unbiased: true });
const visits = sampleVisits(seed, SIZE.conversations);
for (const [i, { kind }] of faults.entries()) {
  if (late()) break;
  const worker = ["kills", "freezes", "halfOpens"].includes(kind) ? await victim(throws[i]) : undefined;
  for (const each of visits.splice(0, Math.ceil(visits.length / (faults.length - i)))) {
    underWay.push(visit(runtime, each, `visit/${underWay.length}`, accepted));
  }
  await setTimeout(300 + throws[i]);
  if (kind === "freezes") underWay.push(freeze(worker));
  else if (kind === "outages") underWay.push(providerOutage());
  else if (kind === "halfOpens") underWay.push(halfOpen(worker));
  else if (kind === "floods") underWay.push(noisyUser());
  else if (kind === "kills") done.kills += Number((await worker.kill()) === "SIGKILL");
  else {
    // Restarting blocks this process, which would prolong a freeze.
    await Promise.all(underWay);
    cluster.stop("immediate");
    await setTimeout(throws[i]);
    cluster.start();
    done.restarts++;
  }
  if (i % 10 === 9) console.error(`${i + 1} of ${faults.length} faults, ${accepted.length} inputs accepted`);
}

await Promise.all(underWay);
const stuckSchedules = await stopSchedules(runtime, sql, late);
const unfinished = () => count("runs where ended_at is null");
while (!late() && (await unfinished()) + unresolved > 0) await setTimeout(500);
operating = false;
await operated;
await fleet.stop();

const ticks = await countTicks(sql);
const effects = ledger.lines();
const violations = await findViolations({ database, executions: effects, accepted });
const of = (kind) => violations.filter((violation) => violation.kind === kind).length;
const keys = new Set(effects.map(({ idempotencyKey }) => idempotencyKey));
const succeeded = await sql("select id from zhoutian.tool_calls where effect = 'write' and status = 'succeeded'");
const named = ["lost_input", "repeated_write", "stuck_run", "invalid_history"];
const tally = async (select) => (await sql(select)).map((row) => Object.values(row).reverse().join(" ")).join(", ");

const figures = {
  machine: `${cpus().length} cores, Node ${process.versions.node}, PostgreSQL ${(await sql("show server_version"))[0].server_version}`,
  seed,
  seconds: Math.round((performance.now() - startedAt) / 1000),
  "inputs accepted": accepted.length,
  "root Runs": await count("runs where parent_id is null"),
  "child Runs": await count("runs where parent_id is not null"),
  workflows: await count("runs where agent = 'routine'"),
  ticks: `${ticks.sent} sent, ${ticks.skipped} skipped`,
  SIGKILLs: done.kills,
  SIGSTOPs: `${done.freezes} (${FREEZE_MS} to ${done.longestFreezeMs} ms; lease ${LEASE_MS} ms, tool timeout ${timeoutMs} ms)`,
  "database crashes": done.restarts,
  "provider outages": `${done.outages} of ${OUTAGE_MS} ms, with ${await count("model_calls where status = 'failed'")} failed attempts`,
  "half-open links": done.halfOpens,
  "noisy users": `${done.floods} (a newcomer then started in ${newcomersMs.join(", ")} ms)`,
  "takeovers in mid-call": await count("events where facts like '%run.recovered%'"),
  "effects in the ledger": effects.length,
  "writes once in doubt": await count("tool_calls where doubt is not null"),
  "their receipts": await tally(`select source, count(*) from zhoutian.receipts r
    join zhoutian.tool_calls c on c.id = r.tool_call_id where doubt is not null group by 1 order by 2 desc`),
  endings: await tally("select coalesce(reason, 'unfinished'), count(*) from zhoutian.runs group by 1 order by 2 desc"),
};
const mustBeZero = {
  "lost inputs": of("lost_input"),
  "repeated effects": Math.max(effects.length - keys.size, of("repeated_write")),
  "lost ticks": ticks.lost + stuckSchedules,
  "doubled ticks": ticks.doubled,
  "stuck Runs": Math.max(await unfinished(), of("stuck_run")),
  "invalid histories": of("invalid_history") + (await count("runs where detail like '%history is invalid%'")),
  "successes with no effect": succeeded.filter(({ id }) => !keys.has(`tc_${id}`)).length,
  // No plan fails by itself, so whatever failed a Run was one of the faults.
  "failed for a passing cause": await count("runs where status = 'failed'"),
  "refusals of the new tool": await count(`tool_calls c join zhoutian.runs r on r.id = c.run_id
    where c.name = '${NEW_TOOL}' and c.policy_reason like '%no tool named%' and r.spec like '%"tool:${NEW_TOOL}"%'`),
  "other violations": violations.filter(({ kind }) => !named.includes(kind)).length,
  "internal errors": fleet.faults.length + (await count("runs where reason = 'internal_error'")),
  "faults not made in time": KINDS.reduce((left, kind) => left - done[kind], faults.length),
};
for (const [name, value] of Object.entries({ ...figures, ...mustBeZero })) console.log(`${name.padEnd(28)}${value}`);
for (const fault of [...violations.map(({ message }) => message), ...fleet.faults].slice(0, 20)) console.error(fault);
for (const run of await sql(`select id, reason, stage, detail, ended_at - created_at as ms,
  (select json_agg(started_at - r.created_at order by started_at) from zhoutian.model_calls where run_id = r.id) as attempts
  from zhoutian.runs r where status = 'failed' limit 20`)) {
  console.error(JSON.stringify(run));
}
await runtime.close();
await database.close();
process.exit(Object.values(mustBeZero).some((value) => value > 0) ? 1 : 0);
