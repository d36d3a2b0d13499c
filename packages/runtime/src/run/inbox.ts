import type { InboxRow, Mail } from "@zhoutian/store";
import { receiveHandoff } from "../children/handoff.ts";
import { applyDecision } from "../tools/approvals.ts";
import { applyReceipt } from "../tools/doubt.ts";
import type { Draft } from "./draft.ts";
import { announceQueue } from "./queue.ts";

export function applySignal(draft: Draft, { signal, seq }: InboxRow, mail: Mail): void {
  draft.run.inboxRead = draft.run.inboxSeq = seq;
  switch (signal.type) {
    case "input": {
      // Only the announced message: the mail may have been read before this worker took others from the queue.
      const message = mail.queued.find(({ id }) => id === signal.messageId);
      const { ledger } = draft;
      if (message && !ledger.queued.some(({ id }) => id === message.id)) ledger.queued = [...ledger.queued, message];
      announceQueue(draft);
      break;
    }
    case "followed":
      break;
    case "admit":
      draft.tellRun({ type: "admit", slots: signal.slots });
      break;
    case "cancel":
      if (signal.by !== undefined) draft.facts.push({ type: "run.requested", request: "cancel", by: signal.by });
      draft.stop(signal.reason);
      break;
    case "pause":
    case "resume":
      draft.facts.push({ type: "run.requested", request: signal.type, by: signal.by });
      draft.tellRun(signal.type === "pause" ? { type: "pause", scope: signal.scope } : { type: "resume" });
      break;
    case "approval":
      applyDecision(draft, signal.approval, signal.onDenied);
      break;
    case "receipt":
      applyReceipt(draft, signal.receipt);
      break;
    case "handoff":
      receiveHandoff(draft, signal);
      break;
  }
}
