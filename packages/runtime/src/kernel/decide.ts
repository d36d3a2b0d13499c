import { isFinal } from "@zhoutian/core";
import { type Action, nextAction, type RunDecision, statusOf, type Work, waitsOf } from "@zhoutian/machines";
import type { Rules } from "../define/rules.ts";
import { keepActor, takeActor } from "./actor.ts";
import { standDown } from "./assignment.ts";
import { applyCallInput, dispatch, maxParallelTools } from "./calls/calls.ts";
import { takeReceipt } from "./calls/receipts.ts";
import { conclude, type RunCommit } from "./commit.ts";
import { Draft, type World } from "./draft.ts";
import { closeCalls, endRun } from "./ending.ts";
import { recordInputCheck } from "./guards/input.ts";
import { beginGuardCall, cutGuardCall, recordGuardCall } from "./guards/model-call.ts";
import type { Input } from "./input.ts";
import { leaveOrReturn } from "./line.ts";
import { applyMail, knowsMail } from "./mail.ts";
import { recordResponse } from "./model/response.ts";
import { beginStep } from "./model/step.ts";
import { abandonRepeatable, recover } from "./recovery.ts";
import type { RunState } from "./state.ts";
import { closeTurn, openTurn, startRun } from "./turns.ts";
import { expireWaits, stopWaits } from "./waits/kinds.ts";
import { takeRuling, waitOrStop } from "./waits/permit.ts";
import { dropQuestions } from "./waits/result.ts";
import type { Played } from "./workflow/played.ts";
import { recordPlay } from "./workflow/steps.ts";

export interface Decision {
  /** The state once the Commit is stored. */
  readonly state: RunState;
  /** It is null when the decision changed nothing that is stored. */
  readonly commit: RunCommit | null;
  /** All that should be under way once the Commit is stored. */
  readonly work: ReadonlyArray<Work>;
}

/**
 * Gives the Run's machines what has happened, and drafts the records of what they decide. It does no I/O and changes
 * none of its arguments, so a decision that is not committed leaves nothing to undo.
 */
export const decide = (state: RunState, inputs: ReadonlyArray<Input>, rules: Rules, world: World): Decision =>
  beginDeciding(state, inputs, rules, world).finish();

/** A decision that can still take the next steps of a workflow's code that has seen its state. */
export interface Deciding {
  readonly draft: Draft;
  take(played: Played): void;
  finish(): Decision;
}

export function beginDeciding(state: RunState, inputs: ReadonlyArray<Input>, rules: Rules, world: World): Deciding {
  const live = takeActor(state, rules);
  const draft = new Draft(state, live.actor, rules, world);
  draft.state.unreadable = live.unreadable;
  const step = (change: () => void): void => {
    if (draft.snapshot.status === "active") change();
    for (let next = live.decisions.shift(); next; next = live.decisions.shift()) record(draft, next);
  };

  // The first cause wins, so mail is taken in its order, and the deadline is checked at the time of each.
  const inboxes = inputs.filter((input) => input.type === "inbox").map(({ inbox }) => inbox);
  for (const inbox of inboxes) {
    for (const row of inbox.mail) {
      if (row.seq <= draft.run.inboxRead) continue;
      step(() => checkDeadline(draft, row.at));
      applyMail(draft, row, inbox);
    }
  }
  step(() => checkDeadline(draft, draft.now));
  for (const input of inputs) step(() => apply(draft, input));
  step(() => expireWaits(draft));
  if (draft.state.draining) step(() => abandonRepeatable(draft));
  const { guardAttempt } = draft.state;
  if (guardAttempt && !draft.isStopping) step(() => beginGuardCall(draft, guardAttempt));

  const act = (): void => {
    for (;;) {
      if (draft.state.withPerson) step(() => standDown(draft));
      if (draft.openCalls.size > 0) step(() => dropQuestions(draft));
      const action = nextAction(draft.snapshot, maxParallelTools(draft));
      if (!action || draft.run.released || (draft.state.draining && action !== "close_calls")) break;
      step(() => ACTIONS[action](draft));
    }
  };
  act();

  const take = (played: Played): void => {
    step(() => recordPlay(draft, played, { isLastInput: true }));
    act();
  };
  const finish = (): Decision => {
    // The ending comes last, so that input which came after its cause is passed on, and no event follows the final one.
    const { snapshot } = draft;
    const status = statusOf(snapshot);
    if (isFinal(status)) endRun(draft, status);
    else leaveOrReturn(draft);

    draft.state.stopping = draft.isStopping;
    draft.state.waits = waitsOf(snapshot);
    draft.state.handedOff = snapshot.context.handedOff;
    const clearsInbox = draft.run.inboxRead > state.run.inboxRead && inboxes.every(({ mail }) => mail.every(knowsMail));
    const { commit, work } = conclude(draft, state.run, live.actor, clearsInbox);
    if (work.length > 0) keepActor(draft.state, live);
    return { state: draft.state, commit, work };
  };
  return { draft, take, finish };
}

const ACTIONS: Record<Action, (draft: Draft) => void> = {
  start: startRun,
  open_turn: openTurn,
  hold: (draft) => draft.tellTurn({ type: "hold" }),
  go: (draft) => draft.tellTurn({ type: "go" }),
  begin_step: (draft) => (draft.run.spec.workflow ? draft.tellTurn({ type: "code.started" }) : beginStep(draft)),
  dispatch,
  close_calls: closeCalls,
};

function checkDeadline(draft: Draft, at: number): void {
  if (at >= (draft.run.deadlineAt ?? Infinity)) draft.report({ type: "deadline.passed" });
}

function apply(draft: Draft, input: Input): void {
  const { state } = draft;
  switch (input.type) {
    case "inbox":
    case "tick":
      break;
    case "claimed":
      recover(draft, input.recoveries);
      break;
    case "drain":
      state.draining = true;
      break;
    case "fault":
      draft.report({ type: "fault" }, input.error);
      break;
    case "grace.over":
      draft.tellTurn({ type: "grace.over" });
      break;
    case "recall.failed":
      draft.tellTurn({ type: "recall.failed" }, input.error);
      break;
    case "recalled":
      if (state.turn?.id !== input.turnId) break;
      draft.saveTurn({ ...state.turn, recalled: input.references, brief: input.brief ?? null });
      state.recalled = input.recalled;
      draft.tellTurn({ type: "recalled" });
      break;
    case "ruling":
      if (state.intended?.modelCallId === input.modelCallId) takeRuling(draft, input.ruling);
      break;
    case "streamed":
      if (state.modelCall?.id === input.modelCallId) state.streamed = input.streamed;
      break;
    case "response":
      if (state.modelCall?.id === input.modelCallId && !draft.isStopping) recordResponse(draft, input.response);
      break;
    case "played":
      recordPlay(draft, input, { isLastInput: false });
      break;
    case "guarded":
      recordInputCheck(draft, input.messageId, input.checked, input.title);
      break;
    case "guard.ruling":
      if (state.turn) waitOrStop(draft, input.ruling, input.inboxRead, "guard");
      break;
    case "guard.asked":
      cutGuardCall(draft);
      state.guardAttempt = input.attempt;
      break;
    case "guard.answered":
      recordGuardCall(draft, input.attempt, input.streamed, input.closing);
      break;
    case "receipt":
      takeReceipt(draft, input.receipt);
      break;
    default:
      if (draft.call(input.callId)?.round === input.round) applyCallInput(draft, input.callId, input);
  }
}

function record(draft: Draft, decision: RunDecision): void {
  switch (decision.type) {
    case "run.stopping":
      stopWaits(draft, decision.reason);
      break;
    case "turn.ended":
      closeTurn(draft, decision.reason);
      break;
    case "child.admitted":
      draft.mail.push({ runId: decision.childId, mail: { type: "admit", slots: decision.slots } });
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
