import type { SendRequest, Sent } from "@zhoutian/core";
import type { Commit, MessageBody, Verdict } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { checked } from "../host/query.ts";
import { queuedMessage } from "../run/new-run.ts";
import type { Caller, Operation } from "./caller.ts";
import { agentFor, keyedAs, newConversation, newRootRun } from "./new-input.ts";

const NOTHING_ELSE = {
  readInbox: false,
  events: null,
  newRuns: [],
  turns: [],
  modelCalls: [],
  toolCalls: [],
  receipts: [],
  approvals: [],
  signals: [],
};

function commitFirstRun(caller: Caller, request: SendRequest, body: MessageBody): Operation<Sent | undefined> {
  const { host, worker, committer, feed } = caller;
  const now = host.clock.now();
  const idle = newConversation(caller, request, now);
  const run = newRootRun(caller, idle, agentFor(caller, request.agent, request), request, now);
  const conversation = { ...idle, activeRunId: run.id };
  const message = queuedMessage(run, { id: host.newId("msg"), role: "user", body, createdAt: now });
  const sent = { runId: run.id, conversationId: conversation.id, messageId: message.id };
  const keyed = keyedAs(request, conversation, body);
  const sendKey = keyed ? { ...keyed.key, ...sent, digest: keyed.digest } : null;
  const queue = (): Operation<Verdict> => {
    const queued = { ...run, admitted: true, ready: true };
    const commit: Commit = { run: queued, conversation, sendKey, messages: [message], ...NOTHING_ELSE };
    return Effect.tap(committer.submit(commit), () => Effect.sync(feed.wakeWorkers));
  };
  const stored = worker.adopt(run, { conversation, message, sendKey }) ?? queue();
  // A new Run is fenced only if it was stored, the reply was lost, and another worker has taken it since.
  return Effect.map(stored, (verdict) => (verdict === "duplicate" ? undefined : sent));
}

/**
 * Nobody else can know of a new Conversation, so it needs no lock: one commit stores it, and may start it too.
 * Gives nothing when an earlier send may have the request's idempotency key.
 */
export function begin(caller: Caller, request: SendRequest, body: MessageBody): Operation<Sent | undefined> {
  const begun = Effect.flatten(checked(() => commitFirstRun(caller, request, body)));
  if (request.idempotencyKey === undefined) return begun;
  // The database refuses the loser of a race for the key.
  return Effect.catchTag(begun, "DatabaseRefused", () => Effect.undefined);
}
