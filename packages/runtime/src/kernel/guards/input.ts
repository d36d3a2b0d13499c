import type { MessageBody, MessageRow } from "@zhoutian/core/stored";
import { isSilenced } from "../calls/effects.ts";
import type { Draft } from "../draft.ts";
import { cutGuardCall } from "./model-call.ts";
import { type Checked, verdictFacts, WITHHELD, wasMasked } from "./verdicts.ts";

/** A compaction's Turn names the path's last message as its input, and does not answer it. */
const isAnswered = ({ run, turn }: Draft, { id }: MessageRow): boolean =>
  id === turn.inputId && run.kind !== "compaction";

/**
 * Has the Turn check the oldest unchecked input on its path: its own, steering, or one that a cancel left there. It
 * tells whether the step must wait for that, or cannot be taken.
 */
export function guardsComeFirst(draft: Draft): boolean {
  const due = draft.state.path.find((message) => {
    // Each step walks the whole path, so the bodies that hold no input are not read.
    if (message.role === "assistant" || message.role === "tool") return false;
    const { guard, unchecked } = message.body;
    // A check rewrites its message, and a replay may change none but its own.
    if (unchecked && draft.run.kind === "replay" && message.runId !== draft.run.id) return false;
    if (guard?.verdict === "refused") return isAnswered(draft, message);
    // What was postponed while a person had the Conversation is due when a model is to read it.
    return unchecked !== undefined && (guard?.verdict === "unchecked" || !isSilenced(draft));
  });
  if (due?.body.unchecked)
    draft.tellTurn({ type: "check", checking: { messageId: due.id, key: `${due.id}/${draft.run.version}` } });
  else if (due) draft.tellTurn({ type: "input.refused" }, due.body.guard?.refusal);
  return due !== undefined;
}

function checkedBody({ unchecked, guard: before, ...body }: MessageBody, checked: Checked): MessageBody {
  const { text, verdicts, refused, postponed } = checked;
  if (refused) {
    const guard = { verdict: "refused", refusal: refused.refusal } as const;
    // A guard that threw has said nothing of the text, so a retry may have it checked again.
    return { ...body, parts: [{ type: "text", text: WITHHELD }], guard, ...(refused.cause && { unchecked }) };
  }
  const files = unchecked?.files ?? [];
  // Providers refuse an empty message.
  const said = text.trim() === "" && files.length === 0 ? WITHHELD : text;
  const parts = [...files, { type: "text", text: said } as const];
  const isMasked = wasMasked(verdicts) || before?.verdict === "masked";
  return {
    ...body,
    parts,
    ...(isMasked && { guard: { verdict: "masked" } }),
    ...(postponed && { unchecked: { ...unchecked, text, files } }),
  };
}

/** Gives an input the body that it keeps. Refused steering is left out, and its Turn goes on. */
export function recordInputCheck(draft: Draft, messageId: string, checked: Checked, title: string): void {
  const { state } = draft;
  const at = state.path.findIndex(({ id }) => id === messageId);
  const held = state.path[at];
  if (!held || draft.isStopping || draft.turnSnapshot?.context.checking?.messageId !== messageId) return;
  cutGuardCall(draft);
  const message = { ...held, body: checkedBody(held.body, checked) };
  draft.messages.set(messageId, message);
  state.path = state.path.with(at, message);
  draft.run.recoveries = 0;
  draft.facts.push(...verdictFacts(checked.verdicts, { turnId: draft.turn.id, messageId }));

  const { refused } = checked;
  const isFirst = state.path.find(({ role, body }) => role === "user" && body.guard?.verdict !== "refused") === message;
  if (isFirst && draft.run.kind !== "child" && !checked.postponed) draft.title = title;
  if (refused && isAnswered(draft, message)) draft.tellTurn({ type: "input.refused" }, refused.refusal);
  else draft.tellTurn({ type: "guarded" });
}
