import { InvalidConfig } from "@zhoutian/core";
import {
  CamelCasePlugin,
  CompiledQuery,
  Kysely,
  PostgresDialect,
  type PostgresPoolClient,
  type RawBuilder,
  sql,
} from "kysely";
import type { Database } from "./database/database.ts";
import type { Tables } from "./schema/tables.ts";

/** Kysely on one schema of a database, or on a transaction in it. Every store function takes one first. */
export interface Store {
  readonly db: Kysely<Tables>;
  readonly schema: string;
}

export function createStore(database: Database, schema = "zhoutian"): Store {
  if (!/^(?!pg_)[a-z][a-z0-9_]{0,62}$/.test(schema)) {
    throw new InvalidConfig({ message: `The schema name "${schema}" must be lower-case letters, digits and _.` });
  }
  // The database may be shared, so whoever opened it closes it.
  const pool = {
    connect: () => database.connect() as Promise<unknown> as Promise<PostgresPoolClient>,
    end: async () => {},
  };
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] });
  return { db: db.withSchema(schema), schema };
}

/** Every statement in it must be quick. If this process freezes, PostgreSQL ends it and frees its locks. */
export const transaction = <A>({ db, schema }: Store, body: (store: Store) => Promise<A>): Promise<A> =>
  db.transaction().execute(async (trx) => {
    await sql`set local idle_in_transaction_session_timeout = '3s'`.execute(trx);
    return body({ db: trx, schema });
  });

const placeholders = Array.from({ length: 32 }, (_, i) => `$${i + 1}`);

/** Calls one of the store's SQL functions, and gives what it returns. */
export async function call<Result = void>({ db, schema }: Store, name: string, ...args: unknown[]): Promise<Result> {
  const text = `select "${schema}".${name}(${placeholders.slice(0, args.length)}) as result`;
  const { rows } = await db.executeQuery<{ result: Result }>(CompiledQuery.raw(text, args));
  return rows[0]?.result as Result;
}

export const nowSql = ({ schema }: Store): RawBuilder<number> => sql`${sql.id(schema)}.now_ms()`;

export const databaseNow = (store: Store): Promise<number> => call(store, "now_ms");

/** Sends hints on the schema's channel. Never part of a commit: NOTIFY takes a lock on the whole cluster. */
export async function notify({ db, schema }: Store, payloads: ReadonlyArray<string>): Promise<void> {
  await db.executeQuery(CompiledQuery.raw("select pg_notify($1, p) from unnest($2::text[]) p", [schema, payloads]));
}
