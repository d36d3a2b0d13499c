import {
  ConversationId,
  ConversationSearch,
  InvalidInput,
  intersectGrants,
  MessageId,
  PathQuery,
  tighten,
  traceLinkOf,
} from "@zhoutian/core";
import type { ConversationRow, RunRow } from "@zhoutian/core/stored";
import {
  findRun,
  getConversation,
  getMessage,
  inputBefore,
  leafBelow,
  listConversations,
  pathPage,
} from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { decodeInput, Positive } from "../../define/decode.ts";
import { conversationView, messageView } from "../../feed/views.ts";
import { query } from "../../work/query.ts";
import type { Caller, Operation } from "../caller.ts";
import { answererOf, requireOpen } from "../input/answerer.ts";
import { checkContext } from "../input/context.ts";
import { enter, ownConversation, type Plan } from "../input/enter.ts";
import { branchedAt, changing, joinLine, requireAgent, requireIdle } from "../input/line.ts";
import { newRootRun } from "../input/new-rows.ts";
import { withinQuota } from "../input/quota.ts";
import { wait } from "../runs/wait.ts";
import { feedbackAdder } from "./feedback.ts";
import { dataFor } from "./files.ts";
import { outcomesOf } from "./outcomes.ts";

const COMPACTION_TIMEOUT_MS = 120_000;

const notOfWorkflow = (field: string, why: string): InvalidInput =>
  new InvalidInput({ field, message: `For a workflow, this ${why}.` });

const enterIdle = <A>(
  caller: Caller,
  conversationId: string,
  planner: (conversation: ConversationRow, now: number) => Plan<A> | Promise<Plan<A>>,
): Operation<A> =>
  enter(
    caller,
    { conversationId },
    withinQuota(caller, (entrance) => {
      const conversation = ownConversation(entrance, caller.owner, conversationId);
      requireOpen(caller, conversation);
      requireIdle(conversation);
      return planner(conversation, caller.host.clock.now());
    }),
  );

const conversationOf = ({ host, owner }: Caller, messageId: string): Operation<string> =>
  Effect.flatMap(decodeInput(MessageId, messageId, "messageId"), (id) =>
    query(async () => (await getMessage(host.store, owner, id)).conversationId),
  );

export const findConversation = Effect.fnUntraced(function* ({ host, owner }: Caller, id: string) {
  yield* decodeInput(ConversationId, id, "conversationId");
  return conversationView(yield* query(() => getConversation(host.store, owner, id)));
});

export const findConversations = Effect.fnUntraced(function* ({ host, owner }: Caller, input: ConversationSearch = {}) {
  const filter = yield* decodeInput(ConversationSearch, input, "query");
  return (yield* query(() => listConversations(host.store, owner, filter))).map(conversationView);
});

export const currentPath = Effect.fnUntraced(function* (caller: Caller, id: string, input: PathQuery = {}) {
  const { host, owner } = caller;
  yield* decodeInput(ConversationId, id, "conversationId");
  const paging = yield* decodeInput(PathQuery, input, "query");
  const page = yield* query(() => pathPage(host.store, owner, id, paging));
  const rows = page.map(({ message }) => message);
  const outcomeOf = paging.outcomes && (yield* query(() => outcomesOf(host.store, id, rows, paging.cursor)));
  const loaded = yield* dataFor(caller, rows, paging);
  const rated = yield* feedbackAdder(caller, "messageId", rows);
  return page.map(({ message, versions }) => ({
    ...rated(messageView(message, loaded)),
    versions,
    ...(outcomeOf && { outcome: outcomeOf(message) }),
  }));
});

const agentAgain = (caller: Caller, conversation: ConversationRow, earlier: RunRow | undefined) =>
  answererOf(caller, conversation, conversation.assignedAgent === null ? { agent: earlier?.agent } : {});

/** A new Run for input that `earlier` had. It keeps what the sender asked for, within what the agent allows now. */
export function runAgain(
  caller: Caller,
  conversation: ConversationRow,
  earlier: RunRow | undefined,
  context: RunRow["spec"]["context"],
): RunRow {
  requireAgent(conversation);
  const agent = agentAgain(caller, conversation, earlier);
  const link = traceLinkOf(caller.traceparent);
  const root = newRootRun(
    caller,
    conversation,
    agent,
    { context, priority: earlier?.priority },
    caller.host.clock.now(),
  );
  const fresh = link ? { ...root, detail: { links: [link] } } : root;
  if (!earlier?.spec.narrowed) return fresh;
  const budget = tighten(earlier.spec.budget, agent.definition.budget);
  const grants = intersectGrants(earlier.spec.grants, agent.grants);
  return { ...fresh, spec: { ...earlier.spec, agentDigest: agent.digest, budget, grants, context } };
}

export const regenerate = Effect.fnUntraced(function* (caller: Caller, messageId: string) {
  const { store } = caller.host;
  const conversationId = yield* conversationOf(caller, messageId);
  return yield* enterIdle(caller, conversationId, async (conversation) => {
    const input = await inputBefore(store, conversationId, messageId);
    if (!input) {
      const message = `No input comes before ${messageId}, so there is nothing to answer again.`;
      throw new InvalidInput({ field: "messageId", message });
    }
    // The input keeps the limits that it was sent with, for as long as its Run is on record.
    const earlier = await findRun(store, {}, input.runId);
    // It keeps its context too. One that has none, as after an import, takes the caller's.
    const agent = agentAgain(caller, conversation, earlier);
    const kept = input.body.context ?? earlier?.spec.context;
    // After a hand-over the context is checked again, since the new agent may need more than was kept.
    const fits = kept && (conversation.assignedAgent === null || agent.name === earlier?.agent);
    const context = fits ? kept : await checkContext(agent, kept ?? caller.context);
    const run = runAgain(caller, conversation, earlier, context);
    if (run.spec.workflow)
      throw notOfWorkflow("messageId", "would make its writes again; retry its Run, or send the input again");
    return {
      commit: joinLine(await branchedAt(store, conversation, input.id), [], run),
      result: { runId: run.id, conversationId },
    };
  });
});

export const switchPath = Effect.fnUntraced(function* (caller: Caller, messageId: string) {
  yield* enterIdle(caller, yield* conversationOf(caller, messageId), async (conversation, now) => {
    const leaf = await leafBelow(caller.host.store, conversation.id, messageId);
    return { commit: changing(await branchedAt(caller.host.store, conversation, leaf.id), now), result: undefined };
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
  yield* decodeInput(ConversationId, id, "conversationId");
  const runId = yield* enterIdle(caller, id, (conversation, now) => {
    requireAgent(conversation);
    const root = newRootRun(caller, conversation, answererOf(caller, conversation), {}, now);
    if (root.spec.workflow) throw notOfWorkflow("conversationId", "is needless, since no model reads its messages");
    const spec = { ...root.spec, budget: { modelCalls: 10, wallClockMs: timeoutMs } };
    return { commit: joinLine(conversation, [], { ...root, kind: "compaction", spec }), result: root.id };
  });
  return yield* wait(caller, runId);
});
