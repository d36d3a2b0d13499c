import { cutModelCall } from "../model/response.ts";
import { loseWrite } from "../tools/doubt.ts";
import type { Draft } from "./draft.ts";

/** Takeovers in a row, without progress, that a Run survives. */
const MAX_RECOVERIES = 5;

/** Abandons what is safe to do again. Calls that had not started are judged afresh, by whoever goes on. */
export function abandonRepeatable(draft: Draft): void {
  if (draft.isStopping) return;
  cutModelCall(draft, "dropped");
  for (const { id, state, write } of draft.turnSnapshot?.context.calls ?? []) {
    if (state === "ready" || (state === "running" && !write)) draft.tellTurn({ type: "call.repeated", id });
  }
}

/** Runs at every claim. After a clean hand-over nothing is under way, and it finds nothing to do. */
export function recover(draft: Draft): void {
  const { run, held } = draft;
  if (held.unreadable) {
    const error = `Its snapshot (format ${run.format}) cannot be restored by this version.`;
    draft.stop("snapshot_unreadable", { error, stage: run.stage ?? "queue" });
    return;
  }
  if (held.lease.claimed.recoveries > MAX_RECOVERIES) {
    const error = `It was taken over ${MAX_RECOVERIES + 1} times without progress; something in it may be killing its workers.`;
    draft.stop("too_many_recoveries", { error });
  }
  if (run.recoveries > 0 && (run.modelCallId || draft.ledger.calls.size > 0))
    draft.facts.push({ type: "run.recovered" });
  abandonRepeatable(draft);
  for (const { id, state, write } of draft.turnSnapshot?.context.calls ?? []) {
    if (write && state === "running") loseWrite(draft, id, "Its worker stopped before it reported.");
  }
}
