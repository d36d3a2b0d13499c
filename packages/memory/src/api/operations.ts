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
  ForgetRequest,
  Lineage,
  Memory,
  MemoryCandidate,
  MemoryExport,
  MemoryOwner,
  MemoryQuery,
  MemorySearch,
  MemoryVersion,
  RejectCandidateRequest,
  RollbackRequest,
  Scope,
  SwitchCyclesRequest,
  Trial,
  TrialRequest,
  TriggerCycleRequest,
  TriggerSnapshot,
} from "@zhoutian/core";
import type { Operation, Promised } from "@zhoutian/runtime";

/**
 * All that can be asked of memory, as Effects. Lists come newest first; pass the last id as `cursor` to page.
 * An end user sees only their own records, and is recorded as `by` whatever the request says.
 */
export interface MemoryOperations {
  readonly memories: {
    get(memoryId: string): Operation<Memory>;
    list(query?: MemoryQuery): Operation<Memory[]>;
    /** Best first, as recall ranks them. An operator also finds what is shared. */
    search(request: MemorySearch): Operation<Memory[]>;
    versions(memoryId: string): Operation<MemoryVersion[]>;
    lineage(memoryId: string): Operation<Lineage>;
    /** What a person writes is recorded as a candidate that they approved. */
    add(request: AddMemoryRequest): Operation<Memory>;
    correct(memoryId: string, request: CorrectRequest): Operation<Memory>;
    /** Makes a new version with an earlier one's text. */
    rollback(memoryId: string, request: RollbackRequest): Operation<Memory>;
    /** Erases the text of every version, and the candidates, reflections and phase memory that may hold it. */
    forget(memoryId: string, request: ForgetRequest): Operation<Memory>;
  };
  /** For operators. A document is a Memory of kind `knowledge`: read, correct and forget it through `memories`. */
  readonly knowledge: {
    add(request: AddKnowledgeRequest): Operation<Memory>;
    list(query?: ConversationQuery): Operation<Memory[]>;
  };
  readonly candidates: {
    get(candidateId: string): Operation<MemoryCandidate>;
    list(query?: CandidateQuery): Operation<MemoryCandidate[]>;
    /** For operators. Answers the Runs that a pending persona cites, with it and without. It stays on the candidate. */
    trial(candidateId: string, request: TrialRequest): Operation<Trial>;
    /** With `text`, an edit. One decision wins a race; the others get a `Conflict`. */
    approve(candidateId: string, request: ApproveCandidateRequest): Operation<MemoryCandidate>;
    reject(candidateId: string, request: RejectCandidateRequest): Operation<MemoryCandidate>;
    /** Erases a pending or rejected candidate, as `memories.forget` does a memory. */
    forget(candidateId: string, request: ForgetRequest): Operation<MemoryCandidate>;
  };
  /** For operators. The persona's versions are `memories.versions(personaId)`; relationships are memories too. */
  readonly characters: {
    list(query?: Pick<MemoryOwner, "tenant">): Operation<Character[]>;
  };
  /** The cursor is a signal's `runId`. */
  readonly signals: { list(query?: ConversationQuery): Operation<CompletionSignal[]> };
  readonly cycles: {
    get(cycleId: string): Operation<BigCycle>;
    list(query?: CycleQuery): Operation<BigCycle[]>;
    /** Returns when the cycle has completed or failed. */
    wait(cycleId: string): Operation<BigCycle>;
    /** The Runs that it read, the candidates that it made, and the versions that they became. */
    lineage(cycleId: string): Operation<Lineage>;
    /** Where one end user's triggers stand, and what holds the next cycle back. */
    outlook(request: MemoryOwner): Operation<TriggerSnapshot>;
    /** For operators. A `Conflict` has the snapshot's `heldBy` as its code. */
    trigger(request: TriggerCycleRequest): Operation<BigCycle>;
    /** Switching off also fails a cycle that is under way. */
    switch(request: SwitchCyclesRequest): Operation<void>;
  };
  readonly users: {
    export(request?: EndUserRequest): Operation<MemoryExport>;
    /** Removes the end user's Conversations with every agent, and all that memory holds on them. */
    delete(request?: DeleteUserRequest): Operation<DeletedUser>;
  };
  /** Returns when none of the caller's extractions or cycles is due or under way. For tests and scripts. */
  settled(): Operation<void>;
}

/** Memory as Effects. */
export interface MemoryService extends MemoryOperations {
  /** As a tenant's operator sees it or, given a `user`, as that end user does. */
  as(scope: Scope): MemoryOperations;
}

/** Memory as Promises, as one caller sees it. */
export type ScopedMemory = Promised<MemoryOperations>;

export interface MemoryApi extends ScopedMemory {
  as(scope: Scope): ScopedMemory;
}
