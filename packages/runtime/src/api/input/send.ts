import { Conflict, Forbidden, InvalidInput, SendRequest, type Sent, SentQuery } from "@zhoutian/core";
import type { Commit, ConversationRow, Entrance, RunRow, SendKey, SendKeyRow } from "@zhoutian/core/stored";
import { branchMessage, findSend } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { contextKey } from "../../define/context.ts";
import { decodeInput } from "../../define/decode.ts";
import { digestOf } from "../../define/digest.ts";
import { hasGuards } from "../../define/guards.ts";
import { heldForGuards } from "../../kernel/guards/unchecked.ts";
import { queuedMessage, takesMore } from "../../kernel/new-run.ts";
import { scheduledFor } from "../../kernel/scheduled.ts";
import { checked, query } from "../../work/query.ts";
import { type Caller, operatorsOnly } from "../caller.ts";
import { isStopping } from "../runs/stopping.ts";
import { checkEvent, requireRoomToSchedule } from "../schedules/scheduled-events.ts";
import { answererOf, requireOpen } from "./answerer.ts";
import { type Content, checkSize, contentOf, inZone, requireRoom, type TextRequest } from "./content.ts";
import { checkContext, givenContext, onlyContextOf } from "./context.ts";
import { type Address, enter, ownConversation, type Plan } from "./enter.ts";
import { branchedAt, changing, joinLine, requireIdle } from "./line.ts";
import { narrowingOf, newConversation, newRootRun, titleOf } from "./new-rows.ts";
import { withinQuota } from "./quota.ts";
import { saidKey } from "./said.ts";
import { checkInput, withText } from "./workflow-input.ts";

interface Sending extends Content {
  readonly request: TextRequest;
  /** The input gets a Run that no other input joins. */
  readonly single: boolean;
  readonly defaultZone: string | undefined;
}

const sentOf = ({ runId, conversationId, messageId }: SendKeyRow): Sent => ({ runId, conversationId, messageId });

/** A thread is kept as one more key of its first send, so it lasts as long as its Conversation. */
export function keyOf({ owner }: Caller, named: SentQuery): SendKey {
  const { tenant = "default", user = "" } = { ...named, ...owner };
  return { tenant, userId: user, key: "thread" in named ? `thread:${digestOf(named.thread)}` : named.idempotencyKey };
}

function addressOf(caller: Caller, { conversationId, thread, idempotencyKey, tenant, user }: SendRequest): Address {
  const keyIn = (conversation: ConversationRow | null, key: string): SendKey =>
    conversation
      ? { tenant: conversation.tenant, userId: conversation.userId ?? "", key }
      : keyOf(caller, { tenant, user, idempotencyKey: key });
  return {
    conversationId,
    thread: thread === undefined ? undefined : keyOf(caller, { tenant, user, thread }),
    keyIn: idempotencyKey === undefined ? undefined : (conversation) => keyIn(conversation, idempotencyKey),
  };
}

/** Where the new message goes when it replaces an earlier one. */
async function branchFor({ host }: Caller, conversation: ConversationRow, edited: string): Promise<ConversationRow> {
  requireIdle(conversation);
  const message = await branchMessage(host.store, conversation.id, edited);
  if (message.role === "user") return branchedAt(host.store, conversation, message.parentId);
  throw new InvalidInput({ field: "edit", message: `Only a user's Message can be edited; ${edited} is not one.` });
}

function continues(last: RunRow, agent: string, { request, single }: Sending, now: number): boolean {
  const narrowed = narrowingOf(request);
  const joins = request.ifBusy === "steer" || (request.ifBusy !== "interrupt" && !single && takesMore(last));
  const isAlike =
    last.kind === "root" && last.agent === agent && (narrowed ?? last.spec.narrowed) === last.spec.narrowed;
  // Steering too waits its turn rather than be served under another context.
  const sameContext = contextKey(last.spec.context) === contextKey(request.context);
  const ranksAlike = request.ifBusy === "steer" || (request.priority ?? 0) === last.priority;
  return joins && isAlike && ranksAlike && sameContext && !isStopping(last, now);
}

/** A cancel for every live Run at once. No child can be added meanwhile, since that changes the Conversation. */
const interrupt = (runs: ReadonlyArray<RunRow>, by: string | null): Commit["mail"] =>
  runs.map(({ id, parentId }) => ({
    runId: id,
    mail: parentId ? { type: "cancel", reason: "parent_cancelled" } : { type: "cancel", reason: "interrupted", by },
  }));

/** Gives the input to the last Run in line, or to a new one. */
function place(caller: Caller, conversation: ConversationRow, entrance: Entrance, sending: Sending): Plan<Sent> {
  const { request, body, single } = sending;
  const { host, owner } = caller;
  const now = host.clock.now();
  requireOpen(caller, conversation);
  const agent = answererOf(caller, conversation, request, body);
  if (request.ifBusy === "reject") requireIdle(conversation);
  requireRoom(entrance, body);

  const line = entrance.runs.filter(({ parentId }) => parentId === null);
  const last = line.at(-1);
  const joined = last && continues(last, agent.name, sending, now) ? { ...last, inboxSeq: last.inboxSeq + 1 } : null;
  const run = joined ?? newRootRun(caller, conversation, agent, { single, ...request }, now);
  const by = conversation.userId !== null && (owner.user ?? request.user) === undefined ? request.by : undefined;
  const signed = by === undefined ? body : { ...body, by };
  const role = request.kind === "event" ? "event" : "user";
  const message = queuedMessage(run, {
    id: host.newId("msg"),
    role,
    body: heldForGuards(agent, signed),
    createdAt: now,
  });
  const result = { runId: run.id, conversationId: conversation.id, messageId: message.id };
  if (request.at !== undefined && request.at > now) {
    const newRuns = [scheduledFor(run, request.at)];
    return { commit: { ...changing(conversation, now), newRuns, messages: [message] }, result };
  }
  const commit = joined ? changing(conversation, now) : joinLine(conversation, line, run);
  const mail = [
    ...(request.ifBusy === "interrupt" ? interrupt(entrance.runs, owner.user ?? request.by ?? null) : []),
    ...(joined ? [{ runId: run.id, mail: { type: "input", messageId: message.id } } as const] : commit.mail),
  ];
  return { commit: { ...commit, messages: [message], mail }, result };
}

/** Checks the context against the agent's schemas, and gives the sending with the context that will be stored. */
function inContext(
  caller: Caller,
  conversation: ConversationRow,
  given: SendRequest["context"],
  sending: Sending,
): Sending | Promise<Sending> {
  const { request, body } = sending;
  const name = conversation.assignedAgent ?? request.agent ?? conversation.agent;
  if (!given && !caller.host.rules.agents.get(name)?.contextChecks.length) return sending;
  requireOpen(caller, conversation);
  const agent = answererOf(caller, conversation, request);
  const checking =
    !given && request.kind === "event"
      ? onlyContextOf(caller, conversation).then((only) => checkContext(agent, only))
      : checkContext(agent, given);
  return checking.then((context) => ({
    ...sending,
    request: { ...request, context },
    body: context ? { ...body, context } : body,
  }));
}

/** Input that must pass a guard gives its Conversation a title only when it has. */
function titleAtOnce({ host }: Caller, { agent, assignedAgent }: ConversationRow, request: Sending["request"]): string {
  const isGuarded = (name: string | null): boolean => hasGuards(host.rules.agents.get(name ?? ""), "input");
  return isGuarded(assignedAgent) || isGuarded(request.agent ?? agent) ? "" : titleOf(request);
}

async function planSend(caller: Caller, address: Address, entrance: Entrance, sending: Sending): Promise<Plan<Sent>> {
  const { request, asSent } = sending;
  const { conversationId, thread, edit, tenant, user } = request;
  const found = conversationId
    ? ownConversation(entrance, { tenant, user, ...caller.owner }, conversationId)
    : (entrance.conversation ?? newConversation(caller, request, caller.host.clock.now()));

  const key = address.keyIn?.(found);
  const asked = [request.agent ?? found.agent, thread ?? conversationId, asSent, edit, narrowingOf(request)];
  const given = givenContext(caller, request.context);
  if (given) asked.push(contextKey(given));
  if (request.kind === "event") asked.push(`event ${request.at}`);
  const digest = key ? digestOf(JSON.stringify(asked)) : "";
  if (entrance.earlier?.digest === digest) return { commit: null, result: sentOf(entrance.earlier) };
  if (entrance.earlier) {
    const message = "This idempotency key was used for another message; use a new key.";
    throw new Conflict({ code: "idempotency_key_reused", message });
  }

  const name = found.assignedAgent ?? request.agent ?? found.agent;
  if (request.input !== undefined || caller.host.rules.agents.get(name)?.definition.workflow) {
    await checkInput(answererOf(caller, found, request), request);
  }
  const timeZone = request.timeZone ?? found.timeZone ?? sending.defaultZone ?? null;
  const target = {
    ...(edit ? await branchFor(caller, found, edit) : found),
    timeZone,
    title: (found.version > 0 && found.title) || titleAtOnce(caller, found, request),
  };
  if (request.at !== undefined && found.version > 0) await requireRoomToSchedule(caller, found.id);
  const placing = await inContext(caller, target, given, { ...sending, body: inZone(sending.body, timeZone) });
  const { commit, result } = place(caller, target, entrance, placing);
  const keys = key ? [{ ...key, ...result, digest }] : [];
  if (address.thread && !entrance.conversation) keys.push({ ...address.thread, ...result, digest: "" });
  if ((key || edit) && commit?.messages[0]?.body.unchecked) {
    const whose = { tenant: found.tenant, userId: found.userId ?? "" };
    keys.push({ ...whose, key: saidKey(result.messageId, request.text), ...result, digest: "" });
  }
  const files = sending.files.map((file) => file.rowIn(result.conversationId, result.messageId));
  return { commit: commit?.entry ? { ...commit, entry: { ...commit.entry, keys, files } } : commit, result };
}

interface SendOptions {
  readonly single?: boolean;
  /** This applies when neither the request nor the Conversation has a time zone. */
  readonly defaultZone?: string;
  /** May change each plan just before it is committed. */
  readonly amend?: (plan: Plan<Sent>) => Plan<Sent>;
}

export const send = Effect.fnUntraced(function* (caller: Caller, input: SendRequest, options: SendOptions = {}) {
  const given = yield* decodeInput(SendRequest, input, "request");
  const request = yield* checked(() => withText(caller, given));
  const { amend, defaultZone } = options;
  const single = options.single === true || request.kind === "event";
  if (request.kind === "event" || request.at !== undefined) yield* checkEvent(caller, request);
  for (const field of ["tenant", "user"] as const) {
    const own = caller.owner[field];
    if (own !== undefined && (request[field] ?? own) !== own) {
      return yield* new Forbidden({ message: `You may not send as another ${field}.` });
    }
  }
  if (request.priority !== undefined) yield* operatorsOnly(caller, "set a priority");
  if (request.thread && request.conversationId) {
    return yield* new InvalidInput({ field: "thread", message: "Give a thread or a conversationId, not both." });
  }
  if (request.edit && !request.conversationId) {
    const message = "An edit needs the conversationId of the Message.";
    return yield* new InvalidInput({ field: "conversationId", message });
  }
  yield* checked(() => checkSize(request));
  const address = addressOf(caller, request);
  const entering = Effect.flatMap(
    checked(() => ({ request, single, defaultZone, ...contentOf(caller, request) })),
    (sending) =>
      enter(
        caller,
        address,
        withinQuota(caller, (entrance) => {
          const plan = planSend(caller, address, entrance, sending);
          return amend ? plan.then(amend) : plan;
        }),
      ),
  );
  const chars = request.files?.reduce((sum, { data }) => sum + data.length, 0) ?? 0;
  return yield* caller.host.fileRooms.callers({ ...request, ...caller.owner }, chars, entering);
});

export const findSent = Effect.fnUntraced(function* (caller: Caller, input: SentQuery) {
  const named = yield* decodeInput(SentQuery, input, "query");
  const found = yield* query(() => findSend(caller.host.store, keyOf(caller, named)));
  return found ? sentOf(found) : null;
});
