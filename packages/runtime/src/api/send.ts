import { Conflict, Forbidden, InvalidInput, LimitExceeded, SendRequest, type Sent, SentQuery } from "@zhoutian/core";
import {
  type ConversationRow,
  countQueued,
  databaseNow,
  findSend,
  getConversation,
  insertMessage,
  type MessageBody,
  recordSend,
  type Store,
  sendSignal,
  transaction,
} from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { decodeInput } from "../host/decode.ts";
import { digestOf } from "../host/digest.ts";
import { checked, query } from "../host/query.ts";
import { queuedMessage } from "../run/new-run.ts";
import { begin } from "./begin.ts";
import { MessageTree } from "./branches.ts";
import type { Caller } from "./caller.ts";
import { cancelSubtree } from "./control.ts";
import { joinLine, lineOf, requireIdle } from "./line.ts";
import { agentFor, bodyOf, keyedAs, narrowingOf, newConversation, newRootRun } from "./new-input.ts";

const MAX_QUEUED_INPUTS = 100;

/** Where the new message goes when it replaces an earlier one. */
async function branchFor(store: Store, conversation: ConversationRow, edited: string): Promise<ConversationRow> {
  requireIdle(conversation);
  const message = (await MessageTree.of(store, conversation.id)).get(edited);
  if (message.role !== "user")
    throw new InvalidInput({ field: "edit", message: `Only a user's Message can be edited; ${edited} is not one.` });
  return { ...conversation, headId: message.parentId };
}

/** With the Conversation locked: gives the input to the last Run in line, or to a new one. */
async function place(
  caller: Caller,
  store: Store,
  locked: ConversationRow,
  request: SendRequest,
  body: MessageBody,
  now: number,
): Promise<Sent> {
  const conversation = request.edit ? await branchFor(store, locked, request.edit) : locked;
  const compiled = agentFor(caller, request.agent ?? conversation.agent, request);
  if (request.ifBusy === "reject") requireIdle(conversation);
  const line = await lineOf(store, conversation);
  if (line.length > 0 && (await countQueued(store, conversation.id)) >= MAX_QUEUED_INPUTS) {
    throw new LimitExceeded({
      limit: "queue",
      message: `${MAX_QUEUED_INPUTS} messages wait in this Conversation already; let it catch up.`,
    });
  }
  if (request.ifBusy === "interrupt") {
    for (const run of line) await cancelSubtree(store, run, "interrupted", conversation.userId);
  }

  const last = line.at(-1);
  const narrowed = narrowingOf(request);
  const continues =
    last?.kind === "root" &&
    request.ifBusy !== "interrupt" &&
    (last.stopAt ?? Infinity) > now &&
    last.agent === compiled.agent.name &&
    (narrowed === undefined || narrowed === last.spec.narrowed);
  const run = continues
    ? { ...last, inboxSeq: last.inboxSeq + 1 }
    : newRootRun(caller, conversation, compiled, request, now);
  const message = queuedMessage(run, { id: caller.host.newId("msg"), role: "user", body, createdAt: now });
  await insertMessage(store, message);
  if (continues) await sendSignal(store, [run.id], { type: "input", messageId: message.id });
  else await joinLine(store, conversation, line, run);
  return { runId: run.id, conversationId: conversation.id, messageId: message.id };
}

const LOST_RACE = "idempotency_race";

async function enqueue(caller: Caller, store: Store, request: SendRequest, body: MessageBody): Promise<Sent> {
  const { conversationId, tenant, user } = request;
  const existing =
    conversationId && (await getConversation(store, { tenant, user, ...caller.owner }, conversationId, "lock"));
  const now = await databaseNow(store);
  const conversation = existing || newConversation(caller, request, now);
  const keyed = keyedAs(request, conversation, body);
  if (!keyed) return place(caller, store, conversation, request, body, now);

  const { key, digest } = keyed;
  const earlier = await findSend(store, key);
  if (earlier?.digest === digest)
    return { runId: earlier.runId, conversationId: earlier.conversationId, messageId: earlier.messageId };
  if (earlier) {
    throw new Conflict({
      code: "idempotency_key_reused",
      message: "This idempotency key was used for another message; use a new key.",
    });
  }
  const sent = await place(caller, store, conversation, request, body, now);
  if (await recordSend(store, { ...key, ...sent, digest })) return sent;
  throw new Conflict({ code: LOST_RACE, message: "Another send with this idempotency key came first; send again." });
}

/** A thread is kept as one more key of its first send, so it lasts as long as its Conversation. */
function keyOf({ owner }: Caller, named: SentQuery): Parameters<typeof findSend>[1] {
  const { tenant = "default", user = "" } = { ...named, ...owner };
  return { tenant, userId: user, key: "thread" in named ? `thread:${digestOf(named.thread)}` : named.idempotencyKey };
}

async function enqueueInThread(caller: Caller, store: Store, request: SendRequest, body: MessageBody): Promise<Sent> {
  const { thread } = request;
  if (thread === undefined) return enqueue(caller, store, request, body);
  const key = keyOf(caller, { ...request, thread });
  const first = await findSend(store, key);
  const sent = await enqueue(caller, store, { ...request, conversationId: first?.conversationId }, body);
  if (first || (await recordSend(store, { ...key, ...sent, digest: "" }))) return sent;
  throw new Conflict({ code: LOST_RACE, message: "Another send started this thread first; send again." });
}

export const findSent = Effect.fnUntraced(function* (caller: Caller, input: SentQuery) {
  const named = yield* decodeInput(SentQuery, input, "query");
  const found = yield* query(() => findSend(caller.host.store, keyOf(caller, named)));
  return found ? { runId: found.runId, conversationId: found.conversationId, messageId: found.messageId } : null;
});

export const send = Effect.fnUntraced(function* (caller: Caller, input: SendRequest) {
  const request = yield* decodeInput(SendRequest, input, "request");
  for (const field of ["tenant", "user"] as const) {
    const own = caller.owner[field];
    if (own !== undefined && (request[field] ?? own) !== own)
      return yield* new Forbidden({ message: `You may not send as another ${field}.` });
  }
  if (request.thread && request.conversationId)
    return yield* new InvalidInput({ field: "thread", message: "Give a thread or a conversationId, not both." });
  if (request.edit && !request.conversationId) {
    return yield* new InvalidInput({
      field: "conversationId",
      message: "An edit needs the conversationId of the Message.",
    });
  }
  const body = yield* checked(() => bodyOf(request));
  const begun = !request.conversationId && !request.thread && (yield* begin(caller, request, body));
  if (begun) return begun;

  const sent = yield* query(() =>
    transaction(caller.host.store, (store) => enqueueInThread(caller, store, request, body)),
  ).pipe(Effect.retry({ while: (error) => error._tag === "Conflict" && error.code === LOST_RACE, times: 1 }));
  caller.feed.wakeWorkers();
  return sent;
});
