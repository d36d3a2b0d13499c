import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { startPostgres } from "../support/postgres.js";

export const quantile = (values, q) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * q))];
export const median = (values) => quantile(values, 0.5);
export const round = (value) => Number(value.toPrecision(3));
export const spread = (values) => ({
  median: round(median(values)),
  min: round(Math.min(...values)),
  max: round(Math.max(...values)),
});
export const lanes = (count, lane) => Promise.all(Array.from({ length: count }, (_, i) => lane(i)));

export async function sql(url, text, parameters) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  return (await client.query(text, parameters).finally(() => client.end())).rows;
}

function cpuTicks(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8")
      .split(") ")[1]
      .split(" ")
      .slice(11, 15)
      .reduce((sum, n) => sum + Number(n), 0);
  } catch {
    // It has just ended, and its time now counts as its parent's.
    return 0;
  }
}

/** A cluster of its own on PostgreSQL's defaults, fsync included. It is removed when the process exits. */
export async function benchCluster(settings) {
  const cluster = await startPostgres(settings);
  process.on("exit", () => cluster.remove());
  process.on("SIGINT", () => process.exit(130));
  const [{ version, fsync, pid }] = await sql(
    cluster.url,
    `select current_setting('server_version') as version, current_setting('fsync') as fsync,
      split_part(pg_read_file('postmaster.pid'), E'\\n', 1) as pid`,
  );
  let databases = 0;
  return {
    machine: {
      cpu: cpus()[0].model,
      cores: cpus().length,
      node: process.version,
      postgres: version,
      fsync,
      loadBefore: loadavg()[0],
    },
    async newDatabase() {
      const name = `bench_${databases++}`;
      await sql(cluster.url, `create database ${name}`);
      return cluster.url.replace(/postgres$/, name);
    },
    walBytes: async () => Number((await sql(cluster.url, "select pg_current_wal_insert_lsn() - '0/0' as n"))[0].n),
    /** Of the server and its backends, living and ended. NaN without Linux's /proc. */
    cpuMs() {
      const children = `/proc/${pid}/task/${pid}/children`;
      if (!existsSync(children)) return Number.NaN;
      return 10 * [pid, ...readFileSync(children, "utf8").trim().split(" ")].reduce((sum, id) => sum + cpuTicks(id), 0);
    },
  };
}

/** `live` is the size of every column of every row; `disk` adds row headers, indexes and free space. */
export async function storedBytes(url) {
  const tables = await sql(
    url,
    `select relid::regclass::text as name, pg_total_relation_size(relid) as disk,
      (select string_agg(format('coalesce(pg_column_size(%I), 0)', attname), '+') from pg_attribute
        where attrelid = relid and attnum > 0 and not attisdropped) as row_size
    from pg_stat_user_tables`,
  );
  const sums = tables.map(({ name, row_size }) => `(select coalesce(sum(${row_size}), 0) from ${name})`);
  const [{ live }] = await sql(url, `select ${sums.join("+")} as live`);
  return { live: Number(live), disk: tables.reduce((sum, { disk }) => sum + Number(disk), 0) };
}

/** Starts a script of this folder, and gives a function that sends it an order and returns its reply. */
export async function startProcess(script, ...args) {
  const env = { ...process.env, LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false", OTEL_SDK_DISABLED: "true" };
  const child = fork(new URL(script, import.meta.url), args, { env, stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const died = once(child, "exit").then(([code]) =>
    Promise.reject(new Error(`${script} ${args[0]} exited with ${code}`)),
  );
  const reply = async () => (await Promise.race([once(child, "message"), died]))[0];
  const kill = () => child.kill("SIGKILL");
  process.prependListener("exit", kill);
  child.once("exit", () => process.off("exit", kill));
  await reply();
  const ask = (order) => child.send(order) && reply();
  return Object.assign(ask, { stop: () => kill() && died.catch(() => {}) });
}

/** Needs node --expose-gc. */
export async function heapBytes() {
  for (let i = 0; i < 3; i++) await sleep(200, globalThis.gc());
  return process.memoryUsage().heapUsed;
}

/** Does `task` `count` times, `width` at once. */
export async function repeat(count, width, task) {
  let next = 0;
  await lanes(width, async () => {
    while (next < count) await task(next++);
  });
}
