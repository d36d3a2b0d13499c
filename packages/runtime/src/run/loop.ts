import { messageOf } from "@zhoutian/core";
import { type Commit, readMail } from "@zhoutian/store";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Queue from "effect/Queue";
import { riderFor } from "../extensions/started.ts";
import { Feed } from "../feed/feed.ts";
import { queryPersistently } from "../host/query.ts";
import { Committer } from "../worker/committer.ts";
import { decide } from "./decide.ts";
import type { Draft } from "./draft.ts";
import type { HeldRun } from "./held-run.ts";
import type { Lease } from "./lease.ts";
import type { Outcome } from "./outcome.ts";
import { seal } from "./seal.ts";
import { takeUp } from "./take-up.ts";
import { follow, makeWorkSet, type WorkSet } from "./work-set.ts";

/**
 * Decide, commit, act, for as long as this worker holds the Run. It returns when the Run ends, has only to wait, or
 * is lost to another worker. Its scope then closes, and interrupts whatever was still under way.
 */
export const holdRun = Effect.fnUntraced(function* (lease: Lease) {
  const taken = yield* takeUp(lease);
  if (!taken) return;
  const { held, mail } = taken;
  const workSet = yield* makeWorkSet(held);

  let outcomes: ReadonlyArray<Outcome> | undefined = [{ type: "mail", mail }, { type: "claimed" }];
  let faulted = false;
  while (outcomes && !outcomes.some(({ type }) => type === "fenced")) {
    const current: ReadonlyArray<Outcome> = outcomes;
    // A decision that cannot be made or stored fails its Run, once. If that fails too, the lease runs out.
    outcomes = yield* Effect.catchCause(advance(held, workSet, current), (cause) => {
      if (faulted || lease.birth || Cause.hasInterrupts(cause)) return Effect.failCause(cause);
      faulted = true;
      held.rollBack();
      lease.refuseReceipts();
      const stop = { type: "stop", reason: "internal_error", error: messageOf(Cause.squash(cause)) } as const;
      const kept = current.filter(({ type }) => type === "claimed");
      return Effect.as(Effect.logError("A Run's decision failed", cause), [stop, ...kept]);
    });
  }
}, Effect.scoped);

/** Gives what to decide on next, or nothing when the hold is over. */
const advance = Effect.fnUntraced(function* (held: HeldRun, workSet: WorkSet, outcomes: ReadonlyArray<Outcome>) {
  const { lease, host } = held;
  const draft = decide(held, outcomes);
  const { commit, work, wakeAt } = seal(draft);

  const verdict = commit ? yield* store(draft, commit) : "committed";
  if (verdict === "outdated") {
    held.rollBack();
    const mail = yield* queryPersistently(() => readMail(host.store, lease.claimed.id));
    return [{ type: "mail", mail } as const, ...outcomes];
  }
  lease.endBirth(Exit.succeed(verdict));
  if (verdict !== "committed") return undefined;
  for (const each of outcomes) {
    if (each.type === "receipt") lease.answerReceipt(each.receipt, draft.receipts.includes(each.receipt));
  }
  if (commit?.run.workerId === null) return undefined;
  held.adopt(draft.ledger);

  yield* follow(workSet, work, wakeAt);
  return yield* Queue.takeAll(lease.outcomes);
});

/** Commits, with whatever the agent's extension writes alongside, and then tells the readers. */
const store = Effect.fnUntraced(function* (draft: Draft, commit: Commit) {
  const committer = yield* Committer;
  const feed = yield* Feed;
  const asking = riderFor(draft);
  const rider = asking && (yield* asking);
  const verdict = yield* (draft.held.lease.birth ? committer.submit : committer.submitPersistently)(commit, rider);
  if (verdict !== "committed") return verdict;
  feed.publish(commit, draft.ledger.path, draft.held.isAlone);
  rider?.committed?.();
  // It may have queued a background Run.
  if (rider) feed.wakeWorkers();
  return verdict;
});
