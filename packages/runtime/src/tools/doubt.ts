import type { ReceiptRow } from "@zhoutian/store";
import type { Draft } from "../run/draft.ts";
import { openCall, settleCall, settleUnknown, updateCall } from "./results.ts";

/** A write started and nobody knows how it ended. It is never started again without a receipt that says "not done". */
export function loseWrite(draft: Draft, id: string, doubt: string): void {
  const { name } = updateCall(draft, id, { status: "unknown_outcome", doubt });
  draft.held.doubts = "possible";
  const tool = draft.held.knownAgent?.tools.get(name)?.tool;
  if (!tool?.reconcile || draft.isStopping) return giveUp(draft, id);
  draft.facts.push({ type: "tool.unknown", toolCallId: id, name, reconciling: true });
  // Its request may still be on its way, so "not done" proves nothing until a whole timeout has passed.
  draft.tellTurn({ type: "call.lost", id, until: draft.now + tool.timeoutMs });
}

/** Leaves the question to a late receipt or a person. */
export function giveUp(draft: Draft, id: string): void {
  draft.facts.push({ type: "tool.unknown", toolCallId: id, name: openCall(draft, id).row.name, reconciling: false });
  if (draft.held.knownAgent?.agent.onUnknownOutcome === "continue") settleUnknown(draft, id);
  else draft.tellTurn({ type: "call.unknown", id });
}

/** Stores the receipt of a write that this Run is waiting for. Any other is left to its write to store. */
export function takeReceipt(draft: Draft, receipt: ReceiptRow): void {
  const row = draft.ledger.calls.get(receipt.toolCallId)?.row;
  if (row?.status !== "running" || row.attempts !== receipt.attempt || !draft.held.lease.isOffered(receipt)) return;
  draft.receipts.push(receipt);
  applyReceipt(draft, receipt);
}

export function applyReceipt(draft: Draft, { toolCallId: id, attempt, source, outcome, result, by }: ReceiptRow): void {
  const row = draft.ledger.calls.get(id)?.row;
  // Word that an earlier attempt succeeded still counts, unless another is in flight.
  if (!row || (attempt !== row.attempts && (outcome !== "done" || row.status === "running"))) return;
  if (row.status === "unknown_outcome") {
    draft.facts.push({ type: "tool.resolved", toolCallId: id, name: row.name, source, outcome, by });
  }
  if (outcome !== "not_done") return settleCall(draft, id, outcome === "done" ? "succeeded" : "failed", result);
  if (row.status !== "running" && row.status !== "unknown_outcome") return;
  updateCall(draft, id, { status: "pending" });
  draft.tellTurn({ type: "call.repeated", id });
}
