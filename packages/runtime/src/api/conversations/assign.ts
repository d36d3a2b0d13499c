import { AppendRequest, AssignRequest, Conflict, InvalidInput, type Sent } from "@zhoutian/core";
import type { ConversationRow } from "@zhoutian/core/stored";
import * as Effect from "effect/Effect";
import { assignmentProblem } from "../../define/assigning.ts";
import { decodeInput } from "../../define/decode.ts";
import { digestOf } from "../../define/digest.ts";
import { conversationView } from "../../feed/views.ts";
import { queuedMessage } from "../../kernel/new-run.ts";
import { checked } from "../../work/query.ts";
import { type Caller, operatorsOnly, reaches } from "../caller.ts";
import { answererOf, requireOpen } from "../input/answerer.ts";
import { checkSize, requireRoom } from "../input/content.ts";
import { enter, ownConversation, type Plan } from "../input/enter.ts";
import { changing, joinLine } from "../input/line.ts";
import { newRootRun } from "../input/new-rows.ts";
import { findConversation } from "./conversations.ts";

export const assign = Effect.fnUntraced(function* (caller: Caller, conversationId: string, input: AssignRequest) {
  yield* findConversation(caller, conversationId);
  const request = yield* decodeInput(AssignRequest, input, "request");
  yield* operatorsOnly(caller, "hand a Conversation over");
  const { host, owner } = caller;
  const open = host.settings.agents.filter(({ name }) => reaches(caller, name));
  const message = assignmentProblem(open, request);
  if (message) return yield* new InvalidInput({ field: "agent", message });

  const { agent, person: withPerson = false, by, note = null } = request;
  return yield* enter(caller, { conversationId }, (entrance) => {
    const conversation = ownConversation(entrance, owner, conversationId);
    requireOpen(caller, conversation);
    const { id, activeRunId } = conversation;
    const at = host.clock.now();
    const assigned = { assignedAgent: agent ?? conversation.assignedAgent, withPerson };
    const assignment = { id, ...assigned, assignment: { by, note, at } };
    // Any other Run reads the Conversation when its turn comes.
    const mail = activeRunId ? [{ runId: activeRunId, mail: { type: "assigned", ...assigned, by } } as const] : [];
    return {
      commit: { ...changing(conversation, at), assignment, mail },
      result: conversationView({ ...conversation, ...assignment, updatedAt: at }),
    };
  });
});

/**
 * The person's answer gets a Run of its own, so it never lands between a tool call and its result, and event readers
 * see it.
 */
export const append = Effect.fnUntraced(function* (caller: Caller, conversationId: string, input: AppendRequest) {
  yield* findConversation(caller, conversationId);
  const { text, by, idempotencyKey: key } = yield* decodeInput(AppendRequest, input, "request");
  yield* operatorsOnly(caller, "answer in the agent's place");
  yield* checked(() => checkSize({ text }));
  const { host, owner } = caller;
  const keyIn = (conversation: ConversationRow | null) => ({
    tenant: conversation?.tenant ?? owner.tenant ?? "default",
    userId: conversation?.userId ?? "",
    key: `append:${digestOf(`${conversationId} ${key}`)}`,
  });
  const digest = digestOf(JSON.stringify([text, by]));

  return yield* enter(caller, { conversationId, keyIn: key ? keyIn : undefined }, (entrance): Plan<Sent> => {
    const conversation = ownConversation(entrance, owner, conversationId);
    requireOpen(caller, conversation);
    const { earlier } = entrance;
    if (earlier?.digest === digest) {
      return { commit: null, result: { runId: earlier.runId, conversationId, messageId: earlier.messageId } };
    }
    if (earlier) {
      const message = "This idempotency key was used for another answer; use a new key.";
      throw new Conflict({ code: "idempotency_key_reused", message });
    }
    const body = { parts: [{ type: "text", text } as const], by };
    requireRoom(entrance, body);
    const now = host.clock.now();
    const run = newRootRun(caller, conversation, answererOf(caller, conversation), { single: true }, now);
    const message = queuedMessage(run, { id: host.newId("msg"), role: "assistant", body, createdAt: now });
    const line = entrance.runs.filter(({ parentId }) => parentId === null);
    const { entry, ...commit } = joinLine(conversation, line, run);
    const result = { runId: run.id, conversationId, messageId: message.id };
    const keys = key ? [{ ...keyIn(conversation), ...result, digest }] : [];
    return { commit: { ...commit, entry: entry && { ...entry, keys }, messages: [message] }, result };
  });
});
