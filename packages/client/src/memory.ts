import type {
  AddKnowledgeRequest,
  AddMemoryRequest,
  ApproveCandidateRequest,
  BigCycle,
  CandidateQuery,
  Character,
  CompletionSignal,
  ConversationQuery,
  CorrectRequest,
  CycleQuery,
  DeletedUser,
  DeleteUserRequest,
  EndUserRequest,
  Lineage,
  Memory,
  MemoryCandidate,
  MemoryExport,
  MemoryOwner,
  MemoryQuery,
  MemorySearch,
  MemoryVersion,
  Page,
  RejectCandidateRequest,
  RollbackRequest,
  SwitchCyclesRequest,
  Trial,
  TrialRequest,
  TriggerSnapshot,
} from "@zhoutian/core";
import { at, type Transport, type Unsigned } from "./transport.ts";

/** A server without memory answers all of these except `users` with `NotFound`; `me()` says which kind it is. */
export interface MemoryClient {
  readonly memories: {
    get(memoryId: string): Promise<Memory>;
    list(query?: MemoryQuery): Promise<Page<Memory>>;
    search(request: MemorySearch): Promise<Memory[]>;
    versions(memoryId: string): Promise<MemoryVersion[]>;
    lineage(memoryId: string): Promise<Lineage>;
    add(request: Unsigned<AddMemoryRequest>): Promise<Memory>;
    correct(memoryId: string, request: Unsigned<CorrectRequest>): Promise<Memory>;
    rollback(memoryId: string, request: Unsigned<RollbackRequest>): Promise<Memory>;
    forget(memoryId: string): Promise<Memory>;
  };
  readonly knowledge: {
    add(request: Unsigned<AddKnowledgeRequest>): Promise<Memory>;
    list(query?: ConversationQuery): Promise<Page<Memory>>;
  };
  readonly candidates: {
    get(candidateId: string): Promise<MemoryCandidate>;
    list(query?: CandidateQuery): Promise<Page<MemoryCandidate>>;
    trial(candidateId: string, request?: Unsigned<TrialRequest>): Promise<Trial>;
    approve(candidateId: string, request?: Unsigned<ApproveCandidateRequest>): Promise<MemoryCandidate>;
    reject(candidateId: string, request?: Unsigned<RejectCandidateRequest>): Promise<MemoryCandidate>;
    forget(candidateId: string): Promise<MemoryCandidate>;
  };
  readonly characters: { list(): Promise<Character[]> };
  readonly signals: { list(query?: ConversationQuery): Promise<Page<CompletionSignal>> };
  readonly cycles: {
    get(cycleId: string): Promise<BigCycle>;
    list(query?: CycleQuery): Promise<Page<BigCycle>>;
    lineage(cycleId: string): Promise<Lineage>;
    outlook(request: MemoryOwner): Promise<TriggerSnapshot>;
    trigger(request: MemoryOwner): Promise<BigCycle>;
    switch(request: Unsigned<SwitchCyclesRequest>): Promise<void>;
  };
  readonly users: {
    export(request?: EndUserRequest): Promise<MemoryExport>;
    delete(request?: DeleteUserRequest): Promise<DeletedUser>;
  };
}

export const memoryClient = (api: Transport): MemoryClient => ({
  memories: {
    get: (id) => api.get(at`/memories/${id}`),
    list: (query) => api.get("/memories", query),
    search: (body) => api.json("POST", "/memories/search", { body, repeatable: true }),
    versions: (id) => api.get(at`/memories/${id}/versions`),
    lineage: (id) => api.get(at`/memories/${id}/lineage`),
    add: (request) => api.post("/memories", request),
    correct: (id, request) => api.post(at`/memories/${id}/correct`, request),
    rollback: (id, request) => api.post(at`/memories/${id}/rollback`, request),
    forget: (id) => api.post(at`/memories/${id}/forget`),
  },
  knowledge: { add: (request) => api.post("/knowledge", request), list: (query) => api.get("/knowledge", query) },
  candidates: {
    get: (id) => api.get(at`/candidates/${id}`),
    list: (query) => api.get("/candidates", query),
    trial: (id, request) => api.post(at`/candidates/${id}/trial`, request),
    approve: (id, request) => api.post(at`/candidates/${id}/approve`, request),
    reject: (id, request) => api.post(at`/candidates/${id}/reject`, request),
    forget: (id) => api.post(at`/candidates/${id}/forget`),
  },
  characters: { list: () => api.get("/characters") },
  signals: { list: (query) => api.get("/signals", query) },
  cycles: {
    get: (id) => api.get(at`/cycles/${id}`),
    list: (query) => api.get("/cycles", query),
    lineage: (id) => api.get(at`/cycles/${id}/lineage`),
    outlook: (query) => api.get("/cycles/outlook", query),
    trigger: (request) => api.post("/cycles", request),
    switch: (request) => api.post("/cycles/switch", request),
  },
  users: {
    export: (query) => api.get("/user-data", query),
    delete: (query) => api.json("DELETE", "/user-data", { query }),
  },
});
