/**
 * conversations ─ runs ─ turns ─ model_calls, tool_calls ─ receipts, approvals
 *       ├ messages (a tree)   ├ events (one row per commit)
 *       ├ files               └ inbox (what others tell a Run)
 *       └ artifact_pages, send_keys, outbox
 *
 * Times are milliseconds on the database's clock. There are no foreign keys: each would add a lookup and a lock to
 * every commit, and only the store writes here.
 */
import type { Assignment } from "../records/assignment.ts";
import type { Approval, ApprovalStatus, ModelCall, Receipt, ToolCallStatus } from "../records/calls.ts";
import type { FilePart, Json, JsonSchema, Message, Role } from "../records/content.ts";
import type { Fact } from "../records/events.ts";
import type { Feedback } from "../records/feedback.ts";
import type { RunKind, Turn } from "../records/run.ts";
import type { ScheduledSend, Tick } from "../records/schedules.ts";
import type { AutonomyLevel, Reason, RunStatus, Stage } from "../records/status.ts";
import type { UsageSource, UsageTotal } from "../records/usage.ts";
import type { WebhookEvent } from "../records/webhooks.ts";
import {
  type Column,
  flag,
  id,
  int,
  keyedTable,
  maybeInt,
  maybeNumber,
  maybeText,
  maybeWords,
  nullable,
  number,
  opaque,
  plain,
  type RowOf,
  text,
} from "./columns.ts";
import type { Definition, MessageBody, Observation, QuestionFrame, Recipe, RunDetail, RunSpec } from "./documents.ts";
import { LIMIT_TABLES } from "./limits.ts";

const runId = id("run");
const conversationId = id("conv");
const messageId = id("msg");
const turnId = id("turn");
const reason = nullable(plain<Reason>());

export const conversations = keyedTable({
  key: { id: conversationId },
  fixed: {
    tenant: text,
    userId: maybeText,
    /** Its first agent, which says who may write to it. */
    agent: text,
    createdAt: number,
    // Only a Commit's `assignment` changes the rest of this group.
    assignedAgent: maybeText,
    withPerson: flag,
    assignment: nullable(opaque<Assignment>()),
  },
  changing: {
    /** Empty until a user has said something. */
    title: opaque<string>(),
    /** The end of the current path. While a Run is active, that Run's `headId` is. */
    headId: nullable(messageId),
    activeRunId: nullable(runId),
    timeZone: maybeText,
    /** Rises whenever the line or a tree of Runs may have changed, so that input decided on an older view is refused. */
    version: int,
    updatedAt: number,
    /** Its path may not tell the truth about every write, because of a branch, a retry or an outcome settled late. */
    hidesWrites: flag,
  },
});

export const runs = keyedTable({
  key: { id: runId },
  fixed: {
    kind: plain<RunKind>(),
    conversationId,
    rootId: runId,
    parentId: nullable(runId),
    tenant: text,
    userId: maybeText,
    agent: text,
    spec: opaque<RunSpec>(),
    priority: int,
    createdAt: number,

    // The store itself changes the rest of this group.
    /** Counts claims. A commit under an older epoch is fenced. */
    epoch: int,
    inboxSeq: int,
    /** False while it waits for its Conversation, or for a slot from its parent. */
    admitted: flag,
    /** Its deadline or the time of its cancel, whichever is first. After it, any worker may end it. */
    stopAt: maybeNumber,
    /** The text that the open model call had streamed at the last checkpoint. */
    partial: maybeWords,
  },
  changing: {
    status: plain<RunStatus>(),
    reason,
    stage: nullable(plain<Stage>()),
    detail: opaque<RunDetail>(),
    /** Its own, without its children's. */
    usage: opaque<UsageTotal>(),
    format: int,
    snapshot: { ...maybeText, printable: true },
    headId: nullable(messageId),
    /** The open model call. */
    modelCallId: nullable(id("mc")),
    eventSeq: int,
    /** Counts commits, so that one whose reply was lost is recognised when it is sent again. */
    version: int,
    inboxRead: int,
    /** Takeovers since it last made progress. */
    recoveries: int,
    /** It has let its Conversation go while its calls wait in the background, and has not got it back yet. */
    released: flag,
    /** In its tenant's queue. */
    ready: flag,
    workerId: maybeText,
    /** When any worker may claim it: the end of its lease, or its next timer. */
    wakeAt: maybeNumber,
    deadlineAt: maybeNumber,
    startedAt: maybeNumber,
    endedAt: maybeNumber,
  },
});

export const messages = keyedTable({
  key: { id: messageId },
  fixed: {
    conversationId,
    role: plain<Role>(),
    /** On a summary: the position of the last message that it stands for. */
    summarizes: maybeInt,
    createdAt: number,
  },
  changing: {
    runId,
    turnId: nullable(turnId),
    parentId: nullable(messageId),
    /** Its depth in the tree; while queued, its place in the queue. */
    position: int,
    status: plain<Message["status"]>(),
    /** It changes only while it has `unchecked`. */
    body: opaque<MessageBody>(),
  },
});

/** Release 0.1 had one provider, and stored its references as a bare array. */
const references: Column<Readonly<Record<string, ReadonlyArray<string>>>, string> = {
  ...opaque(),
  decode: (stored) => (stored.startsWith("[") ? { "": JSON.parse(stored) } : JSON.parse(stored)),
};

export const turns = keyedTable({
  key: { runId, id: turnId },
  /** A replay's Turn has the `startedAt` of the original's, since that is the time which its model is told. */
  fixed: { inputId: nullable(messageId), startedAt: number },
  changing: {
    status: plain<Turn["status"]>(),
    reason,
    answerIds: opaque<ReadonlyArray<string>>(),
    /** References to what each context provider gave. The text is not kept, so that forgetting reaches it. */
    recalled: nullable(references),
    /** What the agent's `brief` wrote for layer 5. It is set with `recalled`. */
    brief: maybeWords,
    endedAt: maybeNumber,
  },
});

export const modelCalls = keyedTable({
  key: { runId, id: id("mc") },
  fixed: {
    turnId,
    purpose: plain<ModelCall["purpose"]>(),
    attempt: int,
    provider: text,
    model: text,
    contextDigest: text,
    stableDigest: text,
    contextLastId: nullable(messageId),
    contextMessages: int,
    contextSummaryId: nullable(messageId),
    contextTokens: int,
    /** With these three, the request can be rebuilt. Release 0.1 recorded none of them. */
    definition: maybeText,
    maxOutputTokens: maybeInt,
    recipe: nullable(opaque<Recipe>()),
    prompt: nullable(opaque<Json>()),
    startedAt: number,
  },
  changing: {
    status: plain<ModelCall["status"]>(),
    requestId: maybeWords,
    stopReason: nullable(plain<NonNullable<ModelCall["stopReason"]>>()),
    rawStopReason: maybeWords,
    error: maybeWords,
    usageSource: plain<UsageSource>(),
    uncachedInputTokens: maybeInt,
    cacheWriteTokens: maybeInt,
    cacheReadTokens: maybeInt,
    outputTokens: maybeInt,
    reasoningTokens: maybeInt,
    estimatedTokens: int,
    costMicros: maybeNumber,
    gatewayCacheHit: nullable(flag),
    messageId: nullable(messageId),
    firstTokenAt: maybeNumber,
    endedAt: maybeNumber,
  },
});

/** What many requests share: an agent's Definition, which stays, or a text that goes with its Conversation. */
export const definitions = keyedTable({
  key: { digest: text },
  fixed: { conversationId: nullable(conversationId), body: opaque<Definition | QuestionFrame | string>() },
});

/** A call's arguments are in the Message that asked for it, and its result in the Message that answers it. */
export const toolCalls = keyedTable({
  key: { runId, id: id("tc") },
  fixed: { turnId, messageId, name: opaque<string>(), createdAt: number },
  changing: {
    resultId: nullable(messageId),
    effect: nullable(plain<"read" | "write">()),
    status: plain<ToolCallStatus>(),
    attempts: int,
    autonomyLevel: plain<AutonomyLevel>(),
    policyReason: opaque<string>(),
    policyRule: maybeWords,
    doubt: maybeWords,
    background: flag,
    /** What it runs with, when an approver has changed its arguments. */
    editedInput: nullable(opaque<Json>()),
    /** These three are set once it waits for a result from outside. The schema is for a process that lacks the tool. */
    awaits: nullable(plain<"question" | "result">()),
    resultSchema: nullable(opaque<JsonSchema>()),
    /** Null again when that Wait has ended. */
    expiresAt: maybeNumber,
    startedAt: maybeNumber,
    endedAt: maybeNumber,
  },
});

export const receipts = keyedTable({
  key: { runId, toolCallId: id("tc"), attempt: int, source: plain<Receipt["source"]>() },
  fixed: { outcome: plain<Receipt["outcome"]>(), result: opaque<Observation>(), by: maybeText, at: number },
});

export const approvals = keyedTable({
  key: { id: id("apr") },
  fixed: {
    runId,
    rootRunId: runId,
    conversationId,
    toolCallId: id("tc"),
    tenant: text,
    userId: maybeText,
    tool: text,
    toolDigest: text,
    input: opaque<Json>(),
    reason: opaque<string>(),
    rule: maybeWords,
    approver: plain<Approval["approver"]>(),
    createdAt: number,
    expiresAt: number,
    background: flag,
    editable: opaque<ReadonlyArray<string>>(),
    // Whoever decides writes the rest of this group, and with an edit the input too.
    edit: nullable(opaque<NonNullable<Approval["edit"]>>()),
    askedInput: nullable(opaque<Json>()),
    decidedBy: maybeText,
    note: maybeWords,
  },
  changing: { status: plain<ApprovalStatus>(), decidedAt: maybeNumber },
});

/** One row per commit: its events, numbered up to `lastSeq`, and where the machines stood. */
export const events = keyedTable({
  key: { runId, lastSeq: int },
  fixed: { at: number, runState: text, turnState: maybeText, facts: opaque<ReadonlyArray<Fact>>() },
});

/** An Input that is stored in a Run's inbox. Only the Run's own worker acts on it. */
export type Mail =
  | { readonly type: "input"; readonly messageId: string }
  /** Another Run now waits in line behind this one. */
  | { readonly type: "followed" }
  | ({ readonly type: "assigned"; readonly by: string } & Assigned)
  | { readonly type: "admit"; readonly slots: number }
  | { readonly type: "cancel"; readonly reason: Reason; readonly by?: string | null }
  | {
      readonly type: "pause";
      readonly scope: "self" | "tree";
      readonly by: string | null;
      readonly role?: "operator" | "user";
    }
  | { readonly type: "resume"; readonly by: string | null; readonly role?: "operator" | "user" }
  | { readonly type: "receipt"; readonly receipt: ReceiptRow }
  /** The further fields belong to the kind of Wait. The store does not look at them. */
  | { readonly type: "resolve"; readonly waitId: string; readonly [field: string]: unknown };

export const inbox = keyedTable({ key: { runId, seq: int }, fixed: { at: number, signal: opaque<Mail>() } });

/** What a commit leaves to be delivered after it, at least once. */
export const outbox = keyedTable({
  key: { id: id("out") },
  fixed: {
    runId,
    conversationId,
    tenant: text,
    /** Names its receiver. */
    topic: text,
    body: opaque<WebhookEvent>(),
    createdAt: number,
    /** Null once it has been given up, and then `error` says why. */
    dueAt: maybeNumber,
    attempts: int,
    error: maybeWords,
  },
});

/** The receivers that some worker has, so that every worker's commits write to the outbox for them. */
const subscriptions = keyedTable({
  key: { topic: text },
  fixed: { events: opaque<ReadonlyArray<string>>(), seenAt: number },
});

export const DAY_MS = 86_400_000;

/** `day` counts UTC days since 1970. The last three are empty where there is no end user or no model call. */
const account = { day: int, tenant: text, agent: text, userId: text, provider: text, model: text };

const amounts = {
  runs: number,
  inputTokens: maybeNumber,
  cacheReadTokens: maybeNumber,
  outputTokens: maybeNumber,
  estimatedTokens: number,
  costMicros: maybeNumber,
  modelCalls: number,
  toolCalls: number,
  unpricedCalls: number,
};

/** The totals of what has been spent. Neither pruning nor deletion lowers them. */
export const ledger = keyedTable({ key: account, fixed: amounts });

/**
 * Spend that is not yet added to the ledger's totals. A commit only appends here, so it waits for no other's row.
 * `id` is that of the ModelCall, where there is one.
 */
export const bookings = keyedTable({
  key: { day: int, id: id("mc") },
  fixed: { tenant: text, agent: text, userId: text, provider: text, model: text, ...amounts },
});

export const artifactPages = keyedTable({
  key: { id: id("art"), page: int },
  fixed: {
    pages: int,
    conversationId,
    runId,
    /** Made by a root Run, so that the Conversation's later root Runs may read it. */
    ofRoot: flag,
    name: opaque<string>(),
    text: opaque<string>(),
  },
});

/** Files are kept apart from the messages that name them, so that reading a path or an inbox loads none. */
export const files = keyedTable({
  key: { id: id("file") },
  fixed: {
    conversationId,
    /** The input that brought it. A tool's file has none. */
    messageId: nullable(messageId),
    type: plain<FilePart["type"]>(),
    mediaType: text,
    name: maybeWords,
    size: int,
    /** Base64, as providers and callers take it. */
    data: { ...text, printable: true },
  },
});

/** It stays as long as its Message does. `runId` is the root Run's. */
export const feedback = keyedTable({
  key: { messageId, role: plain<Feedback["role"]>(), by: text },
  fixed: {
    runId,
    conversationId,
    tenant: text,
    userId: maybeText,
    agent: text,
    score: int as Column<Feedback["score"], Feedback["score"]>,
    note: maybeWords,
    /** Memory may not read the note: a guard has not passed it, or something was forgotten after it was written. */
    withheld: flag,
    at: number,
  },
});

/** A replay goes with its source Run, with that Run's Conversation, and with the persona candidate that it tries. */
export const replays = keyedTable({
  key: { runId },
  fixed: { sourceId: runId, sourceConversationId: conversationId, candidateId: nullable(id("cand")) },
});

export const sendKeys = keyedTable({
  /** `userId` is empty without an end user. */
  key: { tenant: text, userId: text, key: text },
  fixed: { digest: text, conversationId, runId, messageId },
});

/** No Commit writes these. Each change replaces the row, under its version. */
export const schedules = keyedTable({
  key: { id: id("sched") },
  fixed: {
    tenant: text,
    name: text,
    /** These three are of its send. A worker makes the ticks of its own agents. */
    agent: text,
    userId: maybeText,
    conversationId: nullable(conversationId),
    cron: text,
    timeZone: text,
    send: opaque<ScheduledSend>(),
    paused: flag,
    nextAt: maybeNumber,
    /** When a worker may claim it: at its next tick, or when another's claim ends. */
    dueAt: maybeNumber,
    version: int,
    lastRunId: nullable(runId),
    skipped: int,
    ticks: opaque<ReadonlyArray<Tick>>(),
    changedBy: maybeText,
    createdAt: number,
  },
});

/** When a worker last said that it has this tool. */
const workerTools = keyedTable({ key: { agent: text, tool: text }, fixed: { seenAt: number } });

/**
 * The recent leases that ran out, each with the worker that had held it. `suspect` says that the Run had by then been
 * taken over so often without progress that it may be what kills its workers.
 */
const takeovers = keyedTable({ key: { runId, epoch: int }, fixed: { workerId: text, suspect: flag, at: number } });

/** Every table by its name. The database spells tables and columns in snake_case. */
export const TABLES = {
  conversations,
  runs,
  messages,
  turns,
  modelCalls,
  definitions,
  toolCalls,
  receipts,
  approvals,
  events,
  inbox,
  outbox,
  subscriptions,
  ledger,
  bookings,
  artifactPages,
  files,
  feedback,
  replays,
  sendKeys,
  schedules,
  workerTools,
  takeovers,
  ...LIMIT_TABLES,
} as const;

export type ConversationRow = RowOf<typeof conversations>;
/** Who has a Conversation, where that is not its first agent. */
export type Assigned = Pick<ConversationRow, "assignedAgent" | "withPerson">;
export type SendKeyRow = RowOf<typeof sendKeys>;
export type SendKey = Pick<SendKeyRow, "tenant" | "userId" | "key">;
export type ScheduleRow = RowOf<typeof schedules>;
export type RunRow = RowOf<typeof runs>;
export type MessageRow = RowOf<typeof messages>;
export type TurnRow = RowOf<typeof turns>;
export type ModelCallRow = RowOf<typeof modelCalls>;
export type DefinitionRow = RowOf<typeof definitions>;
export type ToolCallRow = RowOf<typeof toolCalls>;
export type ReceiptRow = RowOf<typeof receipts>;
export type ApprovalRow = RowOf<typeof approvals>;
export type EventsRow = RowOf<typeof events>;
export type InboxRow = RowOf<typeof inbox>;
export type BookingRow = RowOf<typeof bookings>;
export type OutboxRow = RowOf<typeof outbox>;
export type FeedbackRow = RowOf<typeof feedback>;
export type ReplayRow = RowOf<typeof replays>;
export type FileRow = RowOf<typeof files>;
export type ArtifactPageRow = RowOf<typeof artifactPages>;
