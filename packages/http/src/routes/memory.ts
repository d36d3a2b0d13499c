import {
  AddKnowledgeRequest,
  AddMemoryRequest,
  ConversationQuery,
  CorrectRequest,
  DeletedUser,
  DeleteUserRequest,
  EndUserRequest,
  Lineage,
  Memory,
  MemoryExport,
  MemoryId,
  MemoryQuery,
  MemorySearch,
  MemoryVersion,
  RollbackRequest,
} from "@zhoutian/core";
import { Schema } from "effect";
import { PageOf, pageOf, type Route, route, unsigned } from "./route.ts";

const params = Schema.Struct({ memoryId: MemoryId });

export const memoryRoutes: ReadonlyArray<Route> = [
  route(
    "GET /v1/memories",
    { name: "memories.list", summary: "List memories", query: MemoryQuery, reply: PageOf(Memory) },
    async ({ memory }, { query }) => pageOf(await memory().memories.list(query), query),
  ),
  route(
    "POST /v1/memories",
    { name: "memories.add", summary: "Write a memory by hand", body: unsigned(AddMemoryRequest), reply: Memory },
    ({ memory, identity }, { body }) => memory().memories.add({ ...body, by: identity.name }),
  ),
  route(
    "POST /v1/memories/search",
    {
      name: "memories.search",
      summary: "Search memories, best first",
      body: MemorySearch,
      reply: Schema.Array(Memory),
    },
    ({ memory }, { body }) => memory().memories.search(body),
  ),
  route(
    "GET /v1/memories/:memoryId",
    { name: "memories.get", summary: "Get a memory", params, reply: Memory },
    ({ memory }, { params }) => memory().memories.get(params.memoryId),
  ),
  route(
    "GET /v1/memories/:memoryId/versions",
    { name: "memories.versions", summary: "Get a memory's versions", params, reply: Schema.Array(MemoryVersion) },
    ({ memory }, { params }) => memory().memories.versions(params.memoryId),
  ),
  route(
    "GET /v1/memories/:memoryId/lineage",
    { name: "memories.lineage", summary: "Follow a memory back to its Runs", params, reply: Lineage },
    ({ memory }, { params }) => memory().memories.lineage(params.memoryId),
  ),
  route(
    "POST /v1/memories/:memoryId/correct",
    { name: "memories.correct", summary: "Make a new version", params, body: unsigned(CorrectRequest), reply: Memory },
    ({ memory, identity }, { params, body }) =>
      memory().memories.correct(params.memoryId, { ...body, by: identity.name }),
  ),
  route(
    "POST /v1/memories/:memoryId/rollback",
    {
      name: "memories.rollback",
      summary: "Make a new version with an earlier one's text",
      params,
      body: unsigned(RollbackRequest),
      reply: Memory,
    },
    ({ memory, identity }, { params, body }) =>
      memory().memories.rollback(params.memoryId, { ...body, by: identity.name }),
  ),
  route(
    "POST /v1/memories/:memoryId/forget",
    { name: "memories.forget", summary: "Erase a memory's text", params, reply: Memory },
    ({ memory, identity }, { params }) => memory().memories.forget(params.memoryId, { by: identity.name }),
  ),
  route(
    "GET /v1/knowledge",
    { name: "knowledge.list", summary: "List documents (operators)", query: ConversationQuery, reply: PageOf(Memory) },
    async ({ memory }, { query }) => pageOf(await memory().knowledge.list(query), query),
  ),
  route(
    "POST /v1/knowledge",
    {
      name: "knowledge.add",
      summary: "Add a document (operators)",
      body: unsigned(AddKnowledgeRequest),
      reply: Memory,
    },
    ({ memory, identity }, { body }) => memory().knowledge.add({ ...body, by: identity.name }),
  ),
  route(
    "GET /v1/user-data",
    {
      name: "users.export",
      summary: "Export all that memory holds on an end user",
      query: EndUserRequest,
      reply: MemoryExport,
    },
    ({ memory }, { query }) => memory().users.export(query),
  ),
  route(
    "DELETE /v1/user-data",
    {
      name: "users.delete",
      summary: "Delete an end user's Conversations and memory",
      query: DeleteUserRequest,
      reply: DeletedUser,
    },
    ({ memory }, { query }) => memory().users.delete(query),
  ),
];
