import { DatabaseRefused } from "@zhoutian/core";
import { type Kysely, Migrator, sql } from "kysely";
import type { Store } from "../store.ts";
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
  const applied = await appliedMigrations(store, log);
  const unknown = applied.find((name) => !(name in steps));
  if (unknown) {
    throw new DatabaseRefused({
      message: `The database has migration ${unknown}, from a newer Zhoutian; upgrade this program to open it.`,
    });
  }
  if (applied.length === Object.keys(steps).length) return;

  const migrations = Object.entries(steps).map(([name, statements]) => {
    const up = async (db: Kysely<unknown>): Promise<void> => {
      for (const statement of statements(`"${store.schema}"`)) await sql.raw(statement).execute(db);
    };
    return [name, { up }] as const;
  });
  const { error } = await new Migrator({
    db: store.db.withoutPlugins(),
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
    migrationTableSchema: store.schema,
    migrationTableName: log,
    migrationLockTableName: `${log}_lock`,
  }).migrateToLatest();
  if (error) throw error;
}
