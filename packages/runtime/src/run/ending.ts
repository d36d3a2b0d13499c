import type { FinalStatus, Reason } from "@zhoutian/core";
import { handOff } from "../children/handoff.ts";
import { cutModelCall } from "../model/response.ts";
import { closeCall } from "../tools/results.ts";
import type { Draft } from "./draft.ts";
import { newRun } from "./new-run.ts";
import { takeQueued } from "./queue.ts";
import { closeTurn } from "./turns.ts";

// Nothing in this file may need the agent: any worker must be able to end any Run.

/** Gives every open call a truthful result. A delegated one gets its own when its child ends. */
export function closeCalls(draft: Draft): void {
  cutModelCall(draft, "kept");
  for (const [id, open] of [...draft.ledger.calls]) if (draft.call(id)?.state !== "delegated") closeCall(draft, open);
}

/** Input that no Turn took starts the next Run. After a user's own cancel it stays in the history, unanswered. */
function passOnLeftovers(draft: Draft, reason: Reason): void {
  const { run, ledger, host } = draft;
  // Cancelled while in line. Its input joins the history when the Run that has the Conversation passes it on.
  if (run.kind === "root" && !run.admitted) return;
  // A Run that could not even open a Turn would pass its input on for ever.
  const passes =
    run.kind === "root" && draft.snapshot.context.turns > 0 && reason !== "user_cancelled" && reason !== "interrupted";
  takeQueued(
    draft,
    ledger.queued.filter((message) => !passes || message.role === "handoff"),
  );
  if (ledger.queued.length === 0) return;
  const { conversationId, tenant, userId, agent, spec } = run;
  // It takes this Run's place in the line, ahead of any Run that joined later.
  const next = newRun({
    id: host.newId("run"),
    kind: "root",
    conversationId,
    tenant,
    userId,
    agent,
    spec,
    createdAt: run.createdAt,
  });
  draft.newRuns.push(next);
  for (const [i, message] of ledger.queued.entries()) {
    draft.messages.set(message.id, { ...message, runId: next.id, position: i - ledger.queued.length });
  }
}

export function endRun(draft: Draft, status: FinalStatus): void {
  const { run } = draft;
  const { reason, stage } = draft.snapshot.context.ending ?? { reason: "internal_error", stage: null };
  // Records are still open here only when the snapshot that knew of them could not be read.
  closeCalls(draft);
  if (draft.ledger.turn) closeTurn(draft, reason);
  passOnLeftovers(draft, reason);
  Object.assign(run, { reason, stage, endedAt: draft.now });
  if (run.parentId) handOff(draft, run.parentId, status, reason);
  const unverified = (run.detail.verifications ?? []).filter((each) => each.verification === "unverified");
  draft.facts.push(
    status === "completed"
      ? { type: "run.completed", reason, stage, unverified: unverified.map((each) => each.runId) }
      : { type: `run.${status}`, reason, stage },
  );
}
