import { deadlineOf, type Reason, STATUS_OF_REASON } from "@zhoutian/core";
import type { TurnRow } from "@zhoutian/core/stored";
import { childOf, hasHandoffsToVerify, hasOutcome } from "@zhoutian/machines";
import { heirOf, takeAnswer } from "./assignment.ts";
import type { Draft } from "./draft.ts";
import { limitAgainst } from "./model/step.ts";
import { countQueued, isOutcome, takeQueued } from "./queue.ts";
import { openRecordedTurn } from "./replay/play.ts";
import { needsRecall } from "./state.ts";

export function startRun(draft: Draft): void {
  const { run, now } = draft;
  run.startedAt = now;
  // A root that is paused from the start holds its input, so its time runs from its first Turn.
  const isHeld = run.kind === "root" && draft.snapshot.context.pause !== null;
  if (!isHeld) run.deadlineAt = deadlineOf(run.deadlineAt, now, run.spec.budget);
  draft.tellRun({ type: "start" });
  if (run.detail.retry) draft.facts.push({ type: "run.requested", request: "retry", by: run.detail.retry.by });
}

const OUTCOME_NOTICE = "A call that was pending has news, which follows. Tell the user what came of it.";

/** Outcomes of background calls go first, then handoffs, each all together. A Run with nothing queued answers the message at its head again. */
export function openTurn(draft: Draft): void {
  const { run, state, now } = draft;
  if (state.recording?.turns.length) return openRecordedTurn(draft, state.recording);
  const { context } = draft.snapshot;
  const reports = hasOutcome(context);
  const verifies = !reports && hasHandoffsToVerify(context);
  const notice = reports ? draft.compose("notice", { parts: [{ type: "text", text: OUTCOME_NOTICE }] }) : undefined;
  const ofKind = state.queued.filter((message) => !isOutcome(message) && (message.role === "handoff") === verifies);
  const inputs = notice ? [notice, ...state.queued.filter(isOutcome)] : verifies ? ofKind : ofKind.slice(0, 1);
  const [first] = inputs;
  const isForHeir = state.assignedAgent !== null && !reports && !verifies && first?.role !== "assistant";
  if (first && isForHeir && !state.withPerson && heirOf(draft)) return draft.tellRun({ type: "input.reassigned" });
  const recalls = needsRecall(state, draft.agent);
  const id = draft.newId("turn");
  const turn: TurnRow = {
    id,
    runId: run.id,
    inputId: inputs[0]?.id ?? run.detail.retry?.inputId ?? run.headId,
    status: "running",
    reason: null,
    answerIds: [],
    recalled: recalls ? null : {},
    brief: null,
    startedAt: now,
    endedAt: null,
  };
  const declinedFor = !verifies && !reports && context.turns > 0 && limitAgainst(draft, turn, inputs);
  if (declinedFor) {
    draft.note({ declinedFor });
    return draft.tellRun({ type: "input.declined" });
  }
  run.deadlineAt ??= deadlineOf(null, now, run.spec.budget);
  draft.saveTurn(turn);
  state.recalled = recalls ? null : {};
  draft.facts.push({ type: "turn.started", turnId: id });
  // Each task of a background Run starts a path of its own.
  if (run.kind === "background") {
    state.path = [];
    run.headId = null;
  }
  takeQueued(draft, inputs);
  if (state.path.findLast((message) => message.id === turn.inputId)?.role === "event") draft.note({ eventTurnId: id });
  draft.tellRun({ type: "turn.open", turn: { turnId: id }, verifies, queued: countQueued(draft) });
  for (const { body } of inputs) if (body.childId) childOf(draft.snapshot, body.childId)?.send({ type: "present" });
  if (first?.role === "assistant") takeAnswer(draft, first);
}

export function closeTurn(draft: Draft, reason: Reason): void {
  const { turn } = draft;
  draft.saveTurn({ ...turn, status: STATUS_OF_REASON[reason], reason, endedAt: draft.now });
  const turnId = turn.id;
  draft.facts.push(
    STATUS_OF_REASON[reason] === "completed"
      ? { type: "turn.completed", turnId }
      : { type: "turn.stopped", turnId, reason },
  );
}
