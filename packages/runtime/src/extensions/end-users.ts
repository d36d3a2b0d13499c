import { Conflict, type Scope } from "@zhoutian/core";
import {
  conversationIdsOf,
  deleteConversation,
  hasOpenWrites,
  lockConversation,
  lockLiveRuns,
  transaction,
} from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { Caller } from "../api/caller.ts";
import { query } from "../host/query.ts";

/** Removes an end user's Conversations and background Runs, and gives how many Conversations that was. */
export const deleteConversationsOf = Effect.fnUntraced(function* (
  { host, feed }: Caller,
  owner: Required<Scope>,
  force: boolean,
) {
  const found = yield* query(() => conversationIdsOf(host.store, owner));
  const requireSettled = async (store: typeof host.store, id: string): Promise<void> => {
    if (force || !(await hasOpenWrites(store, id))) return;
    const message = `Conversation ${id} has a write in flight or with an unknown outcome; let it finish or resolve it first.`;
    throw new Conflict({ code: "open_writes", message });
  };
  // All are checked first, so that a refusal leaves the end user whole.
  for (const { id } of found) yield* query(() => requireSettled(host.store, id));
  for (const { id } of found) {
    const live = yield* query(() =>
      transaction(host.store, async (store) => {
        await lockConversation(store, id);
        const runs = await lockLiveRuns(store, id);
        await requireSettled(store, id);
        await deleteConversation(store, id);
        return runs;
      }),
    );
    for (const run of live) feed.deleted(run);
  }
  return found.filter(({ hasRow }) => hasRow).length;
});
