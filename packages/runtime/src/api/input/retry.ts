import { Attribution, Conflict, type Sent } from "@zhoutian/core";
import type { ConversationRow, MessageRow, RunRow } from "@zhoutian/core/stored";
import { inputBefore, readPath, runTurns, type Store } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { decodeInput } from "../../define/decode.ts";
import { type Caller, findRun } from "../caller.ts";
import { runAgain } from "../conversations/conversations.ts";
import { requireOpen } from "./answerer.ts";
import { enter, ownConversation, type Plan } from "./enter.ts";
import { branchedAt, joinLine, requireIdle } from "./line.ts";
import { withinQuota } from "./quota.ts";

const cannotRetry = (message: string): Conflict => new Conflict({ code: "cannot_retry", message });

function whyNot({ id, kind, status, reason, rootId }: RunRow): string | undefined {
  if (kind === "child") return `Run ${id} is a child, whose parent has its handoff; retry ${rootId} if that failed.`;
  if (kind !== "root") return `Run ${id} is a ${kind} Run; only a Run that answers input can be retried.`;
  if (status !== "failed" && reason !== "quota_exceeded")
    return `Run ${id} is ${status}; only a failed Run can be retried.`;
}

/** A response that was cut off or unusable stays on its own branch, since a request cannot end with the model's words. */
function lastUsable(path: ReadonlyArray<MessageRow>): MessageRow | undefined {
  const last = path.findLast(({ role }) => role !== "summary");
  return last?.role === "assistant" && !last.body.paused ? lastUsable(path.slice(0, path.indexOf(last))) : path.at(-1);
}

/** Where the new Run goes on, and the input that it answers. A compaction by hand may have come in between. */
async function startOf(store: Store, { headId }: ConversationRow, failed: RunRow) {
  if (failed.spec.workflow && headId !== null && headId === failed.headId) {
    return { headId: failed.detail.lastStepId ?? headId, inputId: headId };
  }
  const path = headId === null ? [] : await readPath(store, headId, null);
  const end = path.findLastIndex(({ id, role }) => id === failed.headId || role !== "summary");
  const head = lastUsable(path);
  if (!head || (end >= 0 && path[end]?.id !== failed.headId)) {
    throw cannotRetry(`The Conversation has gone on since Run ${failed.id}; retry its newest Run, or send a message.`);
  }
  const turn = (await runTurns(store, failed.id)).at(-1);
  const inputId = turn?.inputId ?? (await inputBefore(store, failed.conversationId, head.id))?.id ?? head.id;
  return { headId: head.id, inputId };
}

export const retry = Effect.fnUntraced(function* (caller: Caller, runId: string, request: Attribution = {}) {
  const { by = null } = yield* decodeInput(Attribution, request, "request");
  const failed = yield* findRun(caller, runId);
  const problem = whyNot(failed);
  if (problem) return yield* cannotRetry(problem);

  const { conversationId } = failed;
  // It is kept as the key of a send, so that of all who ask at once, one starts the Run and the others learn of it.
  const key = { tenant: failed.tenant, userId: failed.userId ?? "", key: `retry:${failed.id}` };
  const address = { conversationId, keyIn: () => key };
  return yield* enter(
    caller,
    address,
    withinQuota(caller, async (entrance): Promise<Plan<Omit<Sent, "messageId">>> => {
      const conversation = ownConversation(entrance, caller.owner, conversationId);
      requireOpen(caller, conversation);
      const { earlier } = entrance;
      if (earlier?.digest) throw cannotRetry(`A send has used ${key.key} as its idempotency key; send a message.`);
      if (earlier) return { commit: null, result: { runId: earlier.runId, conversationId } };
      requireIdle(conversation);
      if ((conversation.assignedAgent ?? failed.agent) !== failed.agent) {
        throw cannotRetry(
          `Agent "${conversation.assignedAgent}" has the Conversation now; regenerate, or send a message.`,
        );
      }

      const { headId, inputId } = await startOf(caller.host.store, conversation, failed);
      const detail = { retry: { of: failed.id, by: caller.owner.user ?? by, inputId } };
      const fresh = runAgain(caller, conversation, failed, failed.spec.context);
      const run = { ...fresh, detail: { ...fresh.detail, ...detail } };
      const result = { runId: run.id, conversationId };
      const { entry, ...commit } = joinLine(await branchedAt(caller.host.store, conversation, headId), [], run);
      const keys = [{ ...key, ...result, messageId: inputId, digest: "" }];
      return { commit: { ...commit, entry: entry && { ...entry, keys } }, result };
    }),
  );
});
