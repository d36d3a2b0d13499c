import type { Database } from "@zhoutian/runtime";

/** Runs one statement, in which `$schema` stands for the quoted schema. */
export type Sql = <Row = Record<string, unknown>>(text: string, parameters?: ReadonlyArray<unknown>) => Promise<Row[]>;

export const sqlOn =
  (database: Database, schema: string): Sql =>
  async <Row>(text: string, parameters: ReadonlyArray<unknown> = []) => {
    const statement = text.replaceAll("$schema", () => `"${schema.replaceAll('"', '""')}"`);
    const connection = await database.connect();
    const { rows } = await connection.query(statement, parameters).finally(() => connection.release());
    return rows as Row[];
  };
