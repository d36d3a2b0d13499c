import type { MessageRow, Observation, StoredResult, ToolCallRow } from "@zhoutian/core/stored";
import type { Call, CallEvent, CallMove } from "@zhoutian/machines";
import type { Draft } from "../draft.ts";
import { queueHandoff } from "../queue.ts";
import type { OpenCall } from "../state.ts";
import { applyEffects } from "./effects.ts";
import { parsedInput } from "./judgement.ts";

export const errorText = (code: string, message: string): string => JSON.stringify({ error: { code, message } });

/** An error that the runtime itself reports to the model. */
export const runtimeError = (code: string, message: string): Observation => ({
  source: "runtime",
  text: errorText(code, message),
});

export function openCall(draft: Draft, id: string): OpenCall {
  const open = draft.openCalls.get(id);
  if (!open) throw new Error(`Run ${draft.run.id} has no open call ${id}`);
  return open;
}

export function updateCall(draft: Draft, id: string, fields: Partial<ToolCallRow>): ToolCallRow {
  const open = openCall(draft, id);
  // A row that this draft has made or copied is its own to change.
  if (draft.toolCalls.get(id) === open.row) return Object.assign(open.row, fields);
  const row = Object.assign({ ...open.row }, fields);
  draft.openCalls.set(id, { ...open, row });
  draft.toolCalls.set(id, row);
  return row;
}

/** Copies what the Turn's machine says of a call to its record. */
export function trackCall(draft: Draft, { id, status, attempts }: Call): void {
  const { row } = openCall(draft, id);
  if (row.status !== status || row.attempts !== attempts) updateCall(draft, id, { status, attempts });
}

function tellCall(draft: Draft, move: CallEvent): void {
  if ("id" in move && draft.backgroundCall(move.id)) draft.tellRun({ type: "background.moved", move });
  else draft.tellTurn(move);
}

/** The only way in which an open call's status changes. The machine ignores a move that is not allowed. */
export function moveCall(draft: Draft, move: CallMove): void {
  tellCall(draft, move);
  for (const id of move.type === "call.started" ? move.ids : [move.id]) {
    const call = draft.call(id);
    if (call) trackCall(draft, call);
  }
}

/** What the model cannot know from the result itself. The call may have left its context since. */
function noteOn({ row, part, approval }: OpenCall, downloads = 0): string {
  const notes = row.background
    ? [`This is of your pending call ${part.name} ${JSON.stringify(parsedInput(part))}.`]
    : [];
  if (approval?.edit) notes.push(`The approver changed its arguments to ${JSON.stringify(approval.input)}.`);
  if (approval?.status === "approved" && approval.note) notes.push(`The approver's note: ${approval.note}`);
  if (downloads > 0)
    notes.push(
      `The user is offered ${downloads === 1 ? "a file" : `${downloads} files`} to download with this result.`,
    );
  return notes.join(" ");
}

/** What is for the code alone stays out of the part, which callers are shown. */
function tellCode(draft: Draft, id: string, given: Observation & Pick<StoredResult, "isError">): MessageRow {
  const { value, resumeId, unknownAttempt, ...shown } = given;
  const parts = [{ type: "tool_result", toolCallId: id, ...shown } as const];
  return draft.append(draft.compose("tool", { parts, value, resumeId, unknownAttempt }));
}

/** A provider takes one result for a call, right after it. Whatever follows "pending" is therefore a handoff. */
function tellModel(
  draft: Draft,
  id: string,
  given: Observation & Pick<StoredResult, "isError" | "pending">,
): MessageRow {
  if (draft.run.spec.workflow) return tellCode(draft, id, given);
  const open = openCall(draft, id);
  const note = noteOn(open, given.downloads?.length);
  const body = { parts: [{ type: "tool_result", toolCallId: id, ...given, ...(note && { note }) } as const] };
  if (!open.row.background) return draft.append(draft.compose("tool", body));
  const isOfTurn = draft.state.turn !== null && !draft.backgroundCall(id) && !draft.state.unreadable;
  return isOfTurn ? draft.append(draft.compose("handoff", body)) : queueHandoff(draft, body);
}

/** Only a root has a chat that could go on. */
export const mayDetach = ({ run }: Draft): boolean => !run.spec.workflow && run.kind === "root";

/** Moves a call that waits from its Turn to the background. */
export function detachCall(draft: Draft, call: Call): void {
  const { id, wait } = call;
  const what =
    wait?.kind === "approval" ? "It waits for approval, and has not run" : "It has started, and has not finished";
  const message = `${what}. Tell the user so. Do not ask for it again: you will be told the outcome.`;
  const text = JSON.stringify({ status: "pending", message });
  tellModel(draft, id, { source: "runtime", text, isError: false, pending: true });
  const { name } = updateCall(draft, id, { background: true });
  trackCall(draft, call);
  draft.facts.push({ type: "tool.pending", toolCallId: id, name });
  draft.tellRun({ type: "background.opened", call });
  draft.tellTurn({ type: "call.settled", id });
}

/** An end user sees no child's messages, so its files go to them with its handoff. */
export function passUp(draft: Draft, { downloads }: Observation): void {
  if (downloads && draft.run.kind === "child")
    draft.note({ downloads: [...(draft.run.detail.downloads ?? []), ...downloads] });
}

/** The one place where a call gets its result, which it therefore gets once. */
export function settleCall(
  draft: Draft,
  id: string,
  status: "succeeded" | "failed" | "refused" | "unknown_outcome",
  { effects, ...result }: Observation,
): void {
  if (effects && status === "succeeded") applyEffects(draft, effects);
  passUp(draft, result);
  const message = tellModel(draft, id, { isError: status !== "succeeded", ...result });
  const { name } = updateCall(draft, id, {
    status,
    resultId: message.id,
    expiresAt: null,
    endedAt: status === "unknown_outcome" ? null : draft.now,
  });
  draft.openCalls.delete(id);
  draft.run.recoveries = 0;
  draft.facts.push({ type: "tool.completed", toolCallId: id, name, status });
  tellCall(draft, { type: "call.settled", id });
}
