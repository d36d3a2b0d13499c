import { messageOf, type ZhoutianError } from "@zhoutian/core";
import {
  type ConversationRow,
  cancelDescendants,
  type MessageRow,
  type OpenRecords,
  openRun,
  readMail,
} from "@zhoutian/store";
import * as Cause from "effect/Cause";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import { riderFor } from "../extensions/started.ts";
import { Feed } from "../feed/feed.ts";
import { Host } from "../host/host.ts";
import { queryPersistently } from "../host/query.ts";
import { Committer } from "../worker/committer.ts";
import { decide } from "./decide.ts";
import { HeldRun } from "./held-run.ts";
import type { Lease } from "./lease.ts";
import { ledgerOf } from "./ledger.ts";
import type { Outcome } from "./outcome.ts";
import { seal } from "./seal.ts";
import { makeWorkSet } from "./work.ts";

/** A Run that is not stored yet. Its first decision is committed with it, which saves a commit and a claim. */
export interface Birth {
  readonly conversation: ConversationRow;
  readonly message: MessageRow;
  readonly stored: Deferred.Deferred<void, ZhoutianError>;
}

const recordsAtBirth = ({ message }: Birth, epoch: number): OpenRecords => ({
  epoch,
  mail: { signals: [], queued: [message] },
  path: [],
  turn: null,
  modelCall: null,
  toolCalls: [],
  approvals: [],
});

/**
 * Decide, commit, act, for as long as this worker holds the Run. It returns when the Run ends, has only to wait, or
 * is lost to another worker. Its scope then closes, and interrupts whatever was still under way.
 */
export const holdRun = Effect.fnUntraced(function* (lease: Lease, born?: Birth) {
  const host = yield* Host;
  const committer = yield* Committer;
  const feed = yield* Feed;
  const { id: runId, epoch } = lease.claimed;

  const records = born ? recordsAtBirth(born, epoch) : yield* queryPersistently(() => openRun(host.store, runId));
  // Taken over between the claim and this read: the records no longer go with the claimed snapshot.
  if (records.epoch !== epoch) return;
  const held = new HeldRun(host, lease, ledgerOf(lease.claimed, records));
  // Only the snapshot knew its children, which must not outlive it.
  if (held.unreadable) yield* queryPersistently(() => cancelDescendants(host.store, lease.claimed));
  const workSet = yield* makeWorkSet(held);
  let birth = born;

  /** Gives what to decide on next, or nothing when the hold is over. */
  const advance = Effect.fnUntraced(function* (outcomes: ReadonlyArray<Outcome>) {
    const draft = decide(held, outcomes);
    const { commit, work, wakeAt } = seal(draft, birth);

    if (commit) {
      const asking = riderFor(draft);
      const rider = asking && (yield* asking);
      const verdict = yield* birth ? committer.submit(commit, rider) : committer.submitPersistently(commit, rider);
      // A new Run is fenced only if it was stored, the reply was lost, and another worker has taken it since.
      if (verdict === "fenced" && birth) yield* Deferred.succeed(birth.stored, undefined);
      if (verdict === "fenced") return undefined;
      if (verdict === "outdated") {
        held.rollBack();
        const mail = yield* queryPersistently(() => readMail(host.store, runId));
        return [{ type: "mail", mail } as const, ...outcomes];
      }
      feed.publish(commit, draft.ledger.path);
      rider?.committed?.();
      // It may have queued a background Run.
      if (rider) feed.wakeWorkers();
      if (birth) yield* Deferred.succeed(birth.stored, undefined);
      birth = undefined;
      if (commit.run.workerId === null) return undefined;
    }
    held.adopt(draft.ledger);

    yield* workSet.follow(work, wakeAt);
    return yield* Queue.takeAll(lease.outcomes);
  });

  const claimed: Outcome[] = [{ type: "mail", mail: records.mail }, { type: "claimed" }];
  let outcomes: ReadonlyArray<Outcome> | undefined = claimed;
  let faulted = false;
  while (outcomes && !outcomes.some(({ type }) => type === "fenced")) {
    const current: ReadonlyArray<Outcome> = outcomes;
    // A decision that cannot be made or stored fails its Run, once. If that fails too, the lease runs out.
    outcomes = yield* Effect.catchCause(advance(current), (cause) => {
      if (faulted || birth || Cause.hasInterrupts(cause)) return Effect.failCause(cause);
      faulted = true;
      held.rollBack();
      const stop = { type: "stop", reason: "internal_error", error: messageOf(Cause.squash(cause)) } as const;
      const kept = current.filter(({ type }) => type === "claimed");
      return Effect.as(Effect.logError("A Run's decision failed", cause), [stop, ...kept]);
    });
  }
}, Effect.scoped);
