import { notFound, type UnknownOutcomeQuery } from "@zhoutian/core";
import { type ReceiptRow, receipts, type ToolCallRow, toolCalls, uuidOf } from "@zhoutian/core/stored";
import type { ExpressionBuilder } from "kysely";
import type { Store, Tables } from "../store.ts";
import { matching, matchingId, type Owner, oneOf, ownedBy, paged } from "./filters.ts";

/** Calls whose outcome is or was unknown. */
const doubted = ({ db }: Store, owner: Owner) =>
  db
    .selectFrom("toolCalls")
    .innerJoin("runs", "runs.id", "toolCalls.runId")
    .selectAll("toolCalls")
    .where("doubt", "is not", null)
    .where(ownedBy(owner, "runs"));

/** A receipt for a call's latest attempt settles it, even before its Run has read that. */
export const hasNoReceipt = ({ not, exists, selectFrom }: ExpressionBuilder<Tables, "toolCalls">) =>
  not(
    exists(
      selectFrom("receipts")
        .select("attempt")
        .whereRef("receipts.runId", "=", "toolCalls.runId")
        .whereRef("receipts.toolCallId", "=", "toolCalls.id")
        .whereRef("receipts.attempt", "=", "toolCalls.attempts"),
    ),
  );

export const unresolved = (store: Store, owner: Owner) =>
  doubted(store, owner).where("toolCalls.status", "=", "unknown_outcome").where(hasNoReceipt);

/** No index has every call's id, so it is looked for among one Conversation's Runs. */
export async function findToolCall(
  { db }: Store,
  conversationId: string,
  id: string,
): Promise<ToolCallRow | undefined> {
  const runIds = db.selectFrom("runs").select("id").where("conversationId", "=", uuidOf(conversationId));
  const calls = db.selectFrom("toolCalls").selectAll().where("runId", "in", runIds);
  const row = await calls.where("id", "=", uuidOf(id)).executeTakeFirst();
  return row && toolCalls.decode(row);
}

export async function getDoubtedCall(store: Store, owner: Owner, id: string): Promise<ToolCallRow> {
  const row = await doubted(store, owner).where("toolCalls.id", "=", uuidOf(id)).executeTakeFirst();
  if (!row) throw notFound("call with an unknown outcome", id);
  return toolCalls.decode(row);
}

export async function listUnresolved(
  store: Store,
  owner: Owner,
  query: UnknownOutcomeQuery,
  runIds?: ReadonlyArray<string>,
): Promise<ToolCallRow[]> {
  const found = unresolved(store, owner)
    .where(ownedBy(query, "runs"))
    .where(matching("runs.agent", query.agent))
    .where(matchingId("runs.conversationId", query.conversationId));
  const rows = await paged(runIds ? found.where(oneOf("runs.id", runIds)) : found, query, "toolCalls.id");
  return rows.map(toolCalls.decode);
}

export async function runReceipts({ db }: Store, runIds: ReadonlyArray<string>): Promise<ReceiptRow[]> {
  const rows = await db.selectFrom("receipts").selectAll().where(oneOf("runId", runIds)).orderBy("at").execute();
  return rows.map(receipts.decode);
}

/** Which of these ids are calls that these Runs made, and that ran. */
export async function ranCalls(
  { db }: Store,
  runIds: ReadonlyArray<string>,
  ids: ReadonlyArray<string>,
): Promise<string[]> {
  const query = db.selectFrom("toolCalls").select("id").where(oneOf("runId", runIds)).where(oneOf("id", ids));
  return (await query.where("status", "in", ["succeeded", "failed"]).execute()).map((row) => `tc_${row.id}`);
}

/** The calls of these Runs that have no result yet, each with who may decide its approval, if it needs one. */
export function openCalls({ db }: Store, conversationId: string, runIds: ReadonlyArray<string>) {
  return db
    .selectFrom("toolCalls")
    .leftJoin("approvals", (join) =>
      join
        .on("approvals.conversationId", "=", uuidOf(conversationId))
        .onRef("approvals.toolCallId", "=", "toolCalls.id"),
    )
    .select([
      "toolCalls.effect",
      "toolCalls.status",
      "toolCalls.background",
      "approvals.approver",
      "approvals.status as approval",
    ])
    .where(oneOf("toolCalls.runId", runIds))
    .where("toolCalls.status", "not in", ["succeeded", "failed", "refused"])
    .execute();
}
