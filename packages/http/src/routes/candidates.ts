import {
  ApproveCandidateRequest,
  CandidateId,
  CandidateQuery,
  MemoryCandidate,
  RejectCandidateRequest,
  Trial,
  TrialRequest,
} from "@zhoutian/core";
import { memoryOf } from "@zhoutian/memory";
import * as Schema from "effect/Schema";
import { PageOf, pageOf, type Route, route, unsigned } from "./route.ts";

const candidate = { params: Schema.Struct({ candidateId: CandidateId }), reply: MemoryCandidate };

export const candidateRoutes: ReadonlyArray<Route> = [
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
    "POST /v1/candidates/:candidateId/trial",
    {
      name: "candidates.trial",
      summary: "Answer the Runs that a pending persona cites, with it and without (operators)",
      params: candidate.params,
      body: unsigned(TrialRequest),
      reply: Trial,
    },
    ({ runtime, identity }, { params, body }) =>
      memoryOf(runtime).candidates.trial(params.candidateId, { ...body, by: identity.name }),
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
    { name: "candidates.reject", summary: "Reject a candidate", body: unsigned(RejectCandidateRequest), ...candidate },
    ({ runtime, identity }, { params, body }) =>
      memoryOf(runtime).candidates.reject(params.candidateId, { ...body, by: identity.name }),
  ),
  route(
    "POST /v1/candidates/:candidateId/forget",
    { name: "candidates.forget", summary: "Erase a pending or rejected candidate", ...candidate },
    ({ runtime, identity }, { params }) =>
      memoryOf(runtime).candidates.forget(params.candidateId, { by: identity.name }),
  ),
];
