import { InvalidInput } from "@zhoutian/core";
import type { Column } from "./columns.ts";

// How rows reach the SQL functions: fields by position, between ASCII's separator characters. Users' content is stored
// as JSON, which has none of them, so nothing is escaped twice. Sent as JSON, rows cost a tenth of the throughput.

const [NULL, ROW, FIELD] = ["\x1d", "\x1e", "\x1f"];
const SEPARATOR = new RegExp(`[${NULL}${ROW}${FIELD}]`);

export type Packer<Row> = (row: Row) => string;

export function packField(value: unknown, column: Column<unknown, unknown>): unknown {
  if (value === null || value === undefined) return NULL;
  const stored = column.encode(value);
  if (column.printable || typeof stored !== "string" || !SEPARATOR.test(stored)) return stored;
  const message = `The name ${JSON.stringify(stored.slice(0, 256))} has a control character; remove it.`;
  throw new InvalidInput({ field: "name", message });
}

export const packFields = (fields: ReadonlyArray<unknown>): string => fields.join(FIELD);

/** Null when there are none. */
export const packRows = <Row>(packer: Packer<Row>, rows: ReadonlyArray<Row>): string | null =>
  rows.length > 0 ? rows.map(packer).join(ROW) : null;

/** SQL that reads packed rows as a table. Each of `columns` starts with a name and a type, as in `create table`. */
export function unpacked(parameter: string, columns: string): string {
  const typed = columns.split(",").map((column, i) => {
    const [name, type] = column.trim().split(" ");
    return `f[${i + 1}]::${type} as ${name}`;
  });
  const rows = `select string_to_array(unnest(string_to_array(${parameter}, chr(30))), chr(31), chr(29)) as f`;
  return `(select ${typed.join(", ")} from (${rows}) packed)`;
}
