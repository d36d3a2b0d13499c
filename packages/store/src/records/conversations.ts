import { type ConversationQuery, notFound } from "@zhoutian/core";
import { sql } from "kysely";
import { uuidOf } from "../schema/columns.ts";
import {
  type ConversationRow,
  conversations,
  type MessageRow,
  messages,
  type RunRow,
  runs,
  type SendKeyRow,
  sendKeys,
} from "../schema/tables.ts";
import type { Store } from "../store.ts";
import { matching, type Owner, ownedBy, paged } from "./filters.ts";

/** With `lock`, inside a transaction: until it ends, no Run of the Conversation is created and no root Run ends. */
export async function getConversation(
  { db }: Store,
  owner: Owner,
  id: string,
  lock?: "lock",
): Promise<ConversationRow> {
  const query = db.selectFrom("conversations").selectAll().where("id", "=", uuidOf(id)).where(ownedBy(owner));
  const row = await (lock ? query.forUpdate() : query).executeTakeFirst();
  if (!row) throw notFound("Conversation", id);
  return conversations.decode(row);
}

export async function listConversations(
  { db }: Store,
  owner: Owner,
  query: ConversationQuery,
): Promise<ConversationRow[]> {
  const found = db.selectFrom("conversations").selectAll().where(ownedBy(owner)).where(ownedBy(query));
  return (await paged(found.where(matching("agent", query.agent)), query)).map(conversations.decode);
}

export async function saveConversation({ db }: Store, row: ConversationRow): Promise<void> {
  const stored = conversations.encode(row);
  const { headId, activeRunId, updatedAt } = stored;
  await db
    .insertInto("conversations")
    .values(stored)
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ headId, activeRunId, updatedAt }))
    .execute();
}

/** Locks and returns the Runs of a locked Conversation that have not ended, oldest first. */
export async function lockLiveRuns({ db }: Store, conversationId: string): Promise<RunRow[]> {
  const query = db.selectFrom("runs").selectAll().where("conversationId", "=", uuidOf(conversationId));
  const rows = await query.where("endedAt", "is", null).orderBy("id").forUpdate().execute();
  return rows.map(runs.decode).sort((a, b) => a.createdAt - b.createdAt);
}

export async function insertRun({ db }: Store, run: RunRow): Promise<void> {
  await db.insertInto("runs").values(runs.encode(run)).execute();
}

export async function insertMessage({ db }: Store, message: MessageRow): Promise<void> {
  await db.insertInto("messages").values(messages.encode(message)).execute();
}

/** A backlog of background Runs must not turn a sender away, so their tasks do not count. */
export async function countQueued({ db }: Store, conversationId: string): Promise<number> {
  const { count } = await db
    .selectFrom("messages")
    .innerJoin("runs", "runs.id", "messages.runId")
    .select(sql<number>`count(*)`.as("count"))
    .where("messages.status", "=", "queued")
    .where("messages.conversationId", "=", uuidOf(conversationId))
    .where("runs.kind", "!=", "background")
    .executeTakeFirstOrThrow();
  return count;
}

export interface SendKey {
  readonly tenant: string;
  /** Empty without an end user. */
  readonly userId: string;
  readonly key: string;
}

export async function findSend({ db }: Store, key: SendKey): Promise<SendKeyRow | undefined> {
  const row = await db
    .selectFrom("sendKeys")
    .selectAll()
    .where((where) => where.and(key))
    .executeTakeFirst();
  return row && sendKeys.decode(row);
}

/** False when a concurrent send with this key committed first. */
export async function recordSend({ db }: Store, send: SendKeyRow): Promise<boolean> {
  const insert = db
    .insertInto("sendKeys")
    .values(sendKeys.encode(send))
    .onConflict((conflict) => conflict.doNothing());
  return (await insert.returning("key").execute()).length > 0;
}

/** The same lock as `getConversation` takes. A background Run's Conversation may have no row, and needs none. */
export async function lockConversation({ db }: Store, id: string): Promise<void> {
  await db.selectFrom("conversations").select("id").where("id", "=", uuidOf(id)).forUpdate().execute();
}
