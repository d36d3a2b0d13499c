import { isAtWork, isWriting } from "@zhoutian/machines";
import { moveCall } from "./calls/results.ts";
import type { Draft } from "./draft.ts";
import { cutModelCall } from "./model/response.ts";
import { abandonClearing } from "./waits/permit.ts";
import { loseWrite } from "./waits/unknown-outcome.ts";

/**
 * Abandons what is safe to do again: the model call, reads, and calls that have not started. Whoever goes on judges
 * those afresh. The Turn's machine refuses to repeat a write that has started.
 */
export function abandonRepeatable(draft: Draft): void {
  if (draft.isStopping) return;
  abandonClearing(draft);
  cutModelCall(draft, "dropped");
  for (const call of draft.turnSnapshot?.context.calls ?? []) {
    if (call.allowed || isAtWork(call)) moveCall(draft, { type: "call.repeated", id: call.id });
  }
}

/** Runs at every claim. After a clean hand-over nothing is under way, and it finds nothing to do. */
export function recover(draft: Draft, recoveries: number): void {
  const { run } = draft;
  if (draft.state.unreadable) {
    const error = `Its snapshot (format ${run.format}) cannot be restored by this version.`;
    return draft.report({ type: "snapshot.unreadable" }, error);
  }
  if (recoveries > 0) {
    const error = `It was taken over ${run.recoveries} times without progress; something in it may be killing its workers.`;
    draft.report({ type: "claimed", recoveries }, error);
  }
  if (run.recoveries > 0 && (run.modelCallId || draft.openCalls.size > 0)) draft.facts.push({ type: "run.recovered" });
  if (run.spec.workflow) draft.tellTurn({ type: "code.moved" });
  abandonRepeatable(draft);
  for (const call of draft.turnSnapshot?.context.calls ?? []) {
    if (isWriting(call)) loseWrite(draft, call.id, "Its worker stopped before it reported.");
  }
}
