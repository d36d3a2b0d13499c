import { notFound } from "@zhoutian/core";
import { type MessageRow, type ReplayRow, type RunRow, replays, uuidOf } from "@zhoutian/core/stored";
import { call, type Store, transaction } from "../store.ts";
import { insertMessage, insertRun } from "./conversations.ts";
import { oneOf } from "./filters.ts";
import { dropHolds } from "./quotas.ts";

/** Queues a replay, unless its source is being deleted or pruned. */
export function insertReplay(outer: Store, tie: ReplayRow, run: RunRow, task?: MessageRow): Promise<void> {
  return transaction(outer, async (store) => {
    const { db } = store;
    for (const [table, id] of [
      ["conversations", tie.sourceConversationId],
      ["runs", tie.sourceId],
    ] as const) {
      const held = db.selectFrom(table).select("id").where("id", "=", uuidOf(id)).forKeyShare();
      if (!(await held.executeTakeFirst())) throw notFound("Run", tie.sourceId);
    }
    await db.insertInto("replays").values(replays.encode(tie)).execute();
    await insertRun(store, run);
    if (task) await insertMessage(store, task);
  });
}

async function replayIds(store: Store, column: keyof ReplayRow, ids: ReadonlyArray<string>): Promise<string[]> {
  const rows = await store.db.selectFrom("replays").select("runId").where(oneOf(column, ids)).execute();
  return rows.map(({ runId }) => `run_${runId}`);
}

export async function deleteReplays(store: Store, column: keyof ReplayRow, ids: ReadonlyArray<string>): Promise<void> {
  const found = await replayIds(store, column, ids);
  if (found.length === 0) return;
  await dropHolds(store, found);
  await call(store, "delete_replays", found.map(uuidOf));
}
