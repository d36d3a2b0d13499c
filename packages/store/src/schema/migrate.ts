import { DatabaseRefused } from "@zhoutian/core";
import { sql } from "kysely";
import { type Store, transaction } from "../store.ts";
import { createFunctions } from "./001-functions.ts";
import { createTables } from "./001-tables.ts";

/** Steps in the order of their names. Each gets the quoted schema and gives its statements. Released steps never change. */
export type Migrations = Readonly<Record<string, (schema: string) => ReadonlyArray<string>>>;

export const MIGRATIONS: Migrations = {
  "001-runs": (schema) => [...createTables(schema), ...createFunctions(schema)],
};

/** The names of the steps that this database has had. `log` is the table that lists them. */
export async function appliedMigrations({ db, schema }: Store, log = "migrations"): Promise<string[]> {
  const found = await sql<{ log: string | null }>`select to_regclass(${`"${schema}".${log}`})::text as log`.execute(db);
  if (!found.rows[0]?.log) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.id(schema, log)} order by name`.execute(db);
  return rows.map((row) => row.name);
}

/** Any number of processes may call this at once: one migrates, in one transaction, and the others wait for it. */
export async function migrate(store: Store, steps: Migrations = MIGRATIONS, log = "migrations"): Promise<void> {
  const { schema } = store;
  async function pending(within: Store): Promise<[string, Migrations[string]][]> {
    const applied = await appliedMigrations(within, log);
    const unknown = applied.find((name) => !(name in steps));
    if (unknown) {
      throw new DatabaseRefused({
        message: `The database has migration ${unknown}, from a newer Zhoutian; upgrade this program to open it.`,
      });
    }
    const rest = Object.entries(steps).filter(([name]) => !applied.includes(name));
    return rest.sort(([a], [b]) => (a < b ? -1 : 1));
  }
  if ((await pending(store)).length === 0) return;

  // Kysely's Migrator takes a session's lock, which behind a transaction pooler excludes nobody and is never freed.
  await transaction(store, async (locked) => {
    const { db } = locked;
    await sql`select pg_advisory_xact_lock(hashtext('zhoutian'), hashtext(${schema}))`.execute(db);
    // "If not exists" would need the right to create schemas even when this one is there.
    const found = await sql`select from pg_namespace where nspname = ${schema}`.execute(db);
    if (found.rows.length === 0) await sql`create schema ${sql.id(schema)}`.execute(db);
    await sql`create table if not exists ${sql.id(schema, log)} (name text primary key)`.execute(db);
    for (const [name, statements] of await pending(locked)) {
      for (const statement of statements(`"${schema}"`)) await sql.raw(statement).execute(db);
      await sql`insert into ${sql.id(schema, log)} values (${name})`.execute(db);
    }
  });
}
