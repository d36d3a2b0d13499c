// Calls that wait for a result from outside, or in the background.
import { notFound, type WaitQuery } from "@zhoutian/core";
import { type ToolCallRow, toolCalls, uuidOf } from "@zhoutian/core/stored";
import { type RawBuilder, sql } from "kysely";
import { BESIDE_ACTIVE } from "../schema/indexed.ts";
import { nowSql, type Store } from "../store.ts";
import { matching, matchingId, type Owner, oneOf, ownedBy, paged } from "./filters.ts";
import { hasNoReceipt } from "./tool-calls.ts";

const withRuns = ({ db }: Store, owner: Owner) =>
  db
    .selectFrom("toolCalls")
    .innerJoin("runs", "runs.id", "toolCalls.runId")
    .selectAll("toolCalls")
    .where(ownedBy(owner, "runs"));

/**
 * No index has every call's id, which would slow each step. So this looks where a call that can be completed must be:
 * among those that have waited, those in doubt, and those of Runs that are at work.
 */
export async function getCompletable(store: Store, owner: Owner, id: string): Promise<ToolCallRow> {
  const among = (where: RawBuilder<boolean>) =>
    withRuns(store, owner).where("toolCalls.id", "=", uuidOf(id)).where(where);
  const row = await among(sql`awaits is not null`)
    .unionAll(among(sql`doubt is not null`))
    .unionAll(among(sql`runs.status = 'running'`))
    .limit(1)
    .executeTakeFirst();
  if (!row) throw notFound("call that waits for a result", id);
  return toolCalls.decode(row);
}

export async function getToolCall({ db }: Store, { runId, id }: ToolCallRow): Promise<ToolCallRow> {
  const query = db.selectFrom("toolCalls").selectAll().where("runId", "=", uuidOf(runId));
  const row = await query.where("id", "=", uuidOf(id)).executeTakeFirst();
  if (!row) throw notFound("call", id);
  return toolCalls.decode(row);
}

/** A receipt that its Run has yet to read has ended the Wait already, and so has the time. */
export async function listAwaiting(
  store: Store,
  owner: Owner,
  query: WaitQuery,
  runIds?: ReadonlyArray<string>,
): Promise<ToolCallRow[]> {
  const found = withRuns(store, owner)
    .where("awaits", "is not", null)
    .where(matching("awaits", query.kind))
    .where(sql<boolean>`expires_at > ${nowSql(store)}`)
    .where(ownedBy(query, "runs"))
    .where(matching("runs.agent", query.agent))
    .where(matchingId("runs.conversationId", query.conversationId))
    .where(hasNoReceipt);
  const rows = await paged(runIds ? found.where(oneOf("runs.id", runIds)) : found, query, "toolCalls.id");
  return rows.map(toolCalls.decode);
}

/** The open calls of the Runs that have let this Conversation go. */
export async function callsOfReleasedRuns(store: Store, conversationId: string): Promise<ToolCallRow[]> {
  const released = store.db
    .selectFrom("runs")
    .select("id")
    .where("conversationId", "=", uuidOf(conversationId))
    .where(sql<boolean>`${sql.raw(BESIDE_ACTIVE)} and released`);
  const query = store.db.selectFrom("toolCalls").selectAll().where("runId", "in", released);
  return (await query.where("resultId", "is", null).execute()).map(toolCalls.decode);
}
