import {
  nextChore,
  nextWakeAt,
  outstandingWork,
  SNAPSHOT_FORMAT,
  stageOf,
  statePath,
  statusOf,
  type Work,
} from "@zhoutian/machines";
import { type Commit, TAKEOVER_GRACE_MS } from "@zhoutian/store";
import { withoutContent } from "../extensions/background.ts";
import type { Draft } from "./draft.ts";

export interface Sealed {
  /** Null when the decision changed nothing. */
  readonly commit: Commit | null;
  /** To be under way once the commit is done. */
  readonly work: ReadonlyArray<Work>;
  readonly wakeAt: number | null;
}

const mustFinishHere = (work: Work): boolean => work.type === "grace" || (work.type === "tool" && work.call.write);

/** Turns a draft into its commit. A Run with nothing under way gives up its lease in it, and is then only rows. */
export function seal(draft: Draft): Sealed {
  const { run, held, snapshot, facts } = draft;
  const { birth } = held.lease;
  const before = held.ledger.run;
  const outstanding = outstandingWork(snapshot);
  const work = held.lease.draining ? outstanding.filter(mustFinishHere) : outstanding;
  const wakeAt = run.endedAt === null ? nextWakeAt(snapshot, run.deadlineAt) : null;
  const releases = work.length === 0;

  run.status = statusOf(snapshot);
  run.snapshot = run.endedAt === null ? JSON.stringify(held.actor.getPersistedSnapshot()) : null;
  const silent = facts.length === 0 && draft.receipts.length === 0;
  if (!releases && silent && run.inboxRead === before.inboxRead && run.snapshot === before.snapshot) {
    return { commit: null, work, wakeAt };
  }
  if (run.endedAt === null) run.stage = stageOf(snapshot);
  if (releases) {
    run.workerId = null;
    run.recoveries = 0;
    run.ready = outstanding.length > 0 || nextChore(snapshot, Infinity) !== undefined;
    run.wakeAt = run.ready && draft.isStopping ? draft.now : wakeAt;
  }
  run.format = SNAPSHOT_FORMAT;
  run.modelCallId = draft.ledger.modelCall?.id ?? null;
  run.version += 1;
  run.eventSeq += facts.length;
  // As the commit will set it. The row of a Run that is born in this commit is inserted as it stands.
  if (birth && run.deadlineAt !== null) {
    run.stopAt = run.deadlineAt;
    if (!releases) run.wakeAt = Math.min(run.wakeAt ?? Infinity, run.deadlineAt + TAKEOVER_GRACE_MS);
  }

  const turn = draft.turnSnapshot;
  const [runState, turnState] = [statePath(snapshot.value), turn ? statePath(turn.value) : null];
  const unsaved = birth && !draft.messages.has(birth.message.id) ? [birth.message] : [];
  const commit: Commit = {
    run,
    conversation: birth?.conversation ?? null,
    sendKey: birth?.sendKey ?? null,
    readInbox: run.inboxRead !== before.inboxRead,
    events:
      facts.length > 0 ? { runId: run.id, lastSeq: run.eventSeq, at: draft.now, runState, turnState, facts } : null,
    newRuns: draft.newRuns,
    messages: [...unsaved, ...draft.messages.values()],
    turns: [...draft.turns.values()],
    modelCalls: [...draft.modelCalls.values()],
    toolCalls: [...draft.toolCalls.values()],
    receipts: draft.receipts,
    approvals: [...draft.approvals.values()],
    signals: draft.signals,
  };
  return { commit: run.kind === "background" ? withoutContent(commit) : commit, work, wakeAt };
}
