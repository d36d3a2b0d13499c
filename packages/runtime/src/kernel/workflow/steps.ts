import { type Call, isAtWork, startAtOnce } from "@zhoutian/machines";
import { SLEEP } from "../../define/workflow.ts";
import { admitCalls, enterCalls, isDelegation, maxParallelTools, recordStarts } from "../calls/calls.ts";
import { openCall, trackCall } from "../calls/results.ts";
import type { Draft } from "../draft.ts";
import { closeCall } from "../ending.ts";
import { verdictFacts } from "../guards/verdicts.ts";
import { startSleep } from "../waits/timer.ts";
import { fillSlots } from "./children.ts";
import { leaveSteps } from "./path.ts";
import type { CodeEnding, Played } from "./played.ts";

/** Records the steps that the code has asked for. It gives nothing if the budget cannot cover them. */
function recordSteps(draft: Draft, { calls, began }: Played): Call[] | undefined {
  if (calls.length === 0) return [];
  const parts = calls.map(({ part }) => part);
  // The store knows the start of the side branch by the first key of its body.
  const message = draft.append(draft.compose("assistant", began ? { began, parts } : { parts }));
  enterCalls(draft, message.id, calls);
  const toolCalls = parts.filter(({ name }) => name !== SLEEP).length;
  if (toolCalls > (draft.budgetLeft.toolCalls ?? Infinity)) {
    const error = `Its steps need more than budget.toolCalls, which is ${draft.run.spec.budget.toolCalls}; raise that on the workflow or the send.`;
    draft.tellTurn({ type: "budget.exhausted", limit: "max_tool_calls_exceeded", stage: "tool" }, error);
    return undefined;
  }
  draft.charge({ toolCalls });
  const admitted = admitCalls(draft, calls);
  if (toolCalls === calls.length) return admitted;
  return admitted.flatMap((call) => (openCall(draft, call.id).row.name === SLEEP ? startSleep(draft, call) : call));
}

/**
 * Calls off the steps that code which has ended left open. A write that has started is waited for, so that its outcome
 * is on record; only code that has returned leaves a deferred one to a late result.
 */
function callOff(draft: Draft, returned: boolean): void {
  const { calls = [], code } = draft.turnSnapshot?.context ?? {};
  for (const call of calls) {
    const { id, write, status, wait } = call;
    const isAwaited = isAtWork(call) || status === "unknown_outcome" || (wait?.kind === "result" && !returned);
    if (wait?.kind === "child") {
      if (!code?.ended) draft.mail.push({ runId: wait.id, mail: { type: "cancel", reason: "parent_cancelled" } });
    } else if (!write || !isAwaited) closeCall(draft, openCall(draft, id), "the workflow had ended");
  }
}

function finish(draft: Draft, ending: CodeEnding): void {
  draft.facts.push(...verdictFacts(ending.verdicts ?? [], { turnId: draft.turn.id }));
  if (ending.type === "quota_exceeded") draft.note({ retryAt: ending.retryAt });
  if (ending.type !== "returned") return draft.tellTurn({ type: "code.failed", reason: ending.type }, ending.error);
  const { text, output, value, conclusion } = ending;
  leaveSteps(draft);
  const answerIds = [draft.append(draft.compose("assistant", { parts: [{ type: "text", text }], value })).id];
  draft.state.answer = text;
  draft.saveTurn({ ...draft.turn, answerIds });
  draft.note({ answerIds, structured: true, output, conclusion });
  draft.tellTurn({ type: "code.returned" });
}

/** The ids of the steps that can start in the event that records them, which saves a `call.started` transition. */
function startingNow(draft: Draft, calls: ReadonlyArray<Call>): string[] {
  const { draining, withPerson } = draft.state;
  if (draining || withPerson || !startAtOnce(draft.snapshot, calls, maxParallelTools(draft))) return [];
  return calls.some((call) => isDelegation(draft, call)) ? [] : calls.map(({ id }) => id);
}

export function recordPlay(draft: Draft, played: Played, { isLastInput }: { isLastInput: boolean }): void {
  const code = draft.turnSnapshot?.context.code;
  if (draft.isStopping || code?.plays !== played.round) return;
  const seen = draft.state.path.findLastIndex(({ id }) => id === played.throughId) + 1;
  // It was played ahead, over results whose Commit was then refused.
  if (seen === 0 && draft.state.path.length > 0)
    return draft.tellTurn({ type: "code.played", calls: [], code: { unseen: true } });

  const { ending } = played;
  if (ending?.type === "workflow_diverged") return finish(draft, ending);
  if (ending) {
    callOff(draft, ending.type === "returned");
    if (draft.openCalls.size === 0) return finish(draft, ending);
    return draft.tellTurn({ type: "code.played", calls: [], code: { checked: true, ended: true } });
  }
  fillSlots(draft);
  const calls = recordSteps(draft, played);
  if (!calls) return;
  const unseen = played.hasMore || draft.state.path.slice(seen).some(({ role }) => role === "tool");
  // A later Input could stop the Run, and a write that counts as started would then be called unknown.
  const starts = isLastInput ? startingNow(draft, calls) : [];
  draft.tellTurn({ type: "code.played", calls, code: { checked: true, unseen }, starts });
  for (const call of calls) trackCall(draft, (starts.length > 0 && draft.call(call.id)) || call);
  recordStarts(draft, [], starts);
}
