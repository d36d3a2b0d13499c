import { notFound, type RunQuery } from "@zhoutian/core";
import { type EventsRow, events, type InboxRow, inbox, type RunRow, runs, uuidOf } from "@zhoutian/core/stored";
import { type RawBuilder, sql } from "kysely";
import { sendMail } from "../runs/inbox.ts";
import { nowSql, type Store } from "../store.ts";
import { withFeedback } from "./feedback.ts";
import { matching, matchingId, type Owner, oneOf, ownedBy, paged } from "./filters.ts";
import { needing } from "./needs.ts";

export async function findRun({ db }: Store, owner: Owner, id: string): Promise<RunRow | undefined> {
  const row = await db
    .selectFrom("runs")
    .selectAll()
    .where("id", "=", uuidOf(id))
    .where(ownedBy(owner))
    .executeTakeFirst();
  return row && runs.decode(row);
}

export async function getRun(store: Store, owner: Owner, id: string): Promise<RunRow> {
  const run = await findRun(store, owner, id);
  if (!run) throw notFound("Run", id);
  return run;
}

export async function listRuns(store: Store, owner: Owner, query: RunQuery): Promise<RunRow[]> {
  const { idSuffix, kind = idSuffix ? undefined : "root" } = query;
  const found = store.db
    .selectFrom("runs")
    .selectAll()
    .where(ownedBy(owner))
    .where(ownedBy(query))
    .where(matching("kind", kind))
    .where(needing(store, owner, query.needs))
    .where(withFeedback(store, owner, query.feedback))
    .$if(idSuffix !== undefined, (rows) => rows.where(sql`id::text`, "like", `%${idSuffix}`))
    .where(matching("agent", query.agent))
    .where(matching("status", query.status))
    .$if(query.from !== undefined, (rows) => rows.where("createdAt", ">=", Math.ceil(query.from ?? 0)))
    .$if(query.to !== undefined, (rows) => rows.where("createdAt", "<", Math.ceil(query.to ?? 0)))
    .where(matchingId("conversationId", query.conversationId));
  return (await paged(found, query)).map(runs.decode);
}

/** For Runs that the caller was already allowed to read. */
export async function runsById({ db }: Store, ids: ReadonlyArray<string>): Promise<Map<string, RunRow>> {
  const rows = ids.length > 0 ? await db.selectFrom("runs").selectAll().where(oneOf("id", ids)).execute() : [];
  return new Map(rows.map(runs.decode).map((run) => [run.id, run]));
}

/** The mail that these Runs have yet to read, in order. */
export async function unreadMail({ db }: Store, rows: ReadonlyArray<RunRow>): Promise<InboxRow[]> {
  const ids = rows.filter((run) => run.endedAt === null && run.inboxSeq > run.inboxRead).map(({ id }) => id);
  if (ids.length === 0) return [];
  return (await db.selectFrom("inbox").selectAll().where(oneOf("runId", ids)).orderBy("seq").execute()).map(
    inbox.decode,
  );
}

/** The Runs of the trees with these roots. */
export const inTrees = (rootIds: ReadonlyArray<string>): RawBuilder<boolean> =>
  sql`(${oneOf("id", rootIds)} or (${oneOf("rootId", rootIds)} and parent_id is not null))`;

export interface TreeRun extends RunRow {
  /** No worker has it, and none has cause to claim it. */
  readonly atRest: boolean;
}

/** A Run and its descendants at one instant, parents before children. */
export async function getSubtree(store: Store, top: Pick<RunRow, "id" | "rootId">): Promise<[TreeRun, ...TreeRun[]]> {
  const atRest = sql<boolean>`worker_id is null and not ready and coalesce(wake_at > ${nowSql(store)}, true)`;
  const query = store.db.selectFrom("runs").selectAll().select(atRest.as("atRest"));
  const rows = await query
    .where(inTrees([top.rootId]))
    .orderBy("id")
    .execute();
  const tree = rows.map((row) => ({ ...runs.decode(row), atRest: row.atRest }));
  const first = tree.find((run) => run.id === top.id);
  if (!first) throw notFound("Run", top.id);
  const subtree: [TreeRun, ...TreeRun[]] = [first];
  for (const parent of subtree) subtree.push(...tree.filter((run) => run.parentId === parent.id));
  return subtree;
}

/** For each tree, a value that changes with every commit and, if asked, with every checkpoint of a stream. */
export async function treeVersions(
  { db }: Store,
  rootIds: ReadonlyArray<string>,
  withText: boolean,
): Promise<Map<string, string>> {
  const version = sql<string>`concat_ws(' ', sum(version), sum(octet_length(partial)) filter (where ${withText}))`.as(
    "version",
  );
  const rows = await db
    .selectFrom("runs")
    .select(["rootId", version])
    .where(inTrees(rootIds))
    .groupBy("rootId")
    .execute();
  return new Map(rows.map((row) => [`run_${row.rootId}`, row.version]));
}

/** The commits that hold a Run's events after number `after`, up to the Run's own `eventSeq`. */
export async function readEvents({ db }: Store, run: RunRow, after: number, limit: number): Promise<EventsRow[]> {
  const query = db.selectFrom("events").selectAll().where("runId", "=", uuidOf(run.id));
  const rows = await query
    .where("lastSeq", ">", after)
    .where("lastSeq", "<=", run.eventSeq)
    .orderBy("lastSeq")
    .limit(limit)
    .execute();
  return rows.map(events.decode);
}

export const descendantIds = async (store: Store, run: RunRow): Promise<string[]> =>
  (await getSubtree(store, run)).slice(1).map(({ id }) => id);

export async function cancelDescendants(store: Store, run: RunRow): Promise<void> {
  await sendMail(store, await descendantIds(store, run), { type: "cancel", reason: "parent_cancelled" });
}

/** The providers that a root Run has called so far. */
export async function providersOf({ db }: Store, rootId: string): Promise<string[]> {
  const query = db.selectFrom("modelCalls").select("provider").distinct().where("runId", "=", uuidOf(rootId));
  return (await query.orderBy("provider").execute()).map(({ provider }) => provider);
}
