import { existsSync } from "node:fs";
import pg from "pg";
import { pgbouncerPath } from "./pgbouncer.js";
import { postgresBin, startPostgres } from "./postgres.js";

function missing(what, tests) {
  if (process.env.CI) throw new Error(`CI skips nothing, but ${what}.`);
  console.warn(`Skipping ${tests}: ${what}.`);
}

async function ownCluster() {
  if (process.env.TEST_DATABASE_URL) return undefined;
  if (!postgresBin()) return missing("PostgreSQL is not installed and TEST_DATABASE_URL is unset", "PostgreSQL tests");
  const cluster = await startPostgres({ fsync: "off", max_connections: 300 });
  process.env.TEST_DATABASE_URL = cluster.url;
  return cluster;
}

async function hasPgvector(connectionString) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  const found = client.query("select from pg_available_extensions where name = 'vector'");
  return (await found.finally(() => client.end())).rowCount > 0;
}

export default async function setup() {
  // No test may reach a real provider, or a database that it did not ask for.
  for (const name of Object.keys(process.env)) {
    if (/^(ANTHROPIC_|OPENAI_|ZHOUTIAN_|OTEL_|DATABASE_URL$)/.test(name)) delete process.env[name];
  }
  if (!existsSync(new URL("../../../shared/recordings", import.meta.url))) {
    missing("../shared/recordings is not there", "the replays of recorded provider streams");
  }
  if (!pgbouncerPath()) missing("PgBouncer is not installed", "the tests behind a transaction pooler");
  if (process.env.TEST_DATABASE_URL && !postgresBin()) {
    missing("PostgreSQL's server programs are not installed", "the tests that restart a database");
  }
  const clusters = [await ownCluster()];
  const remove = () => {
    for (const cluster of clusters) cluster?.remove();
  };
  const { TEST_DATABASE_URL: url, TEST_PGVECTOR_BIN: vectorBin } = process.env;
  if (url && (await hasPgvector(url))) process.env.TEST_PGVECTOR_URL = url;
  else if (vectorBin) {
    clusters.push(await startPostgres({ fsync: "off" }, vectorBin));
    process.env.TEST_PGVECTOR_URL = clusters.at(-1).url;
  } else {
    if (process.env.CI) remove();
    missing("no PostgreSQL with pgvector was found (see TEST_PGVECTOR_BIN)", "vector search on PostgreSQL");
  }
  return remove;
}
