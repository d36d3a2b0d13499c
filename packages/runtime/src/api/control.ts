import { Attribution, Conflict, PauseRequest, type Reason } from "@zhoutian/core";
import {
  cancelDescendants,
  descendantIds,
  lockConversation,
  lockLiveRuns,
  type RunRow,
  type Signal,
  type Store,
  sendSignal,
  transaction,
} from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { decodeInput } from "../host/decode.ts";
import { query } from "../host/query.ts";
import { type Caller, findRun, type Operation, operatorsOnly } from "./caller.ts";

/** Call with the Conversation and its live Runs locked. */
export async function cancelSubtree(store: Store, run: RunRow, reason: Reason, by: string | null): Promise<void> {
  await sendSignal(store, [run.id], { type: "cancel", reason, by });
  await cancelDescendants(store, run);
}

/** Marks a whole subtree at once: while the Conversation is locked, no child can be added to it. */
const withTreeLocked = (
  caller: Caller,
  run: RunRow,
  mark: (store: Store, live: boolean) => Promise<void>,
): Operation<void> =>
  query(() =>
    transaction(caller.host.store, async (store) => {
      await lockConversation(store, run.conversationId);
      await mark(
        store,
        (await lockLiveRuns(store, run.conversationId)).some(({ id }) => id === run.id),
      );
    }),
  ).pipe(Effect.map(caller.feed.wakeWorkers));

export const cancel = Effect.fnUntraced(function* (caller: Caller, runId: string, request: Attribution = {}) {
  const { by } = yield* decodeInput(Attribution, request, "request");
  const run = yield* findRun(caller, runId);
  yield* withTreeLocked(caller, run, (store) =>
    cancelSubtree(store, run, "user_cancelled", caller.owner.user ?? by ?? null),
  );
});

export const pauseOrResume = Effect.fnUntraced(function* (
  caller: Caller,
  type: "pause" | "resume",
  runId: string,
  request: PauseRequest = {},
) {
  const { by = null, tree = true } = yield* decodeInput(PauseRequest, request, "request");
  const run = yield* findRun(caller, runId);
  yield* operatorsOnly(caller, `${type} a Run`);
  const signal: Signal = type === "pause" ? { type, scope: tree ? "tree" : "self", by } : { type, by };
  yield* withTreeLocked(caller, run, async (store, live) => {
    if (!live)
      throw new Conflict({ code: "run_ended", message: `Run ${runId} has ended, so there is nothing to ${type}.` });
    await sendSignal(store, [run.id, ...(tree ? await descendantIds(store, run) : [])], signal);
  });
});
