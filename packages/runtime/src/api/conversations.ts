import {
  ConversationId,
  ConversationQuery,
  InvalidInput,
  intersectGrants,
  MessageId,
  type PathMessage,
  tighten,
} from "@zhoutian/core";
import {
  type ConversationRow,
  findRun,
  getConversation,
  getMessage,
  getRun,
  listConversations,
  type RunSpec,
  type Store,
  saveConversation,
  transaction,
} from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { CompiledAgent } from "../agents/catalog.ts";
import { decodeInput, Positive } from "../host/decode.ts";
import { query } from "../host/query.ts";
import { MessageTree } from "./branches.ts";
import type { Caller, Operation } from "./caller.ts";
import { joinLine, requireIdle } from "./line.ts";
import { agentFor, newRootRun } from "./new-input.ts";
import { conversationView } from "./views.ts";
import { wait } from "./wait.ts";

const COMPACTION_TIMEOUT_MS = 120_000;

const locked = <A>(
  { host, owner }: Caller,
  id: string,
  body: (store: Store, conversation: ConversationRow) => Promise<A>,
): Operation<A> =>
  Effect.flatMap(decodeInput(ConversationId, id, "conversationId"), () =>
    query(() => transaction(host.store, async (store) => body(store, await getConversation(store, owner, id, "lock")))),
  );

const conversationOf = ({ host, owner }: Caller, messageId: string): Operation<string> =>
  Effect.flatMap(decodeInput(MessageId, messageId, "messageId"), (id) =>
    query(async () => (await getMessage(host.store, owner, id)).conversationId),
  );

export const findConversation = Effect.fnUntraced(function* ({ host, owner }: Caller, id: string) {
  yield* decodeInput(ConversationId, id, "conversationId");
  return conversationView(yield* query(() => getConversation(host.store, owner, id)));
});

export const findConversations = Effect.fnUntraced(function* ({ host, owner }: Caller, input: ConversationQuery = {}) {
  const filter = yield* decodeInput(ConversationQuery, input, "query");
  return (yield* query(() => listConversations(host.store, owner, filter))).map(conversationView);
});

export const currentPath = Effect.fnUntraced(function* (caller: Caller, id: string) {
  yield* decodeInput(ConversationId, id, "conversationId");
  const { db, schema } = caller.host.store;
  // At one instant, or a message that a Turn takes meanwhile would be neither queued nor on the path.
  return yield* query(() =>
    db
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute(async (trx): Promise<PathMessage[]> => {
        const store = { db: trx, schema };
        const { activeRunId, headId } = await getConversation(store, caller.owner, id);
        const head = activeRunId ? (await getRun(store, {}, activeRunId)).headId : headId;
        const tree = await MessageTree.of(store, id);
        return [...tree.pathTo(head), ...tree.queued].map((message) => tree.view(message));
      }),
  );
});

/** What a sender asked for earlier, within what the agent allows now. */
const renewed = (earlier: RunSpec, { agent, digest, grants }: CompiledAgent): RunSpec => ({
  ...earlier,
  agentDigest: digest,
  budget: tighten(earlier.budget, agent.budget),
  grants: intersectGrants(earlier.grants, grants),
});

export const regenerate = Effect.fnUntraced(function* (caller: Caller, messageId: string) {
  const conversationId = yield* conversationOf(caller, messageId);
  const runId = yield* locked(caller, conversationId, async (store, conversation) => {
    requireIdle(conversation);
    const tree = await MessageTree.of(store, conversationId);
    const input = tree.pathTo(tree.get(messageId).id).findLast((message) => message.role === "user");
    if (!input)
      throw new InvalidInput({
        field: "messageId",
        message: `No input comes before ${messageId}, so there is nothing to answer again.`,
      });
    // The input keeps the limits that it was sent with, for as long as its Run is on record.
    const earlier = await findRun(store, {}, input.runId);
    const compiled = agentFor(caller, earlier?.agent ?? conversation.agent);
    const fresh = newRootRun(caller, conversation, compiled, {}, caller.host.clock.now());
    const run = earlier?.spec.narrowed ? { ...fresh, spec: renewed(earlier.spec, compiled) } : fresh;
    await joinLine(store, { ...conversation, headId: input.id }, [], run);
    return run.id;
  });
  caller.feed.wakeWorkers();
  return { runId, conversationId };
});

export const switchPath = Effect.fnUntraced(function* (caller: Caller, messageId: string) {
  yield* locked(caller, yield* conversationOf(caller, messageId), async (store, conversation) => {
    requireIdle(conversation);
    const leaf = (await MessageTree.of(store, conversation.id)).leafBelow(messageId);
    await saveConversation(store, { ...conversation, headId: leaf.id, updatedAt: caller.host.clock.now() });
  });
});

const CompactRequest = Schema.Struct({ timeoutMs: Schema.optionalKey(Positive) });

/** It is a Run of its own kind, so that its model call is durable, recorded and in line like any other. */
export const compact = Effect.fnUntraced(function* (
  caller: Caller,
  id: string,
  request: typeof CompactRequest.Type = {},
) {
  const { timeoutMs = COMPACTION_TIMEOUT_MS } = yield* decodeInput(CompactRequest, request, "request");
  const runId = yield* locked(caller, id, async (store, conversation) => {
    requireIdle(conversation);
    const root = newRootRun(caller, conversation, agentFor(caller, conversation.agent), {}, caller.host.clock.now());
    const spec = { ...root.spec, budget: { modelCalls: 10, wallClockMs: timeoutMs } };
    await joinLine(store, conversation, [], { ...root, kind: "compaction", spec });
    return root.id;
  });
  caller.feed.wakeWorkers();
  return yield* wait(caller, runId);
});
