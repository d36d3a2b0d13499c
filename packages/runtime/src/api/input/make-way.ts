import { Attribution, ConversationId } from "@zhoutian/core";
import { getConversation, lockConversation, lockLiveRuns, openCalls, type Store, transaction } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { decodeInput } from "../../define/decode.ts";
import { checked, query } from "../../work/query.ts";
import type { Caller } from "../caller.ts";
import { cancelSubtree } from "../runs/control.ts";
import { wasToldToStop } from "../runs/stopping.ts";
import { requireOpen } from "./answerer.ts";

/** `unless` names a Run that would have been interrupted, had it been known that nobody follows it. */
type Attempt = { readonly made: boolean; readonly unless?: string };

/**
 * Looks and interrupts under the Runs' locks. A write starts only after a commit, and a commit that follows this
 * mail must have read it, so no write or approval can slip in between.
 */
async function attempt(
  { owner }: Caller,
  store: Store,
  id: string,
  by: string | null,
  unfollowed?: string,
): Promise<Attempt> {
  await lockConversation(store, id);
  const live = (await lockLiveRuns(store, id)).filter(
    (run) => run.kind !== "background" && !run.released && !wasToldToStop(run),
  );
  const [run] = live;
  if (!run) return { made: true };
  const calls = await openCalls(
    store,
    id,
    live.map((each) => each.id),
  );
  const writes = calls.filter(({ effect }) => effect === "write");
  const writing = writes.some(({ status }) => status === "running" || status === "unknown_outcome");
  const othersDecide = owner.user !== undefined && calls.some(({ approver }) => approver === "operator");
  if (writing || othersDecide || calls.some(({ background }) => background)) return { made: false };

  if (!calls.some(({ approval }) => approval === "pending")) {
    const answering = live.length === 1 && run.kind === "root" && (run.status === "running" || run.status === "queued");
    if (!answering || writes.length > 0 || calls.some(({ approval }) => approval !== null)) return { made: false };
    if (run.id !== unfollowed) return { made: false, unless: run.id };
  }
  for (const each of live)
    if (each.parentId === null) await cancelSubtree(store, each, "interrupted", owner.user ?? by);
  return { made: true };
}

export const makeWay = Effect.fnUntraced(function* (caller: Caller, conversationId: string, request: Attribution = {}) {
  const { by = null } = yield* decodeInput(Attribution, request, "request");
  const { host, feed } = caller;
  yield* decodeInput(ConversationId, conversationId, "conversationId");
  const { id, agent, activeRunId } = yield* query(() => getConversation(host.store, caller.owner, conversationId));
  yield* checked(() => requireOpen(caller, { agent }));
  if (activeRunId === null) return false;
  const locked = (unfollowed?: string) =>
    query(() => transaction(host.store, (store) => attempt(caller, store, id, by, unfollowed)));
  const first = yield* locked();
  const { made } = first.unless && !(yield* feed.followers.has(first.unless)) ? yield* locked(first.unless) : first;
  if (made) feed.wakeWorkers();
  return made;
});
