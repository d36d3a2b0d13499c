import {
  Approval,
  ApprovalDetail,
  ApprovalId,
  ApprovalQuery,
  ApproveRequest,
  DenyRequest,
  ResolveRequest,
  ToolCallId,
  UnknownOutcome,
  UnknownOutcomeQuery,
} from "@zhoutian/core";
import * as Schema from "effect/Schema";
import { PageOf, pageOf, type Route, route, unsigned } from "./route.ts";

const params = Schema.Struct({ approvalId: ApprovalId });
const call = Schema.Struct({ toolCallId: ToolCallId });

export const decisionRoutes: ReadonlyArray<Route> = [
  route(
    "GET /v1/approvals",
    {
      name: "approvals.list",
      summary: "List approvals, by default the pending ones",
      query: ApprovalQuery,
      reply: PageOf(ApprovalDetail),
    },
    async ({ runtime }, { query }) => pageOf(await runtime.approvals.list(query), query),
  ),
  route(
    "GET /v1/approvals/:approvalId",
    { name: "approvals.get", summary: "Get an approval", params, reply: ApprovalDetail },
    ({ runtime }, { params }) => runtime.approvals.get(params.approvalId),
  ),
  route(
    "POST /v1/approvals/:approvalId/approve",
    {
      name: "approvals.approve",
      summary: "Approve a call, as asked or with new values for its editable fields",
      params,
      body: unsigned(ApproveRequest),
      reply: Approval,
    },
    ({ runtime, identity }, { params, body }) =>
      runtime.approvals.approve(params.approvalId, { ...body, by: identity.name }),
  ),
  route(
    "POST /v1/approvals/:approvalId/deny",
    {
      name: "approvals.deny",
      summary: "Deny a call",
      params,
      body: unsigned(DenyRequest),
      reply: Approval,
    },
    ({ runtime, identity }, { params, body }) =>
      runtime.approvals.deny(params.approvalId, { ...body, by: identity.name }),
  ),
  route(
    "GET /v1/unknown-outcomes",
    {
      name: "unknownOutcomes.list",
      summary: "List writes whose outcome is unknown (operators)",
      query: UnknownOutcomeQuery,
      reply: PageOf(UnknownOutcome),
    },
    async ({ runtime }, { query }) => pageOf(await runtime.unknownOutcomes.list(query), query),
  ),
  route(
    "GET /v1/unknown-outcomes/:toolCallId",
    {
      name: "unknownOutcomes.get",
      summary: "Get a write whose outcome is or was unknown (operators)",
      params: call,
      reply: UnknownOutcome,
    },
    ({ runtime }, { params }) => runtime.unknownOutcomes.get(params.toolCallId),
  ),
  route(
    "POST /v1/unknown-outcomes/:toolCallId/resolve",
    {
      name: "unknownOutcomes.resolve",
      summary: "Say what became of a write (operators)",
      params: call,
      body: unsigned(ResolveRequest),
    },
    ({ runtime, identity }, { params, body }) => runtime.resolve(params.toolCallId, { ...body, by: identity.name }),
  ),
];
