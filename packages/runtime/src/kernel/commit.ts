import type { Commit, MessageRow, RunRow } from "@zhoutian/core/stored";
import {
  nextAction,
  nextExpiry,
  outstandingWork,
  type RunActor,
  SNAPSHOT_FORMAT,
  stageOf,
  statePath,
  statusOf,
  storedSnapshot,
  type Work,
} from "@zhoutian/machines";
import { bookingsOf } from "./bookings.ts";
import type { Draft } from "./draft.ts";
import { sleepsUntil } from "./scheduled.ts";

export type RunCommit = Commit & { readonly run: RunRow };

const mustFinishHere = (work: Work): boolean => work.type === "grace" || (work.type === "tool" && work.call.write);

const earlier = (a: number | null, b: number | null): number | null => (a === null || (b !== null && b < a) ? b : a);

const NOT_KEPT = { parts: [{ type: "text", text: '{"kept":false}' } as const], aside: true };

/** A background Run's answers go to its extension. Its own records hold no content, so there is nothing to forget. */
const withoutContent = (message: MessageRow): MessageRow =>
  message.role === "user" ? message : { ...message, body: NOT_KEPT };

/** Turns a draft into its Commit and its Work. A Run with nothing under way gives up its lease, and is only rows. */
export function conclude(
  draft: Draft,
  before: RunRow,
  actor: RunActor,
  readInbox: boolean,
): { commit: RunCommit | null; work: Work[] } {
  const { run, snapshot, facts } = draft;
  const live = run.endedAt === null;
  const outstanding = outstandingWork(snapshot);
  const work = draft.state.draining ? outstanding.filter(mustFinishHere) : outstanding;
  const releases = work.length === 0;
  const { guardCall } = run.detail;
  if (guardCall && !releases && !draft.isStopping) work.push({ type: "ask", key: guardCall.row.id });
  const expiry = nextExpiry(snapshot);
  if (!releases && expiry !== null) work.push({ type: "timer", key: `timer/${expiry}`, at: expiry });

  run.status = statusOf(snapshot);
  run.snapshot = live ? storedSnapshot(actor) : null;
  const silent = facts.length === 0 && draft.receipts.length === 0;
  if (!releases && silent && run.inboxRead === before.inboxRead && run.snapshot === before.snapshot) {
    return { commit: null, work };
  }
  if (live) run.stage = draft.returns ? "queue" : stageOf(snapshot);
  if (releases) {
    const dueAt = live ? sleepsUntil(run, draft.now) : undefined;
    const wakeAt = dueAt ?? (snapshot.hasTag("live") ? earlier(expiry, run.deadlineAt) : null);
    run.workerId = null;
    run.recoveries = 0;
    run.ready = live && dueAt === undefined && (outstanding.length > 0 || nextAction(snapshot, Infinity) !== undefined);
    run.wakeAt = run.ready && draft.isStopping ? draft.now : wakeAt;
  }
  run.stopAt = earlier(run.stopAt, run.deadlineAt);
  run.format = SNAPSHOT_FORMAT;
  run.modelCallId = draft.state.modelCall?.id ?? null;
  run.version += 1;
  run.eventSeq += facts.length;

  const isBackground = run.kind === "background";
  // The complaint about an answer may quote it.
  if (isBackground && run.reason === "invalid_output") draft.note({ error: "The answer did not fit its schema." });
  const messages = [...draft.messages.values()];
  const turn = draft.turnSnapshot;
  const [runState, turnState] = [statePath(snapshot.value), turn ? statePath(turn.value) : null];
  const commit = {
    run,
    entry: null,
    handOver: draft.handOver,
    returns: draft.returns,
    title: draft.title,
    assignment: draft.assignment,
    readInbox,
    events:
      facts.length > 0 ? { runId: run.id, lastSeq: run.eventSeq, at: draft.now, runState, turnState, facts } : null,
    newRuns: draft.newRuns,
    messages: isBackground ? messages.map(withoutContent) : messages,
    turns: [...draft.turns.values()],
    modelCalls: [...draft.modelCalls.values()],
    toolCalls: [...draft.toolCalls.values()],
    receipts: draft.receipts,
    approvals: [...draft.approvals.values()],
    mail: draft.mail,
    bookings: bookingsOf(draft, before),
    // The worker fills it, since it knows who listens.
    outbox: [],
  };
  return { commit, work };
}
