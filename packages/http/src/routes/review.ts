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
import { memoryOf } from "@zhoutian/memory";
import * as Schema from "effect/Schema";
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
    async ({ runtime }, { query }) => pageOf(await memoryOf(runtime).candidates.list(query), query),
  ),
  route(
    "GET /v1/candidates/:candidateId",
    { name: "candidates.get", summary: "Get a candidate", ...candidate },
    ({ runtime }, { params }) => memoryOf(runtime).candidates.get(params.candidateId),
  ),
  route(
    "POST /v1/candidates/:candidateId/approve",
    {
      name: "candidates.approve",
      summary: "Approve a candidate, as it is or edited",
      body: unsigned(ApproveCandidateRequest),
      ...candidate,
    },
    ({ runtime, identity }, { params, body }) =>
      memoryOf(runtime).candidates.approve(params.candidateId, { ...body, by: identity.name }),
  ),
  route(
    "POST /v1/candidates/:candidateId/reject",
    { name: "candidates.reject", summary: "Reject a candidate", body: unsigned(ApproveRequest), ...candidate },
    ({ runtime, identity }, { params, body }) =>
      memoryOf(runtime).candidates.reject(params.candidateId, { ...body, by: identity.name }),
  ),
  route(
    "POST /v1/candidates/:candidateId/forget",
    { name: "candidates.forget", summary: "Erase a pending or rejected candidate", ...candidate },
    ({ runtime, identity }, { params }) =>
      memoryOf(runtime).candidates.forget(params.candidateId, { by: identity.name }),
  ),
  route(
    "GET /v1/characters",
    { name: "characters.list", summary: "List characters (operators)", reply: Schema.Array(Character) },
    ({ runtime }) => memoryOf(runtime).characters.list(),
  ),
  route(
    "GET /v1/signals",
    {
      name: "signals.list",
      summary: "List completion signals",
      query: ConversationQuery,
      reply: PageOf(CompletionSignal),
    },
    async ({ runtime }, { query }) => {
      const items = await memoryOf(runtime).signals.list(query);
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
    async ({ runtime }, { query }) => pageOf(await memoryOf(runtime).cycles.list(query), query),
  ),
  route(
    "POST /v1/cycles",
    { name: "cycles.trigger", summary: "Start a cycle (operators)", body: MemoryOwner, reply: BigCycle },
    ({ runtime, identity }, { body }) => memoryOf(runtime).cycles.trigger({ ...body, by: identity.name }),
  ),
  route(
    "GET /v1/cycles/outlook",
    {
      name: "cycles.outlook",
      summary: "See where an end user's triggers stand",
      query: MemoryOwner,
      reply: TriggerSnapshot,
    },
    ({ runtime }, { query }) => memoryOf(runtime).cycles.outlook(query),
  ),
  route(
    "POST /v1/cycles/switch",
    { name: "cycles.switch", summary: "Switch cycles on or off", body: unsigned(SwitchCyclesRequest) },
    ({ runtime, identity }, { body }) => memoryOf(runtime).cycles.switch({ ...body, by: identity.name }),
  ),
  route(
    "GET /v1/cycles/:cycleId",
    { name: "cycles.get", summary: "Get a cycle", params: cycle, reply: BigCycle },
    ({ runtime }, { params }) => memoryOf(runtime).cycles.get(params.cycleId),
  ),
  route(
    "GET /v1/cycles/:cycleId/lineage",
    { name: "cycles.lineage", summary: "Get what a cycle read and what came of it", params: cycle, reply: Lineage },
    ({ runtime }, { params }) => memoryOf(runtime).cycles.lineage(params.cycleId),
  ),
];
