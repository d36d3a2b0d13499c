import { InvalidConfig } from "@zhoutian/core";
import pg from "pg";
import type { Database } from "./database.ts";
import { databaseError } from "./errors.ts";

const ignore = (): void => {};

export function openPostgres(url: string, maxConnections: number): Database {
  if (!URL.canParse(url)) {
    throw new InvalidConfig({
      message: "The database URL is malformed; write it as postgres://user:password@host:5432/name.",
    });
  }
  const { host, pathname } = new URL(url);
  const where = `${host}${pathname}`;
  const config: pg.PoolConfig = {
    connectionString: url,
    fallback_application_name: "zhoutian",
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
    // A connection that a network fault left hanging must not hold a commit for ever.
    query_timeout: 60_000,
    // Times and counts are all far below 2^53.
    types: { getTypeParser: (oid: number) => (oid === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(oid)) },
  };
  const pool = new pg.Pool({ ...config, max: maxConnections });
  // Unheard, the error event of a broken connection would end the process. Its queries fail by themselves.
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  return {
    kind: "postgres",
    async connect() {
      const client = await pool.connect().catch((error) => Promise.reject(databaseError(error, where)));
      let broken = false;
      return {
        query: (sql, parameters) =>
          client.query(sql, parameters as unknown[]).then(
            ({ command, rowCount, rows }) => ({ command, rowCount: rowCount ?? 0, rows }),
            (cause) => {
              const error = databaseError(cause, where);
              broken ||= error._tag === "DatabaseUnavailable";
              throw error;
            },
          ),
        release: () => client.release(broken),
      };
    },
    async listen(channel, onMessage, onLost) {
      const client = new pg.Client(config).on("error", ignore);
      try {
        await client.connect();
        await client.query(`listen ${client.escapeIdentifier(channel)}`);
      } catch (error) {
        client.end().catch(ignore);
        throw databaseError(error, where);
      }
      client.on("notification", (message) => message.channel === channel && onMessage(message.payload ?? ""));
      client.once("end", onLost);
      return { stop: () => client.off("end", onLost).end() };
    },
    close: () => pool.end(),
  };
}
