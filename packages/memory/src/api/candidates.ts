import {
  ApproveCandidateRequest,
  CandidateId,
  CandidateQuery,
  Conflict,
  ForgetRequest,
  type MemoryCandidate,
  RejectCandidateRequest,
} from "@zhoutian/core";
import type { Operation } from "@zhoutian/runtime";
import { decodeInput, query } from "@zhoutian/runtime/extension";
import { containing, matching, matchingId, ownedBy, paged, type Store } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { accept, saveCandidate } from "../review/candidates.ts";
import { forgetCandidate } from "../review/forget.ts";
import { holderOf, locked } from "../store/owner.ts";
import { type CandidateRow, candidates, dbOf } from "../store/tables.ts";
import type { MemoryOperations } from "./operations.ts";
import { runTrial } from "./trials.ts";
import { candidateViews, hasId, isAccepted, only, reviewableCandidates } from "./views.ts";
import { serve, signer, type Visitor } from "./visitor.ts";
import { checkWriting } from "./writing.ts";

const get = async (visitor: Visitor, id: string): Promise<MemoryCandidate> =>
  only(candidateViews(visitor, await reviewableCandidates(visitor).where(hasId(id)).execute()), "MemoryCandidate", id);

const find = (visitor: Visitor, id: string): Operation<MemoryCandidate> =>
  serve(CandidateId, id, "candidateId", () => get(visitor, id));

/** Runs `body` on the candidate as it stands under the lock of whoever would hold its memory. */
const deciding = (
  visitor: Visitor,
  { id, tenant, agent, user: userId, kind }: MemoryCandidate,
  body: (store: Store, candidate: CandidateRow) => Promise<unknown>,
): Operation<MemoryCandidate> =>
  query(async () => {
    await locked(visitor.host.store, holderOf({ tenant, agent, userId }, kind), async (store) => {
      const rows = dbOf(store).selectFrom("memoryCandidates").selectAll().where(hasId(id)).execute();
      await body(store, candidates.decode(await only(rows, "MemoryCandidate", id)));
    });
    visitor.nudge();
    return get(visitor, id);
  });

/** Gives its text, which a pending candidate always has. */
function requirePending({ id, status, text, decidedBy }: CandidateRow): string {
  if (status === "pending" && text !== null) return text;
  throw new Conflict({
    code: "already_decided",
    message: `Candidate ${id} is ${status} already${decidedBy ? `, by ${decidedBy}` : ""}; nothing was changed.`,
  });
}

const approve = Effect.fnUntraced(function* (visitor: Visitor, id: string, input: ApproveCandidateRequest) {
  const request = yield* decodeInput(ApproveCandidateRequest, input, "request");
  const { text: edit, note = null } = request;
  const found = yield* find(visitor, id);
  if (edit && edit !== found.text) yield* checkWriting(visitor, { ...found, text: edit, replaces: found.baseText });
  return yield* deciding(visitor, found, (store, candidate) => {
    const proposed = requirePending(candidate);
    const baseVersionId = (candidate.memoryId && request.baseVersionId) ?? candidate.baseVersionId;
    const change = { text: edit ?? proposed, by: signer(visitor, request) };
    return accept(visitor, store, { ...candidate, baseVersionId, note }, change);
  });
});

const reject = Effect.fnUntraced(function* (visitor: Visitor, id: string, input: RejectCandidateRequest) {
  const request = yield* decodeInput(RejectCandidateRequest, input, "request");
  return yield* deciding(visitor, yield* find(visitor, id), (store, candidate) => {
    requirePending(candidate);
    const decided = { decidedBy: signer(visitor, request), note: request.note ?? null };
    return saveCandidate(store, { ...candidate, ...decided, status: "rejected", decidedAt: visitor.host.clock.now() });
  });
});

const forget = Effect.fnUntraced(function* (visitor: Visitor, id: string, input: ForgetRequest) {
  const decidedBy = signer(visitor, yield* decodeInput(ForgetRequest, input, "request"));
  return yield* deciding(visitor, yield* find(visitor, id), async (store, candidate) => {
    const { status, memoryId } = candidate;
    if (memoryId && isAccepted(candidate)) {
      const message = `Candidate ${id} is part of memory ${memoryId}; forget that.`;
      throw new Conflict({ code: "already_decided", message });
    }
    if (status === "pending") await saveCandidate(store, { ...candidate, decidedBy });
    await forgetCandidate(store, candidate);
  });
});

export const candidateOperations = (visitor: Visitor): MemoryOperations["candidates"] => ({
  get: (id) => find(visitor, id),
  list: (input = {}) =>
    serve(CandidateQuery, input, "query", async (filter) => {
      const found = reviewableCandidates(visitor)
        .where(ownedBy(filter))
        .where("status", "=", filter.status ?? "pending")
        .where(matching("agent", filter.agent))
        .where(matching("kind", filter.kind))
        .where(containing(filter.search, "userId", "text"))
        .where(matchingId("cycleId", filter.cycleId));
      return candidateViews(visitor, await paged(found, filter));
    }),
  trial: (id, request) => runTrial(visitor, find(visitor, id), request),
  approve: (id, request) => approve(visitor, id, request),
  reject: (id, request) => reject(visitor, id, request),
  forget: (id, request) => forget(visitor, id, request),
});
