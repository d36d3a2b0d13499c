import { notFound } from "@zhoutian/core";
import type { Commit, ConversationRow, Entrance, SendKey } from "@zhoutian/core/stored";
import { type Owner, readEntrance } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { ExtensionWrite } from "../../work/extension.ts";
import { query } from "../../work/query.ts";
import type { Caller, Operation } from "../caller.ts";

/** Which Conversation something is for. With neither an id nor a thread, it is for a new one. */
export interface Address {
  readonly conversationId?: string;
  readonly thread?: SendKey;
  /** The request's idempotency key. It belongs to the Conversation's tenant and end user, once those are known. */
  readonly keyIn?: (conversation: ConversationRow | null) => SendKey;
}

/** What to store, if anything, and what the caller then gets. */
export interface Plan<A> {
  readonly commit: Commit | null;
  /** What is stored with the Commit, or not at all. A Run that it starts is left to the queue. */
  readonly alongside?: ExtensionWrite;
  readonly result: A;
}

export type Planner<A> = (entrance: Entrance) => Plan<A> | Promise<Plan<A>>;

const NOTHING: Entrance = {
  conversation: null,
  runs: [],
  queued: 0,
  queuedBytes: { text: 0, files: 0 },
  earlier: null,
};

const nameOf = ({ tenant, userId, key }: SendKey): string => `${tenant}\n${userId}\n${key}`;

/** What this process expects to find, if it has reason to expect anything. */
function guess({ recent }: Caller, { conversationId, thread }: Address): Entrance | undefined {
  if (!conversationId && !thread) return NOTHING;
  const conversation = recent.idle((thread ? recent.threads.get(nameOf(thread)) : conversationId) ?? "");
  return conversation && { ...NOTHING, conversation };
}

async function read({ host: { store } }: Caller, { conversationId, thread, keyIn }: Address): Promise<Entrance> {
  const key = keyIn?.(null);
  const entrance = await readEntrance(store, { conversationId, thread, key });
  const own = keyIn?.(entrance.conversation);
  return key && own && nameOf(own) !== nameOf(key)
    ? readEntrance(store, { conversationId, thread, key: own })
    : entrance;
}

/** Carries a plan out. It gives nothing if the Conversation was not as the plan supposed. */
const attempt = Effect.fnUntraced(function* <A>(caller: Caller, { thread }: Address, plan: Plan<A>) {
  const { worker, committer, feed, recent } = caller;
  const { commit } = plan;
  if (!commit?.entry) return plan;
  const born = plan.alongside ? undefined : worker.adopt(commit);
  // `fenced` counts as stored: for a new Run it means that the reply was lost, and another worker has claimed the Run
  // since.
  if ((yield* born ?? committer.submit(commit, plan.alongside)) === "outdated") return undefined;
  plan.alongside?.committed?.();
  if (!born) feed.wakeWorkers();
  if (thread) recent.threads.set(nameOf(thread), commit.entry.conversation.id);
  return plan;
});

const planUntilStored = Effect.fnUntraced(function* <A>(caller: Caller, address: Address, planner: Planner<A>) {
  const guessed = guess(caller, address);
  // A refusal counts only when it rests on what is stored.
  let plan =
    guessed &&
    (yield* Effect.catch(
      query(async () => planner(guessed)),
      () => Effect.undefined,
    ));
  for (;;) {
    plan ??= yield* query(async () => planner(await read(caller, address)));
    plan = yield* attempt(caller, address, plan);
    if (plan) return plan.result;
  }
});

/**
 * The one way into a Conversation. `planner` turns what is there into one Commit, which the store takes only if the
 * Conversation has not changed meanwhile. Otherwise it is read, and the plan is made again. So no connection or lock
 * is held between statements, and a Conversation that this process has just had is not read at all.
 */
export function enter<A>(caller: Caller, address: Address, planner: Planner<A>): Operation<A> {
  const entering = planUntilStored(caller, address, planner);
  // Senders in one process would only outdate each other's plans.
  const name = address.thread ? nameOf(address.thread) : address.conversationId;
  return name === undefined ? entering : caller.senders.with(name, entering);
}

/** A Conversation of another tenant or end user is reported as not found. */
export function ownConversation({ conversation }: Entrance, { tenant, user }: Owner, id: string): ConversationRow {
  const isOwn = conversation && (tenant ?? conversation.tenant) === conversation.tenant;
  if (isOwn && (user === undefined || user === conversation.userId)) return conversation;
  throw notFound("Conversation", id);
}
