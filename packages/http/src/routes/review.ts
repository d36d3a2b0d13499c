import {
  ApproveCandidateRequest,
  ApproveRequest,
  BigCycle,
  CandidateId,
  CandidateQuery,
  Character,
  CompletionSignal,
  ConversationQuery,
  CycleId,
  CycleQuery,
  Lineage,
  MemoryCandidate,
  MemoryOwner,
  SwitchCyclesRequest,
  TriggerSnapshot,
} from "@zhoutian/core";
import { Schema } from "effect";
import { PageOf, pageOf, type Route, route, unsigned } from "./route.ts";

const candidate = { params: Schema.Struct({ candidateId: CandidateId }), reply: MemoryCandidate };
const cycle = Schema.Struct({ cycleId: CycleId });

/** Candidates, and the cycles that propose them. */
export const reviewRoutes: ReadonlyArray<Route> = [
  route(
    "GET /v1/candidates",
    {
      name: "candidates.list",
      summary: "List candidates, by default the pending ones",
      query: CandidateQuery,
      reply: PageOf(MemoryCandidate),
    },
    async ({ memory }, { query }) => pageOf(await memory().candidates.list(query), query),
  ),
  route(
    "GET /v1/candidates/:candidateId",
    { name: "candidates.get", summary: "Get a candidate", ...candidate },
    ({ memory }, { params }) => memory().candidates.get(params.candidateId),
  ),
  route(
    "POST /v1/candidates/:candidateId/approve",
    {
      name: "candidates.approve",
      summary: "Approve a candidate, as it is or edited",
      body: unsigned(ApproveCandidateRequest),
      ...candidate,
    },
    ({ memory, identity }, { params, body }) =>
      memory().candidates.approve(params.candidateId, { ...body, by: identity.name }),
  ),
  route(
    "POST /v1/candidates/:candidateId/reject",
    { name: "candidates.reject", summary: "Reject a candidate", body: unsigned(ApproveRequest), ...candidate },
    ({ memory, identity }, { params, body }) =>
      memory().candidates.reject(params.candidateId, { ...body, by: identity.name }),
  ),
  route(
    "POST /v1/candidates/:candidateId/forget",
    { name: "candidates.forget", summary: "Erase a pending or rejected candidate", ...candidate },
    ({ memory, identity }, { params }) => memory().candidates.forget(params.candidateId, { by: identity.name }),
  ),
  route(
    "GET /v1/characters",
    { name: "characters.list", summary: "List characters (operators)", reply: Schema.Array(Character) },
    ({ memory }) => memory().characters.list(),
  ),
  route(
    "GET /v1/signals",
    {
      name: "signals.list",
      summary: "List completion signals",
      query: ConversationQuery,
      reply: PageOf(CompletionSignal),
    },
    async ({ memory }, { query }) => {
      const items = await memory().signals.list(query);
      return {
        ...pageOf(
          items.map(({ runId }) => ({ id: runId })),
          query,
        ),
        items,
      };
    },
  ),
  route(
    "GET /v1/cycles",
    { name: "cycles.list", summary: "List cycles", query: CycleQuery, reply: PageOf(BigCycle) },
    async ({ memory }, { query }) => pageOf(await memory().cycles.list(query), query),
  ),
  route(
    "POST /v1/cycles",
    { name: "cycles.trigger", summary: "Start a cycle (operators)", body: MemoryOwner, reply: BigCycle },
    ({ memory, identity }, { body }) => memory().cycles.trigger({ ...body, by: identity.name }),
  ),
  route(
    "GET /v1/cycles/outlook",
    {
      name: "cycles.outlook",
      summary: "See where an end user's triggers stand",
      query: MemoryOwner,
      reply: TriggerSnapshot,
    },
    ({ memory }, { query }) => memory().cycles.outlook(query),
  ),
  route(
    "POST /v1/cycles/switch",
    { name: "cycles.switch", summary: "Switch cycles on or off", body: unsigned(SwitchCyclesRequest) },
    ({ memory, identity }, { body }) => memory().cycles.switch({ ...body, by: identity.name }),
  ),
  route(
    "GET /v1/cycles/:cycleId",
    { name: "cycles.get", summary: "Get a cycle", params: cycle, reply: BigCycle },
    ({ memory }, { params }) => memory().cycles.get(params.cycleId),
  ),
  route(
    "GET /v1/cycles/:cycleId/lineage",
    { name: "cycles.lineage", summary: "Get what a cycle read and what came of it", params: cycle, reply: Lineage },
    ({ memory }, { params }) => memory().cycles.lineage(params.cycleId),
  ),
];
