import {
  Approval,
  ApprovalId,
  ApprovalQuery,
  ApproveRequest,
  DenyRequest,
  ResolveRequest,
  ToolCall,
  ToolCallId,
  UnknownOutcomeQuery,
} from "@zhoutian/core";
import * as Schema from "effect/Schema";
import { PageOf, pageOf, type Route, route, unsigned } from "./route.ts";

const params = Schema.Struct({ approvalId: ApprovalId });

export const decisionRoutes: ReadonlyArray<Route> = [
  route(
    "GET /v1/approvals",
    {
      name: "approvals.list",
      summary: "List approvals, by default the pending ones",
      query: ApprovalQuery,
      reply: PageOf(Approval),
    },
    async ({ runtime }, { query }) => pageOf(await runtime.approvals.list(query), query),
  ),
  route(
    "GET /v1/approvals/:approvalId",
    { name: "approvals.get", summary: "Get an approval", params, reply: Approval },
    ({ runtime }, { params }) => runtime.approvals.get(params.approvalId),
  ),
  route(
    "POST /v1/approvals/:approvalId/approve",
    {
      name: "approvals.approve",
      summary: "Approve a call with its stored arguments",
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
      reply: PageOf(ToolCall),
    },
    async ({ runtime }, { query }) => pageOf(await runtime.unknownOutcomes.list(query), query),
  ),
  route(
    "POST /v1/unknown-outcomes/:toolCallId/resolve",
    {
      name: "unknownOutcomes.resolve",
      summary: "Say what became of a write (operators)",
      params: Schema.Struct({ toolCallId: ToolCallId }),
      body: unsigned(ResolveRequest),
    },
    ({ runtime, identity }, { params, body }) => runtime.resolve(params.toolCallId, { ...body, by: identity.name }),
  ),
];
