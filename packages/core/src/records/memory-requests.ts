import * as Schema from "effect/Schema";
import { Moment, Name } from "../ids.ts";
import { TimeZone } from "../rules/time.ts";
import { CandidateKind, CandidateStatus, CycleId, MemoryKind, MemoryVersionId } from "./memory.ts";
import { CycleStatus } from "./memory-cycles.ts";
import { ApproveRequest, ConversationQuery, Search, WaitingQuery } from "./requests.ts";

const optional = Schema.optionalKey;

export const MAX_MEMORY_CHARS = 2000;
export const MAX_DOCUMENT_CHARS = 500_000;

const Words = Schema.String.check(Schema.isPattern(/\S/, { expected: "text that is not blank" }));
const by = Name;

/** `tenant` and `user` default to the caller's, then to tenant `default`. `agent` is needed if several have memory. */
export const MemoryOwner = Schema.Struct({ tenant: optional(Name), agent: optional(Name), user: optional(Name) });
export type MemoryOwner = typeof MemoryOwner.Type;

export const MemoryQuery = Schema.Struct({
  ...ConversationQuery.fields,
  /** Default: every kind but `knowledge`. */
  kind: optional(MemoryKind),
  /** Lists the forgotten ones instead. */
  forgotten: optional(Schema.Boolean),
  /** Looks in the current text, the title and the end user's name. */
  search: optional(Search),
});
export type MemoryQuery = typeof MemoryQuery.Type;

export const MemorySearch = Schema.Struct({
  ...MemoryOwner.fields,
  text: Words,
  /** Default 20. */
  limit: optional(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 100 }))),
});
export type MemorySearch = typeof MemorySearch.Type;

export const AddMemoryRequest = Schema.Struct({
  ...MemoryOwner.fields,
  /** Default `memory`. A persona or a relationship that exists already gets a new version. */
  kind: optional(CandidateKind),
  text: Words,
  /** When it was learned, if not now, and the time zone that its day is counted in. */
  at: optional(Moment),
  timeZone: optional(TimeZone),
  by,
});
export type AddMemoryRequest = typeof AddMemoryRequest.Type;

export const AddKnowledgeRequest = Schema.Struct({
  tenant: optional(Name),
  agent: optional(Name),
  title: Name,
  text: Words,
  by,
});
export type AddKnowledgeRequest = typeof AddKnowledgeRequest.Type;

export const CorrectRequest = Schema.Struct({
  text: Words,
  /** The version that was read. If another has replaced it since, the correction is a `Conflict`. */
  baseVersionId: MemoryVersionId,
  by,
});
export type CorrectRequest = typeof CorrectRequest.Type;

export const RollbackRequest = Schema.Struct({
  versionId: MemoryVersionId,
  /** The version that was current when this was chosen. If another has replaced it since, it is a `Conflict`. */
  baseVersionId: optional(MemoryVersionId),
  by,
});
export type RollbackRequest = typeof RollbackRequest.Type;

export const ForgetRequest = Schema.Struct({ by });
export type ForgetRequest = typeof ForgetRequest.Type;

export const CandidateQuery = Schema.Struct({
  ...WaitingQuery.fields,
  /** Default `pending`. */
  status: optional(CandidateStatus),
  kind: optional(CandidateKind),
  cycleId: optional(CycleId),
});
export type CandidateQuery = typeof CandidateQuery.Type;

export const RejectCandidateRequest = Schema.Struct({ by: ApproveRequest.fields.by, note: ApproveRequest.fields.note });
export type RejectCandidateRequest = typeof RejectCandidateRequest.Type;

export const ApproveCandidateRequest = Schema.Struct({
  ...RejectCandidateRequest.fields,
  /** An edit: what is remembered in place of the candidate's text. */
  text: optional(Words),
  /** The candidate's `conflictsWith`, to replace that version knowingly. */
  baseVersionId: optional(MemoryVersionId),
});
export type ApproveCandidateRequest = typeof ApproveCandidateRequest.Type;

export const CycleQuery = Schema.Struct({ ...ConversationQuery.fields, status: optional(CycleStatus) });
export type CycleQuery = typeof CycleQuery.Type;

export const TriggerCycleRequest = Schema.Struct({ ...MemoryOwner.fields, by });
export type TriggerCycleRequest = typeof TriggerCycleRequest.Type;

/** With a `user`, it switches that end user's cycles; without, all of the character's in the tenant. */
export const SwitchCyclesRequest = Schema.Struct({ ...MemoryOwner.fields, on: Schema.Boolean, by });
export type SwitchCyclesRequest = typeof SwitchCyclesRequest.Type;

export const EndUserRequest = Schema.Struct({ tenant: optional(Name), user: optional(Name) });
export type EndUserRequest = typeof EndUserRequest.Type;

export const DeleteUserRequest = Schema.Struct({
  ...EndUserRequest.fields,
  /** Deletes even Conversations that have a write in flight or unresolved. For operators. */
  force: optional(Schema.Boolean),
});
export type DeleteUserRequest = typeof DeleteUserRequest.Type;
