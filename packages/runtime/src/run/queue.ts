import type { RunContext } from "@zhoutian/machines";
import type { MessageRow } from "@zhoutian/store";
import type { Draft } from "./draft.ts";

export function countQueued({ ledger }: Draft): RunContext["queued"] {
  const handoffs = ledger.queued.filter((message) => message.role === "handoff").length;
  return { inputs: ledger.queued.length - handoffs, handoffs };
}

export function announceQueue(draft: Draft): void {
  draft.tellRun({ type: "queue", queued: countQueued(draft) });
}

/** Moves queued messages on to the path. */
export function takeQueued(draft: Draft, messages: ReadonlyArray<MessageRow>): void {
  draft.ledger.queued = draft.ledger.queued.filter((message) => !messages.includes(message));
  for (const message of messages) {
    const { turnId } = draft.append({ ...message, ...draft.nextPlace(), status: "completed" });
    draft.facts.push({ type: "input.taken", messageId: message.id, turnId });
  }
}

/** Steering input joins between steps, but never between a paused response and its continuation. */
export function takeSteering(draft: Draft): void {
  const steering = draft.ledger.queued.filter((message) => message.body.steer);
  if (steering.length === 0 || draft.ledger.path.at(-1)?.body.paused) return;
  takeQueued(draft, steering);
  announceQueue(draft);
}
