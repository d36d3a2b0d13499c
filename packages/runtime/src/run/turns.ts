import { type Reason, STATUS_OF_REASON } from "@zhoutian/core";
import { childOf, type RunContext } from "@zhoutian/machines";
import type { MessageRow } from "@zhoutian/store";
import { recallOf } from "../extensions/started.ts";
import type { Draft } from "./draft.ts";

function countQueued({ ledger }: Draft): RunContext["queued"] {
  const handoffs = ledger.queued.filter((message) => message.role === "handoff").length;
  return { inputs: ledger.queued.length - handoffs, handoffs };
}

export function announceQueue(draft: Draft): void {
  draft.tellRun({ type: "queue", queued: countQueued(draft) });
}

/** Moves queued messages on to the path. */
export function takeQueued(draft: Draft, messages: ReadonlyArray<MessageRow>): void {
  draft.ledger.queued = draft.ledger.queued.filter((message) => !messages.includes(message));
  for (const message of messages) {
    const { turnId } = draft.append({ ...message, ...draft.nextPlace(), status: "completed" });
    draft.facts.push({ type: "input.taken", messageId: message.id, turnId });
  }
}

/** Handoffs go first, and all together. A Run with nothing queued answers the message at its head again. */
export function openTurn(draft: Draft): void {
  const { queued } = draft.ledger;
  const handoffs = queued.filter((message) => message.role === "handoff");
  const verifies = handoffs.length > 0 && draft.snapshot.context.liveChildren.length === 0;
  const inputs = verifies ? handoffs : queued.filter((message) => message.role !== "handoff").slice(0, 1);
  const recalls = recallOf(draft.held) !== undefined && draft.run.kind !== "compaction";
  const id = draft.host.newId("turn");
  draft.saveTurn({
    id,
    runId: draft.run.id,
    inputId: inputs[0]?.id ?? draft.run.headId,
    status: "running",
    reason: null,
    answerIds: [],
    recalled: recalls ? null : [],
    startedAt: draft.now,
    endedAt: null,
  });
  draft.ledger.recalled = recalls ? null : {};
  draft.facts.push({ type: "turn.started", turnId: id });
  // Each task of a background Run starts a path of its own.
  if (draft.run.kind === "background") {
    draft.ledger.path = [];
    draft.run.headId = null;
  }
  takeQueued(draft, inputs);
  draft.tellRun({ type: "turn.open", turn: { turnId: id }, verifies, queued: countQueued(draft) });
  for (const { body } of inputs) if (body.childId) childOf(draft.snapshot, body.childId)?.send({ type: "present" });
}

/** Steering input joins between steps, but never between a paused response and its continuation. */
export function takeSteering(draft: Draft): void {
  const steering = draft.ledger.queued.filter((message) => message.body.steer);
  if (steering.length === 0 || draft.ledger.path.at(-1)?.body.paused) return;
  takeQueued(draft, steering);
  announceQueue(draft);
}

export function closeTurn(draft: Draft, reason: Reason): void {
  const { turn } = draft;
  draft.saveTurn({ ...turn, status: STATUS_OF_REASON[reason], reason, endedAt: draft.now });
  const turnId = turn.id;
  draft.facts.push(
    reason === "answered" ? { type: "turn.completed", turnId } : { type: "turn.stopped", turnId, reason },
  );
}
