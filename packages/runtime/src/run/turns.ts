import { type Reason, STATUS_OF_REASON } from "@zhoutian/core";
import { childOf } from "@zhoutian/machines";
import type { TurnRow } from "@zhoutian/store";
import { recallOf } from "../extensions/started.ts";
import { canAfford } from "../model/step.ts";
import type { Draft } from "./draft.ts";
import { countQueued, takeQueued } from "./queue.ts";

/** Handoffs go first, and all together. A Run with nothing queued answers the message at its head again. */
export function openTurn(draft: Draft): void {
  const { queued } = draft.ledger;
  const handoffs = queued.filter((message) => message.role === "handoff");
  const verifies = handoffs.length > 0 && draft.snapshot.context.liveChildren.length === 0;
  const inputs = verifies ? handoffs : queued.filter((message) => message.role !== "handoff").slice(0, 1);
  const recalls = recallOf(draft.held) !== undefined && draft.run.kind !== "compaction";
  const id = draft.host.newId("turn");
  const turn: TurnRow = {
    id,
    runId: draft.run.id,
    inputId: inputs[0]?.id ?? draft.run.headId,
    status: "running",
    reason: null,
    answerIds: [],
    recalled: recalls ? null : [],
    startedAt: draft.now,
    endedAt: null,
  };
  // Later input that this Run cannot pay for is left over, and starts the next one.
  if (!verifies && draft.snapshot.context.turns > 0 && !canAfford(draft, turn, inputs)) {
    return draft.tellRun({ type: "queue", queued: { inputs: 0, handoffs: handoffs.length } });
  }
  draft.saveTurn(turn);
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

export function closeTurn(draft: Draft, reason: Reason): void {
  const { turn } = draft;
  draft.saveTurn({ ...turn, status: STATUS_OF_REASON[reason], reason, endedAt: draft.now });
  const turnId = turn.id;
  draft.facts.push(
    reason === "answered" ? { type: "turn.completed", turnId } : { type: "turn.stopped", turnId, reason },
  );
}
