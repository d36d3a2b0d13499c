// Rows reach the SQL functions as fields by position, between ASCII's separator characters. Users' content is stored
// as JSON, which has none of them, so nothing is escaped twice. Sent as JSON, rows cost a tenth of the throughput.
import { InvalidInput } from "@zhoutian/core";
import type { Column, Table } from "@zhoutian/core/stored";

const [NULL, ROW, FIELD] = ["\x1d", "\x1e", "\x1f"];
const SEPARATOR = new RegExp(`[${NULL}${ROW}${FIELD}]`);

/** Both ends of one list of fields, so that they cannot disagree. */
export interface Packing<Row> {
  readonly fields: ReadonlyArray<string>;
  /** Gives null when there are no rows. */
  pack(rows: ReadonlyArray<Row>): string | null;
  /** Gives SQL that reads the packed rows in `parameter` as a table. */
  unpack(parameter: string): string;
}

export const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function packField(value: unknown, column: Column<unknown, unknown>): unknown {
  if (value === null || value === undefined) return NULL;
  const stored = column.encode(value);
  if (column.printable || typeof stored !== "string" || !SEPARATOR.test(stored)) return stored;
  const message = `The name ${JSON.stringify(stored.slice(0, 256))} has a control character; remove it.`;
  throw new InvalidInput({ field: "name", message });
}

/** Packs all of a table's fields, or only those that are named. */
export function packingOf<Row>({ columns }: Table<Row, unknown>, only?: ReadonlyArray<string>): Packing<Row> {
  const fields = (only ?? Object.keys(columns)) as ReadonlyArray<keyof Row & string>;
  const chosen = fields.map((name) => ({ name, column: columns[name] }));
  // A value is often the same as in the row above, and then is not encoded again.
  function pack(rows: ReadonlyArray<Row>): string {
    const above = chosen.map((): unknown => null);
    const texts = chosen.map(() => NULL);
    const packed = new Array<string>(rows.length * chosen.length);
    let at = 0;
    for (const row of rows) {
      for (let i = 0; i < chosen.length; i++, at++) {
        const { name, column } = chosen[i] as (typeof chosen)[number];
        const value = row[name];
        if (value !== above[i]) texts[i] = `${packField(value, column)}`;
        above[i] = value;
        packed[at] = i === 0 && at > 0 ? ROW + texts[i] : (texts[i] as string);
      }
    }
    // One join copies the content only once. It leaves an empty field at the end of a row, which nothing reads.
    return packed.join(FIELD);
  }
  return {
    fields,
    pack: (rows) => (rows.length > 0 ? pack(rows) : null),
    unpack(parameter) {
      const typed = chosen.map(({ name, column }, i) => `f[${i + 1}]::${column.type} as "${snakeCase(name)}"`);
      const rows = `select string_to_array(unnest(string_to_array(${parameter}, chr(30))), chr(31), chr(29)) as f`;
      return `(select ${typed.join(", ")} from (${rows}) packed)`;
    },
  };
}
