import {
  ApproveCandidateRequest,
  ApproveRequest,
  CandidateId,
  CandidateQuery,
  Conflict,
  ForgetRequest,
  type MemoryCandidate,
} from "@zhoutian/core";
import type { Operation } from "@zhoutian/runtime";
import { decodeInput } from "@zhoutian/runtime/extension";
import { matching, matchingId, ownedBy, paged, type Store } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import { accept, saveCandidate } from "../review/candidates.ts";
import { forgetCandidate } from "../review/forget.ts";
import { holderOf, locked } from "../store/owner.ts";
import { type CandidateRow, candidates, dbOf } from "../store/tables.ts";
import { requireLength } from "./memories.ts";
import type { MemoryOperations } from "./operations.ts";
import { candidateViews, hasId, only, reviewableCandidates } from "./views.ts";
import { serve, signer, type Visitor } from "./visitor.ts";

const get = async (visitor: Visitor, id: string): Promise<MemoryCandidate> =>
  only(candidateViews(visitor, await reviewableCandidates(visitor).where(hasId(id)).execute()), "MemoryCandidate", id);

/** Runs `body` on the candidate as it stands under the lock of whoever would hold its memory. */
const deciding = <Request>(
  visitor: Visitor,
  candidateId: string,
  [schema, input]: [Schema.Codec<Request, unknown>, unknown],
  body: (store: Store, candidate: CandidateRow, request: Request) => Promise<unknown>,
): Operation<MemoryCandidate> =>
  Effect.flatMap(decodeInput(CandidateId, candidateId, "candidateId"), (id) =>
    serve(schema, input, "request", async (request) => {
      const { tenant, agent, user: userId, kind } = await get(visitor, id);
      await locked(visitor.host.store, holderOf({ tenant, agent, userId }, kind), async (store) => {
        const rows = dbOf(store).selectFrom("memoryCandidates").selectAll().where(hasId(id)).execute();
        await body(store, candidates.decode(await only(rows, "MemoryCandidate", id)), request);
      });
      visitor.nudge();
      return get(visitor, id);
    }),
  );

/** Gives its text, which a pending candidate always has. */
function requirePending({ id, status, text }: CandidateRow): string {
  if (status === "pending" && text !== null) return text;
  throw new Conflict({
    code: "already_decided",
    message: `Candidate ${id} is ${status} already; nothing was changed.`,
  });
}

export const candidateOperations = (visitor: Visitor): MemoryOperations["candidates"] => ({
  get: (id) => serve(CandidateId, id, "candidateId", () => get(visitor, id)),
  list: (input = {}) =>
    serve(CandidateQuery, input, "query", async (filter) => {
      const found = reviewableCandidates(visitor)
        .where(ownedBy(filter))
        .where("status", "=", filter.status ?? "pending")
        .where(matching("agent", filter.agent))
        .where(matching("kind", filter.kind))
        .where(matchingId("cycleId", filter.cycleId));
      return candidateViews(visitor, await paged(found, filter));
    }),
  approve: (id, input) =>
    deciding(visitor, id, [ApproveCandidateRequest, input], (store, candidate, request) => {
      const proposed = requirePending(candidate);
      const { text = proposed, note = null } = request;
      if (text !== proposed) requireLength(candidate.kind, text);
      const baseVersionId = (candidate.memoryId && request.baseVersionId) ?? candidate.baseVersionId;
      return accept(visitor, store, { ...candidate, baseVersionId, note }, { text, by: signer(visitor, request) });
    }),
  reject: (id, input) =>
    deciding(visitor, id, [ApproveRequest, input], (store, candidate, request) => {
      requirePending(candidate);
      const decided = {
        decidedBy: signer(visitor, request),
        note: request.note ?? null,
        decidedAt: visitor.host.clock.now(),
      };
      return saveCandidate(store, { ...candidate, ...decided, status: "rejected" });
    }),
  forget: (id, input) =>
    deciding(visitor, id, [ForgetRequest, input], async (store, candidate, request) => {
      const { status, memoryId } = candidate;
      if (memoryId && (status === "approved" || status === "merged")) {
        throw new Conflict({
          code: "already_decided",
          message: `Candidate ${id} is part of memory ${memoryId}; forget that.`,
        });
      }
      if (status === "pending") await saveCandidate(store, { ...candidate, decidedBy: signer(visitor, request) });
      await forgetCandidate(store, candidate);
    }),
});
