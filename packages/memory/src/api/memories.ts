import {
  AddKnowledgeRequest,
  AddMemoryRequest,
  Conflict,
  ConversationQuery,
  CorrectRequest,
  ForgetRequest,
  InvalidInput,
  isPersonal,
  LimitExceeded,
  MAX_DOCUMENT_CHARS,
  MAX_MEMORY_CHARS,
  type Memory,
  MemoryId,
  MemoryKind,
  MemoryQuery,
  MemorySearch,
  notFound,
  RollbackRequest,
} from "@zhoutian/core";
import type { Operation } from "@zhoutian/runtime";
import { checked, decodeInput, query } from "@zhoutian/runtime/extension";
import { matching, oneOf, ownedBy, paged, type Store, transaction } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import { accept, newCandidate } from "../review/candidates.ts";
import { forgetMemory } from "../review/forget.ts";
import {
  addVersion,
  type Change,
  createMemory,
  findMemory,
  findSingleton,
  requireCurrent,
} from "../review/versions.ts";
import { search } from "../search/search.ts";
import { holderOf, locked } from "../store/owner.ts";
import type { MemoryRow } from "../store/tables.ts";
import { memoryLineage } from "./lineage.ts";
import type { MemoryOperations } from "./operations.ts";
import { hasId, memoryViews, only, present, versionsWhere, visibleMemories } from "./views.ts";
import { holderFor, requireOperator, serve, signer, userNeeded, type Visitor } from "./visitor.ts";

export function requireLength(kind: MemoryKind, text: string): void {
  const limit = kind === "knowledge" ? MAX_DOCUMENT_CHARS : MAX_MEMORY_CHARS;
  if (text.length <= limit) return;
  const message = `The text has ${text.length} characters and the limit for this kind is ${limit}; shorten or split it.`;
  throw new LimitExceeded({ limit: "text", message });
}

const get = async (visitor: Visitor, id: string): Promise<Memory> =>
  only(memoryViews(visitor, await visibleMemories(visitor).where(hasId(id)).execute()), "Memory", id);

async function list(visitor: Visitor, filter: MemoryQuery): Promise<Memory[]> {
  const found = visibleMemories(visitor)
    .where(ownedBy(filter))
    .where(matching("agent", filter.agent))
    .where("kind", filter.kind ? "=" : "!=", filter.kind ?? "knowledge")
    .where("forgottenAt", filter.forgotten ? "is not" : "is", null);
  return memoryViews(visitor, await paged(found, filter));
}

/** Runs `body` on the memory as it stands under its holder's lock, or on nothing if it has been forgotten. */
const changing = <Request>(
  visitor: Visitor,
  memoryId: string,
  [schema, input]: [Schema.Codec<Request, unknown>, unknown],
  body: (store: Store, memory: MemoryRow | undefined, request: Request) => Promise<void>,
): Operation<Memory> =>
  Effect.flatMap(decodeInput(MemoryId, memoryId, "memoryId"), (id) =>
    serve(schema, input, "request", async (request) => {
      const { tenant, user: userId } = await get(visitor, id);
      await locked(visitor.host.store, { tenant, userId }, async (store) =>
        body(store, await findMemory(store, { id }), request),
      );
      visitor.nudge();
      return get(visitor, id);
    }),
  );

function remembered(memory: MemoryRow | undefined): MemoryRow {
  if (memory) return memory;
  throw new Conflict({ code: "forgotten", message: "That memory has been forgotten; add a new one." });
}

async function revise(visitor: Visitor, store: Store, memory: MemoryRow, change: Change): Promise<void> {
  const { kind, id: memoryId, currentId: baseVersionId } = memory;
  requireLength(kind, change.text);
  if (kind === "knowledge") return void (await addVersion(visitor, store, memory, change));
  const candidate = newCandidate(visitor, { ...memory, kind, text: change.text });
  await accept(visitor, store, { ...candidate, memoryId, baseVersionId }, change);
}

async function add(visitor: Visitor, request: AddMemoryRequest): Promise<Memory> {
  const { kind = "memory", text } = request;
  if (!isPersonal(kind)) requireOperator(visitor, `add a ${kind}`);
  const named = holderFor(visitor, request);
  if (isPersonal(kind) && named.userId === null) throw userNeeded();
  if (!isPersonal(kind) && named.userId !== null) {
    throw new InvalidInput({ field: "user", message: `A ${kind} reaches every end user; leave the user out.` });
  }
  if (kind === "persona" && !visitor.agents.get(named.agent)?.character) {
    throw new InvalidInput({
      field: "kind",
      message: `Agent "${named.agent}" has no character, so it has no persona.`,
    });
  }
  requireLength(kind, text);
  const holder = holderOf(named, kind);
  const { memoryId } = await locked(visitor.host.store, holder, async (store) => {
    const baseVersionId = (await findSingleton(store, holder, kind))?.currentId ?? null;
    const candidate = { ...newCandidate(visitor, { ...holder, kind, text }), baseVersionId };
    return accept(visitor, store, candidate, { text, by: signer(visitor, request) });
  });
  visitor.nudge();
  return get(visitor, memoryId ?? "");
}

const find = Effect.fnUntraced(function* (visitor: Visitor, input: MemorySearch) {
  const { text, limit = 20, ...whose } = yield* decodeInput(MemorySearch, input, "request");
  const holder = yield* checked(() => holderFor(visitor, whose));
  const shared = visitor.owner.user === undefined && holder.userId !== null ? [{ ...holder, userId: null }] : [];
  const items = yield* search(visitor, { holders: [holder, ...shared], text, kinds: MemoryKind.literals, limit });
  const ids = present(items.map(({ memoryId }) => memoryId));
  const found = yield* query(async () =>
    memoryViews(visitor, await visibleMemories(visitor).where(oneOf("id", ids)).execute()),
  );
  return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
});

export const memoryOperations = (visitor: Visitor): MemoryOperations["memories"] => ({
  get: (id) => serve(MemoryId, id, "memoryId", () => get(visitor, id)),
  list: (filter = {}) => serve(MemoryQuery, filter, "query", (checked) => list(visitor, checked)),
  search: (request) => find(visitor, request),
  versions: (id) =>
    serve(MemoryId, id, "memoryId", async () => {
      await get(visitor, id);
      return (await versionsWhere(visitor, "memoryId", [id])).reverse();
    }),
  lineage: (id) => serve(MemoryId, id, "memoryId", async () => memoryLineage(visitor, (await get(visitor, id)).id)),
  add: (request) => serve(AddMemoryRequest, request, "request", (checked) => add(visitor, checked)),
  correct: (id, input) =>
    changing(visitor, id, [CorrectRequest, input], (store, memory, request) => {
      requireCurrent(remembered(memory), request.baseVersionId);
      return revise(visitor, store, remembered(memory), { text: request.text, by: signer(visitor, request) });
    }),
  rollback: (id, input) =>
    changing(visitor, id, [RollbackRequest, input], async (store, found, request) => {
      const memory = remembered(found);
      const within = { ...visitor, host: { ...visitor.host, store } };
      const [earlier] = await versionsWhere(within, "id", [request.versionId]);
      if (earlier?.memoryId !== id || earlier.text === null) throw notFound("version", `${request.versionId} of ${id}`);
      await revise(visitor, store, memory, {
        text: earlier.text,
        restoresId: earlier.id,
        by: signer(visitor, request),
      });
    }),
  forget: (id, input) =>
    changing(visitor, id, [ForgetRequest, input], async (store, memory, request) => {
      if (memory) await forgetMemory(visitor, store, memory, signer(visitor, request));
    }),
});

export const knowledgeOperations = (visitor: Visitor): MemoryOperations["knowledge"] => ({
  add: (input) =>
    serve(AddKnowledgeRequest, input, "request", async ({ title, text, by, ...whose }) => {
      requireOperator(visitor, "add knowledge");
      requireLength("knowledge", text);
      const document = { ...holderFor(visitor, whose), kind: "knowledge", title } as const;
      // Nobody else knows of it yet, so a long document holds up no one.
      const { id } = await transaction(visitor.host.store, (store) =>
        createMemory(visitor, store, document, { text, by }),
      );
      visitor.nudge();
      return get(visitor, id);
    }),
  list: (filter = {}) =>
    serve(ConversationQuery, filter, "query", (checked) => {
      requireOperator(visitor, "list knowledge");
      return list(visitor, { ...checked, kind: "knowledge" });
    }),
});
