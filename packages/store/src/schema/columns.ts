/** How one field is kept in one column. */
export interface Column<Value, Stored> {
  encode(value: Value): Stored;
  decode(stored: Stored): Value;
  /** What it stores is a JSON text. */
  readonly holdsJson?: boolean;
}

/** An id as its column holds it: the prefix follows from the column. */
export const uuidOf = (id: string): string => id.slice(-36);

const same = <A>(value: A): A => value;

export const plain = <Value>(): Column<Value, Value> => ({ encode: same, decode: same });

export const id = (prefix: string): Column<string, string> => ({
  encode: uuidOf,
  decode: (uuid) => `${prefix}_${uuid}`,
});

/**
 * JSON in a `text` column, for anything that a user, a model or a tool wrote. Its escapes carry NUL and lone
 * surrogates, which `text` and `jsonb` would refuse or alter. No query looks inside.
 */
export const opaque = <Value>(): Column<Value, string> => ({
  encode: (value) => JSON.stringify(value),
  decode: (stored) => JSON.parse(stored),
  holdsJson: true,
});

export const nullable = <Value, Stored>(column: Column<Value, Stored>): Column<Value | null, Stored | null> => ({
  encode: (value) => (value === null ? null : column.encode(value)),
  decode: (stored) => (stored === null ? null : column.decode(stored)),
  holdsJson: column.holdsJson,
});

export const text = plain<string>();
export const number = plain<number>();
export const maybeText = plain<string | null>();
export const maybeNumber = plain<number | null>();
/** Like `maybeText`, for words that are not the runtime's own. */
export const maybeWords = nullable(opaque<string>());

/** Most strings here are ids and single words, and this test costs a third of a `JSON.stringify`. */
const NEEDS_NO_ESCAPE = /^[\w.-]*$/;

/**
 * PostgreSQL fills a text column from a nested object or array with its very characters, so such JSON need not be
 * escaped a second time. But it parses what is nested, and would refuse the escape for NUL or a lone surrogate.
 */
const nestsAsItIs = (json: string): boolean => (json[0] === "{" || json[0] === "[") && !json.includes("\\u");

/** Adds a row to the pieces of a JSON text. */
export type RowWriter<Row> = (row: Row, pieces: unknown[]) => void;

/** Rows as a JSON array, for a SQL function. Null when there are none. */
export function jsonArray<Row>(write: RowWriter<Row>, rows: ReadonlyArray<Row>): string | null {
  if (rows.length === 0) return null;
  const pieces: unknown[] = [];
  for (const row of rows) {
    pieces.push(pieces.length > 0 ? "," : "[");
    write(row, pieces);
  }
  pieces.push("]");
  return pieces.join("");
}

type Columns = Record<string, Column<unknown, unknown>>;

export interface Table<Row, Stored> {
  /** For Kysely, which spells the column names. */
  encode(row: Row): Stored;
  decode(stored: Stored): Row;
  /** For a SQL function: gives a writer of these fields (default all) as JSON, without nulls. */
  json(fields?: ReadonlyArray<keyof Row>): RowWriter<Row>;
}

export type RowOf<T> = T extends Table<infer Row, infer _> ? Row : never;
export type StoredOf<T> = T extends Table<infer _, infer Stored> ? Stored : never;

export function table<C extends Columns>(
  columns: C,
): Table<{ readonly [K in keyof C]: ReturnType<C[K]["decode"]> }, { [K in keyof C]: ReturnType<C[K]["encode"]> }> {
  const fields = Object.entries(columns).map(([name, column]) => ({
    name,
    column,
    sqlName: name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
  }));
  const convert = (way: "encode" | "decode") => (from: Record<string, unknown>) => {
    const to: Record<string, unknown> = {};
    for (const { name, column } of fields) to[name] = column[way](from[name]);
    return to as never;
  };
  return {
    encode: convert("encode"),
    decode: convert("decode"),
    // Every commit passes through here, and building objects only to stringify them took twice as long.
    json(names) {
      const chosen = fields.filter(({ name }) => names?.includes(name) ?? true);
      const writers = chosen.map(({ name, column, sqlName }) => ({ name, column, key: `,"${sqlName}":` }));
      return (row, pieces) => {
        const start = pieces.length;
        for (const { name, column, key } of writers) {
          const value = row[name];
          if (value === null || value === undefined) continue;
          const stored = column.encode(value);
          if (typeof stored !== "string" || (column.holdsJson && nestsAsItIs(stored))) pieces.push(key, stored);
          else if (NEEDS_NO_ESCAPE.test(stored)) pieces.push(key, '"', stored, '"');
          else pieces.push(key, JSON.stringify(stored));
        }
        pieces[start] = `{${String(pieces[start]).slice(1)}`;
        pieces.push("}");
      };
    },
  };
}
