import { type Packer, packField, packFields } from "./packing.ts";

/** How one field is kept in one column. */
export interface Column<Value, Stored> {
  encode(value: Value): Stored;
  decode(stored: Stored): Value;
  /** What it stores is an id or JSON, and so has none of the separators of a packed row. */
  readonly printable?: boolean;
}

/** An id as its column holds it: the prefix follows from the column. */
export const uuidOf = (id: string): string => id.slice(-36);

const same = <A>(value: A): A => value;

export const plain = <Value>(): Column<Value, Value> => ({ encode: same, decode: same });

export const id = (prefix: string): Column<string, string> => ({
  encode: uuidOf,
  decode: (uuid) => `${prefix}_${uuid}`,
  printable: true,
});

/**
 * JSON in a `text` column, for anything that a user, a model or a tool wrote. Its escapes carry NUL and lone
 * surrogates, which `text` and `jsonb` would refuse or alter. No query looks inside.
 */
export const opaque = <Value>(): Column<Value, string> => ({
  encode: (value) => JSON.stringify(value),
  decode: (stored) => JSON.parse(stored),
  printable: true,
});

export const nullable = <Value, Stored>(column: Column<Value, Stored>): Column<Value | null, Stored | null> => ({
  encode: (value) => (value === null ? null : column.encode(value)),
  decode: (stored) => (stored === null ? null : column.decode(stored)),
  printable: column.printable,
});

export const text = plain<string>();
export const number = plain<number>();
export const maybeText = plain<string | null>();
export const maybeNumber = plain<number | null>();
/** Like `maybeText`, for words that are not the runtime's own. */
export const maybeWords = nullable(opaque<string>());

type Columns = Record<string, Column<unknown, unknown>>;

export interface Table<Row, Stored> {
  readonly fields: ReadonlyArray<string>;
  /** For Kysely, which spells the column names. */
  encode(row: Row): Stored;
  decode(stored: Stored): Row;
  /** For a SQL function: gives a writer of these fields, in this order. The default is all, in the table's order. */
  packer(names?: ReadonlyArray<keyof Row>): Packer<Row>;
}

export type RowOf<T> = T extends Table<infer Row, infer _> ? Row : never;
export type StoredOf<T> = T extends Table<infer _, infer Stored> ? Stored : never;

export function table<C extends Columns>(
  columns: C,
): Table<{ readonly [K in keyof C]: ReturnType<C[K]["decode"]> }, { [K in keyof C]: ReturnType<C[K]["encode"]> }> {
  const fields = Object.entries(columns).map(([name, column]) => ({ name, column }));
  const convert = (way: "encode" | "decode") => (from: Record<string, unknown>) => {
    const to: Record<string, unknown> = {};
    for (const { name, column } of fields) to[name] = column[way](from[name]);
    return to as never;
  };
  return {
    fields: Object.keys(columns),
    encode: convert("encode"),
    decode: convert("decode"),
    packer(names) {
      const chosen = names ? names.flatMap((wanted) => fields.filter(({ name }) => name === wanted)) : fields;
      return (row) => packFields(chosen.map(({ name, column }) => packField(row[name], column)));
    },
  };
}
