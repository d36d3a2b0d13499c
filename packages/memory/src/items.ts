import { estimateTokens, type MemoryKind } from "@zhoutian/core";
import type { TurnRow } from "@zhoutian/core/stored";
import { oneOf, type Store, uuidOf } from "@zhoutian/store";
import { type RawBuilder, sql } from "kysely";
import { dayOf } from "./days.ts";
import { type Holder, holderOf, shelfOf } from "./store/owner.ts";
import { passagesOf } from "./store/passages.ts";

// Every memory and document that reaches a prompt is read here: from a stored version, and only from the shelves that
// the caller names. A shelf is the key of one tenant, agent and end user.

/** A version, or one passage of a document's version. */
export interface Item {
  /** The version's id, and `#3` for a document's third passage. */
  readonly reference: string;
  readonly versionId: string;
  readonly memoryId: string;
  readonly kind: MemoryKind;
  readonly title: string | null;
  readonly text: string;
  readonly createdAt: number;
  readonly heldFrom: number;
  readonly timeZone: string | null;
  /** What was true before it, the latest first. */
  readonly earlier: ReadonlyArray<{ readonly text: string; readonly from: number; readonly until: number }>;
}

type Stored = Omit<Item, "reference" | "earlier"> & {
  readonly passage: number | null;
  readonly earlier: Item["earlier"] | null;
};

async function read<More = object>(store: Store, statement: RawBuilder<Stored>): Promise<(Item & More)[]> {
  return (await statement.execute(store.db)).rows.map(
    ({ passage, versionId, memoryId, title, text, earlier, ...row }) => ({
      ...row,
      reference: row.kind === "knowledge" ? `mv_${versionId}#${passage}` : `mv_${versionId}`,
      versionId: `mv_${versionId}`,
      memoryId: `mem_${memoryId}`,
      title: title && JSON.parse(title),
      text: JSON.parse(text),
      earlier: (earlier ?? []).map((each) => ({ ...each, text: JSON.parse(each.text) })),
    }),
  ) as (Item & More)[];
}

/** What is replaced sooner than this was a slip of the tongue, and never held. */
const SLIP_MS = 12 * 3_600_000;

/** Of the versions that `v` has superseded, back to the last correction. */
const earlierOf = ({ schema }: Store): RawBuilder<unknown> => sql`case when v.supersedes then (
  select json_agg(held) from (
    select e.text, span.* from ${sql.id(schema)}.memory_versions e
    join ${sql.id(schema)}.memory_versions n on n.memory_id = e.memory_id and n.number = e.number + 1,
    lateral (select coalesce(e.held_from, e.created_at) as "from", coalesce(n.held_from, n.created_at) as until) span
    where e.memory_id = v.memory_id and e.number < v.number and until - "from" >= ${SLIP_MS} and e.number >= (
      select max(number) from ${sql.id(schema)}.memory_versions where memory_id = v.memory_id and number < v.number and not supersedes
    ) order by e.number desc limit 3
  ) held
) end`;

const fieldsOf = (store: Store): RawBuilder<unknown> => sql`v.id as version_id, m.id as memory_id, m.kind, m.title,
  v.created_at, coalesce(v.held_from, v.created_at) as held_from, v.time_zone, ${earlierOf(store)} as earlier`;

/** Gives the items of these passages, in the order of the ids. */
export function passageItems(
  store: Store,
  shelves: ReadonlyArray<string>,
  ids: ReadonlyArray<number>,
): Promise<(Item & { readonly passageId?: number })[]> {
  if (ids.length === 0) return Promise.resolve([]);
  const s = sql.id(store.schema);
  return read(
    store,
    sql`select ${fieldsOf(store)}, p.text, p.number as passage, p.id as passage_id
      from unnest(${ids}::bigint[]) with ordinality as wanted(id, place) join ${s}.memory_passages p using (id)
      join ${s}.memory_versions v on v.id = p.version_id join ${s}.memories m on m.id = v.memory_id
      where m.shelf = any(${shelves}::text[]) order by place`,
  );
}

/** Up to so many of each kind, in the order of the kinds, and within one the most recently changed first. */
export function latestItems(
  store: Store,
  holder: Holder,
  limits: Partial<Record<MemoryKind, number>>,
): Promise<Item[]> {
  const s = sql.id(store.schema);
  const kinds = Object.keys(limits) as MemoryKind[];
  const shelves = kinds.map((kind) => shelfOf(holderOf(holder, kind)));
  return read(
    store,
    sql`select ${fieldsOf(store)}, v.text, null as passage
      from unnest(${shelves}::text[], ${kinds}::text[], ${Object.values(limits)}::int[])
        with ordinality as wanted(shelf, kind, most, place),
      lateral (
        select * from ${s}.memories where shelf = wanted.shelf and kind = wanted.kind
          and forgotten_at is null and asked_at is null order by current_id desc limit most
      ) m, lateral (select * from ${s}.memory_versions where id = m.current_id limit 1) v
      order by place, v.id desc`,
  );
}

/** What a Turn recalled from memory. Release 0.1 stored that under no provider's name. */
export const referencesIn = (recalled: TurnRow["recalled"] | undefined): ReadonlyArray<string> =>
  recalled?.memory ?? recalled?.[""] ?? [];

export const versionIdsOf = (references: ReadonlyArray<string>): string[] =>
  references.filter((reference) => reference.startsWith("mv_")).map((reference) => reference.split("#")[0] ?? "");

/** In their order. What has been forgotten since, or is not this holder's to see, is left out. */
export async function itemsOf(store: Store, holder: Holder, references: ReadonlyArray<string>): Promise<Item[]> {
  const wanted = references.filter((reference) => reference.startsWith("mv_"));
  if (wanted.length === 0) return [];
  const s = sql.id(store.schema);
  const passages = wanted.map((reference) => Number(reference.split("#")[1] ?? 0));
  const found = await read<{ readonly whole?: boolean }>(
    store,
    sql`select ${fieldsOf(store)}, coalesce(p.text, v.text) as text, wanted.passage, wanted.passage > 0 and p.id is null as whole
      from unnest(${versionIdsOf(wanted).map(uuidOf)}::uuid[], ${passages}::int[]) with ordinality as wanted(id, passage, place)
      join ${s}.memory_versions v using (id) join ${s}.memories m on m.id = v.memory_id
      left join ${s}.memory_passages p on p.version_id = v.id and p.number = wanted.passage
      where m.shelf in (${shelfOf(holder)}, ${shelfOf({ ...holder, userId: null })})
        and v.text is not null order by place`,
  );
  // Only a document's current version is kept in passages. An earlier one is cut again.
  return found.flatMap(({ whole, ...item }) => {
    const text = whole ? passagesOf(item.text)[Number(item.reference.split("#")[1]) - 1] : item.text;
    return text === undefined ? [] : { ...item, text };
  });
}

/** The same, but a version that has been replaced gives way to the current one. */
export async function currentItemsOf(store: Store, holder: Holder, references: ReadonlyArray<string>): Promise<Item[]> {
  const wanted = references.filter((reference) => reference.startsWith("mv_"));
  if (wanted.length === 0) return [];
  const s = sql.id(store.schema);
  const { rows } = await sql<{ id: string; currentId: string }>`
    select v.id, m.current_id from ${s}.memory_versions v join ${s}.memories m on m.id = v.memory_id
    where ${oneOf("v.id", versionIdsOf(wanted))} and v.id <> m.current_id`.execute(store.db);
  const current = new Map(rows.map(({ id, currentId }) => [`mv_${id}`, `mv_${currentId}`]));
  return itemsOf(
    store,
    holder,
    wanted.map((reference) => current.get(reference) ?? reference),
  );
}

export const distinct = (items: ReadonlyArray<Item>): Item[] => [
  ...new Map(items.map((item) => [item.reference, item])).values(),
];

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Nothing in the text or the attributes can close the element, or open another. */
export function element(name: string, text: string, attributes: Readonly<Record<string, string | null>> = {}): string {
  const list = Object.entries(attributes).map(([key, value]) =>
    value === null ? "" : ` ${key}="${escaped(value).replaceAll('"', "&quot;")}"`,
  );
  return `<${name}${list.join("")}>${escaped(text)}</${name}>`;
}

export const section = (name: string, lines: ReadonlyArray<string>): string =>
  `<${name}>\n${lines.join("\n")}\n</${name}>`;

/** `id` is a short label by which a model can refer to it. */
export const show = ({ kind, text, title, heldFrom, timeZone }: Item, id: string | null = null): string =>
  element(kind, text, { id, title, date: dayOf(heldFrom, timeZone) });

export const tokensOf = (item: Item): number => estimateTokens(show(item)) + 1;

/** Labels are places in the stored references, so they mean the same on every worker. */
export const labelOf = (prefix: "m" | "r", references: ReadonlyArray<string>, reference: string): string =>
  `${prefix}${references.indexOf(reference) + 1}`;
