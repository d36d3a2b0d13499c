import type { Observation, ToolCallRow } from "@zhoutian/store";
import type { Draft } from "../run/draft.ts";
import type { OpenCall } from "../run/ledger.ts";

export const errorText = (code: string, message: string): string => JSON.stringify({ error: { code, message } });

/** An error that the runtime itself reports to the model. */
export const runtimeError = (code: string, message: string): Observation => ({
  source: "runtime",
  text: errorText(code, message),
});

export function openCall(draft: Draft, id: string): OpenCall {
  const open = draft.ledger.calls.get(id);
  if (!open) throw new Error(`Run ${draft.run.id} has no open call ${id}`);
  return open;
}

export function updateCall(draft: Draft, id: string, fields: Partial<ToolCallRow>): ToolCallRow {
  const open = openCall(draft, id);
  const row = { ...open.row, ...fields };
  draft.ledger.calls.set(id, { ...open, row });
  draft.toolCalls.set(id, row);
  return row;
}

/** The one place where a call gets its result, which it therefore gets once. */
export function settleCall(
  draft: Draft,
  id: string,
  status: "succeeded" | "failed" | "refused" | "unknown_outcome",
  result: Observation,
): void {
  const { approval } = openCall(draft, id);
  if (approval?.status === "pending") {
    const expired = draft.now >= approval.expiresAt;
    const closed = { ...approval, status: expired ? "expired" : "cancelled", decidedAt: draft.now } as const;
    draft.approvals.set(closed.id, closed);
    draft.facts.push({
      type: "approval.decided",
      approvalId: closed.id,
      toolCallId: id,
      status: closed.status,
      by: null,
    });
  }
  const part = { type: "tool_result", toolCallId: id, ...result, isError: status !== "succeeded" } as const;
  const message = draft.append(draft.compose("tool", { parts: [part] }));
  const { name } = updateCall(draft, id, {
    status,
    resultId: message.id,
    endedAt: status === "unknown_outcome" ? null : draft.now,
  });
  draft.ledger.calls.delete(id);
  draft.run.recoveries = 0;
  draft.facts.push({ type: "tool.completed", toolCallId: id, name, status });
  draft.tellTurn({ type: "call.settled", id });
}

/** Tells the model that nobody knows. The call stays listed until a receipt or a person resolves it. */
export function settleUnknown(draft: Draft, id: string): void {
  const { name } = openCall(draft, id).row;
  if (draft.run.kind === "child") {
    draft.note({
      doubts: [...(draft.run.detail.doubts ?? []), `The outcome of ${name} (${id}) is unknown.`].slice(-20),
    });
  }
  const message = "This action may or may not have happened. Do not repeat it or claim either; a person will check.";
  settleCall(draft, id, "unknown_outcome", runtimeError("unknown_outcome", message));
}

/** Gives a call of a Run that is stopping the result that is true of it. */
export function closeCall(draft: Draft, { row: { id, name, effect, status, doubt } }: OpenCall): void {
  const why = `the Run was stopped (${draft.snapshot.context.ending?.reason})`;
  if (status === "pending" || status === "waiting_approval") {
    settleCall(draft, id, "refused", runtimeError("not_run", `It did not run: ${why}.`));
  } else if (effect !== "write") {
    settleCall(draft, id, "failed", runtimeError("interrupted", `It did not finish: ${why}.`));
  } else {
    updateCall(draft, id, { doubt: doubt ?? `It was in flight when ${why}.` });
    if (draft.call(id)?.state !== "unknown")
      draft.facts.push({ type: "tool.unknown", toolCallId: id, name, reconciling: false });
    settleUnknown(draft, id);
  }
}
