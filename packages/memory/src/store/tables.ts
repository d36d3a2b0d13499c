import type {
  AutonomyLevel,
  CandidateKind,
  CandidateStatus,
  Concern,
  CyclePhase,
  CycleReason,
  CycleStatus,
  MemoryCandidate,
  MemoryKind,
  PhaseMemory,
  Reflection,
  RunBudget,
  Trial,
  TriggerSnapshot,
  UsageTotal,
} from "@zhoutian/core";
import {
  type Column,
  flag,
  id,
  int,
  maybeNumber,
  maybeText,
  maybeWords,
  nullable,
  number,
  opaque,
  plain,
  type RowOf,
  type Store,
  type StoredOf,
  type Tables,
  table,
  text,
} from "@zhoutian/store";
import type { Generated, Kysely } from "kysely";
import type { Drafts, Findings } from "../outputs.ts";

function ids(prefix: string): Column<ReadonlyArray<string>, string[]> {
  const { encode, decode } = id(prefix);
  return {
    type: "uuid[]",
    nullable: false,
    printable: true,
    encode: (values) => values.map(encode),
    decode: (stored) => stored.map(decode),
  };
}

export const memories = table({
  id: id("mem"),
  tenant: text,
  agent: text,
  userId: maybeText,
  /** Stands for the three above, so that searches have one short key. */
  shelf: text,
  kind: plain<MemoryKind>(),
  title: maybeWords,
  currentId: id("mv"),
  /** Over its shelf, kind and current text, to find duplicates. */
  fingerprint: maybeText,
  askedAt: maybeNumber,
  forgottenAt: maybeNumber,
  forgottenBy: maybeText,
  createdAt: number,
});

export const versions = table({
  id: id("mv"),
  memoryId: id("mem"),
  number: int,
  text: maybeWords,
  candidateId: nullable(id("cand")),
  restoresId: nullable(id("mv")),
  by: maybeText,
  /** When it was said, and where. Without a time, that is when it was written. */
  heldFrom: maybeNumber,
  timeZone: maybeText,
  /** The version before was true in its day. Otherwise this one corrects it. */
  supersedes: flag,
  createdAt: number,
});

export const candidates = table({
  id: id("cand"),
  tenant: text,
  agent: text,
  userId: maybeText,
  kind: plain<CandidateKind>(),
  source: plain<MemoryCandidate["source"]>(),
  status: plain<CandidateStatus>(),
  text: maybeWords,
  rationale: maybeWords,
  fingerprint: maybeText,
  concerns: opaque<ReadonlyArray<Concern>>(),
  autonomyLevel: plain<AutonomyLevel>(),
  /** Erased with the text, which a user's rule may have quoted. */
  policyReason: maybeWords,
  reviewer: plain<MemoryCandidate["reviewer"]>(),
  memoryId: nullable(id("mem")),
  baseVersionId: nullable(id("mv")),
  versionId: nullable(id("mv")),
  mergedInto: nullable(id("cand")),
  /** Its sources, pair by pair. */
  runIds: ids("run"),
  conversationIds: ids("conv"),
  /** The Turns that it rests on, and when the first of them was said. */
  turnIds: ids("turn"),
  saidAt: maybeNumber,
  timeZone: maybeText,
  /** A reviewer kept other words than these. */
  edited: flag,
  reflectionId: nullable(id("refl")),
  cycleId: nullable(id("cycle")),
  decidedBy: maybeText,
  note: maybeWords,
  createdAt: number,
  decidedAt: maybeNumber,
});

export const trials = table({
  candidateId: id("cand"),
  /** Tells this row from one that was made after it had been erased. */
  token: id("cand"),
  tenant: text,
  agent: text,
  userId: maybeText,
  /** The versions that its replays recalled. */
  seenIds: ids("mv"),
  /** Null until a trial has finished. It outlasts the replays, which are pruned as any Run is. */
  report: nullable(opaque<Trial>()),
});

export const reflections = table({
  id: id("refl"),
  tenant: text,
  agent: text,
  userId: text,
  conversationId: id("conv"),
  runId: id("run"),
  turnId: id("turn"),
  /** Unique, so that answering an input again does not bring back what was forgotten since. */
  inputId: nullable(id("msg")),
  /** Null while it waits in its end user's line. */
  extractionRunId: nullable(id("run")),
  saidAt: number,
  /** How much the model has to read. It is 0 on a row of release 0.1. */
  chars: int,
  /** Of a long input, how many parts have been read. */
  part: int,
  /** Extractions of it that have failed, and when the next may start. */
  attempts: int,
  dueAt: number,
  /** History has not looked at it yet. */
  unquoted: flag,
  status: plain<Reflection["status"]>(),
  text: maybeWords,
  observations: maybeWords,
  /** The versions that its Turn recalled, which the answer may repeat. */
  seenIds: ids("mv"),
  /** The Messages that history quoted to its Turn, which the answer may also repeat. */
  quotedIds: ids("msg"),
});

/** A row is made when a Run first answers, and becomes a signal when the Run completes and `endedAt` is set. */
export const signals = table({
  runId: id("run"),
  conversationId: id("conv"),
  tenant: text,
  agent: text,
  userId: text,
  /** Something was forgotten while the Run was live, so nothing more is extracted from it. */
  hushed: flag,
  tokens: number,
  costMicros: maybeNumber,
  startedAt: number,
  endedAt: maybeNumber,
  /** When the Run had completed and none of its extractions was open. Only then may a cycle read it. */
  sealedAt: maybeNumber,
  cycleId: nullable(id("cycle")),
});

export const cycles = table({
  id: id("cycle"),
  tenant: text,
  agent: text,
  userId: text,
  status: plain<CycleStatus>(),
  phase: nullable(plain<CyclePhase>()),
  reason: nullable(plain<CycleReason>()),
  snapshot: text,
  trigger: opaque<TriggerSnapshot>(),
  runIds: ids("run"),
  reflectionIds: ids("refl"),
  versionIds: ids("mv"),
  windowFrom: maybeNumber,
  windowTo: maybeNumber,
  phases: opaque<ReadonlyArray<Omit<PhaseMemory, "content">>>(),
  /** The only content in the row: what evaluate and propose gave. */
  findings: nullable(opaque<Findings>()),
  drafts: nullable(opaque<Drafts>()),
  /** Something that it read was forgotten or deleted. If it is live, its next step fails it. */
  erased: flag,
  budget: opaque<RunBudget>(),
  usage: opaque<UsageTotal>(),
  runId: id("run"),
  createdAt: number,
  endedAt: maybeNumber,
});

/** A Message that history may quote, or one passage of a long one. */
export const quotes = table({
  /** Its sitting's number times `SITTING`, plus its place there. So a search finds neighbours by arithmetic. */
  id: number,
  shelf: text,
  conversationId: id("conv"),
  turnId: id("turn"),
  messageId: id("msg"),
  number: int,
  role: plain<"user" | "assistant">(),
  text: opaque<string>(),
  at: number,
  day: text,
});

export type QuoteRow = RowOf<typeof quotes>;
export type MemoryRow = RowOf<typeof memories>;
export type VersionRow = RowOf<typeof versions>;
export type CandidateRow = RowOf<typeof candidates>;
export type ReflectionRow = RowOf<typeof reflections>;
export type SignalRow = RowOf<typeof signals>;
export type CycleRow = RowOf<typeof cycles>;

type MemoryTables = {
  memories: StoredOf<typeof memories>;
  memoryVersions: StoredOf<typeof versions>;
  /**
   * The searchable pieces of current versions. `embeddedBy` names the model, or is "-" after a failure; `embedAfter` is
   * a claim on the work.
   */
  memoryPassages: {
    id: Generated<number>;
    memoryId: string;
    versionId: string;
    number: number;
    shelf: string;
    agent: string;
    text: string;
    embeddedBy: Generated<string>;
    embedAfter: Generated<number>;
  };
  /** An inverted index. A key is a hash of a shelf and a term, so a search reads only its owner's entries. */
  memoryTerms: { key: number; passageId: number; weight: number };
  memoryCandidates: StoredOf<typeof candidates>;
  memoryTrials: StoredOf<typeof trials>;
  memoryReflections: StoredOf<typeof reflections>;
  memorySignals: StoredOf<typeof signals>;
  memoryCycles: StoredOf<typeof cycles>;
  memoryQuotes: StoredOf<typeof quotes>;
  /** Imported Messages that history has not looked at yet. */
  memoryImports: {
    id: Generated<number>;
    tenant: string;
    agent: string;
    userId: string;
    conversationId: string;
    messageIds: string[];
  };
  /**
   * When to look at an end user's triggers again; null is not before their next signal. `marks` goes up whenever
   * the row is made due, so that a check which raced with that leaves it due.
   * `rules` stands for the options that the time was worked out from.
   */
  memoryDue: {
    agent: string;
    tenant: string;
    userId: string;
    dueAt: number | null;
    since: number;
    marks: number;
    rules: string;
  };
  /** An empty `userId` stands for the whole character. */
  memorySwitches: { tenant: string; agent: string; userId: string; isOn: boolean; by: string; at: number };
};

export const dbOf = ({ db }: Store): Kysely<Tables & MemoryTables> => db.withTables<MemoryTables>();
