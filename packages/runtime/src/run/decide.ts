import { deadlineOf, isFinal } from "@zhoutian/core";
import { type Chore, nextChore, type RunDecision, statusOf } from "@zhoutian/machines";
import { recordResponse } from "../model/response.ts";
import { beginStep } from "../model/step.ts";
import { expireApproval } from "../tools/approvals.ts";
import { applyNews, dispatch, maxParallelTools } from "../tools/calls.ts";
import { takeReceipt } from "../tools/doubt.ts";
import { Draft } from "./draft.ts";
import { closeCalls, endRun } from "./ending.ts";
import type { HeldRun } from "./held-run.ts";
import { applySignal } from "./inbox.ts";
import type { Outcome } from "./outcome.ts";
import { abandonRepeatable, recover } from "./recovery.ts";
import { closeTurn, openTurn } from "./turns.ts";

/** Gives the actor what has happened, and drafts the records of what it decides. It does no I/O. */
export function decide(held: HeldRun, outcomes: ReadonlyArray<Outcome>): Draft {
  const draft = new Draft(held);
  const step = (change: () => void): void => {
    if (draft.snapshot.status === "active") change();
    for (let next = held.decisions.shift(); next; next = held.decisions.shift()) record(draft, next);
  };

  // The first cause wins, so signals are taken in their order and each is set against the deadline.
  const mails = outcomes.flatMap((outcome) => (outcome.type === "mail" ? outcome.mail : []));
  for (const mail of mails) {
    for (const signal of mail.signals) {
      if (signal.seq <= draft.run.inboxRead) continue;
      step(() => checkDeadline(draft, signal.at));
      applySignal(draft, signal, mail);
    }
  }
  step(() => checkDeadline(draft, draft.now));
  for (const outcome of outcomes) step(() => apply(draft, outcome));
  step(() => checkTimers(draft));
  if (held.lease.draining) step(() => abandonRepeatable(draft));

  for (;;) {
    const chore = nextChore(draft.snapshot, maxParallelTools(held));
    if (!chore || (held.lease.draining && chore !== "close_calls")) break;
    step(() => CHORES[chore](draft));
  }
  // Last of all, so that input which came after the cause is passed on, and no event follows the final one.
  const status = statusOf(draft.snapshot);
  if (isFinal(status)) endRun(draft, status);
  return draft;
}

const CHORES: Record<Chore, (draft: Draft) => void> = {
  start(draft) {
    draft.run.startedAt = draft.now;
    draft.run.deadlineAt = deadlineOf(draft.run.deadlineAt, draft.now, draft.run.spec.budget);
    draft.tellRun({ type: "start" });
  },
  open_turn: openTurn,
  hold: (draft) => draft.tellTurn({ type: "hold" }),
  go: (draft) => draft.tellTurn({ type: "go" }),
  begin_step: beginStep,
  dispatch,
  close_calls: closeCalls,
};

function checkDeadline(draft: Draft, at: number): void {
  if (at >= (draft.run.deadlineAt ?? Infinity)) draft.stop("max_wall_clock_exceeded");
}

function checkTimers(draft: Draft): void {
  const { retryAt, calls = [] } = draft.turnSnapshot?.context ?? {};
  if (draft.now >= (retryAt ?? Infinity)) draft.tellTurn({ type: "backoff.over" });
  for (const { id, state, until } of calls) {
    if (draft.isStopping || until === null || draft.now < until) continue;
    if (state === "asking") expireApproval(draft, id);
    if (state === "doubted") draft.tellTurn({ type: "call.lost", id, until });
  }
}

function apply(draft: Draft, outcome: Outcome): void {
  switch (outcome.type) {
    case "claimed":
      recover(draft);
      break;
    case "stop":
      draft.stop(outcome.reason, { error: outcome.error });
      break;
    case "recalled":
      if (draft.ledger.turn?.id !== outcome.turnId) break;
      draft.saveTurn({ ...draft.turn, recalled: outcome.references });
      draft.ledger.recalled = outcome.recalled;
      draft.tellTurn({ type: "recalled" });
      break;
    case "response":
      if (draft.ledger.modelCall?.id === outcome.modelCallId && !draft.isStopping)
        recordResponse(draft, outcome.response);
      break;
    case "call":
      if (draft.call(outcome.id)?.round === outcome.round) applyNews(draft, outcome.id, outcome.news);
      break;
    case "receipt":
      takeReceipt(draft, outcome.receipt);
      break;
    case "grace.over":
      draft.tellTurn(outcome as { type: "grace.over" });
      break;
  }
}

function record(draft: Draft, decision: RunDecision): void {
  switch (decision.type) {
    case "turn.ended":
      closeTurn(draft, decision.reason);
      break;
    case "child.admitted":
      draft.signals.push({ runId: decision.childId, signal: { type: "admit", slots: decision.slots } });
      break;
    case "child.cancelled":
      draft.signals.push({ runId: decision.childId, signal: { type: "cancel", reason: decision.reason } });
      break;
    case "child.verified": {
      const { childId, verification } = decision;
      draft.note({ verifications: [...(draft.run.detail.verifications ?? []), { runId: childId, verification }] });
      draft.facts.push({ type: "child.verified", childRunId: childId, verification });
      break;
    }
    default:
      draft.facts.push(decision);
  }
}
