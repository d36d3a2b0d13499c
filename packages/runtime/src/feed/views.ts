import {
  addUsage,
  type Conversation,
  type GuardVerdict,
  type Message,
  type MessageFile,
  type ModelCall,
  type Part,
  type Receipt,
  type Run,
  readModelJson,
  type StoredEvent,
  type ToolCall,
  type Turn,
  textOf,
} from "@zhoutian/core";
import type {
  ConversationRow,
  EventsRow,
  InboxRow,
  MessageRow,
  ModelCallRow,
  ReceiptRow,
  RunRow,
  StoredFile,
  StoredPart,
  ToolCallRow,
  TurnRow,
} from "@zhoutian/core/stored";
import { parsedInput } from "../kernel/calls/judgement.ts";
import { isFile } from "../kernel/context/files.ts";

// Rows become public records here. Several views pass on every column that they do not name, so leave a new internal
// column out in its view.

export type FindMessage = (id: string) => MessageRow | undefined;

export const joinAnswer = (ids: ReadonlyArray<string>, find: FindMessage): string =>
  ids.map((id) => textOf(find(id)?.body.parts ?? [])).join("");

/** Only a completed Run has an answer. */
export const answerIdsOf = ({ status, detail }: RunRow): ReadonlyArray<string> =>
  status === "completed" ? (detail.answerIds ?? []) : [];

export const answerText = (run: RunRow, find: FindMessage): string | null =>
  answerIdsOf(run).length > 0 ? joinAnswer(answerIdsOf(run), find) : null;

/** Version 0.1 took answers with numbers that are now refused. */
function outputOf(text: string): Run["output"] {
  const read = readModelJson(text);
  return read.problem === undefined ? read.value : JSON.parse(text);
}

/** It counts the mail that the Run has yet to read. The Run's machine holds to the same rule. */
export function pauseOf({ id, status, detail, endedAt }: RunRow, unread: ReadonlyArray<InboxRow>): Run["pause"] {
  // A Run that 0.1 paused does not say who did it, and only operators could.
  const role = detail.pausedBy ?? (status === "paused" ? "operator" : undefined);
  let pause = role && endedAt === null ? { by: detail.pauser ?? null, role } : null;
  for (const { runId, signal } of unread) {
    if (runId !== id || (signal.type !== "pause" && signal.type !== "resume")) continue;
    if (pause?.role === "operator" && signal.role === "user") continue;
    pause = signal.type === "pause" ? { by: signal.by, role: signal.role ?? "operator" } : null;
  }
  return pause;
}

export function runView(run: RunRow, text: string | null, unread: ReadonlyArray<InboxRow> = []): Run {
  const { id, kind, conversationId, tenant, agent, status, reason, stage, spec, detail } = run;
  return {
    id,
    kind,
    conversationId,
    rootRunId: run.rootId,
    parentRunId: run.parentId,
    replayOf: spec.replay?.of ?? null,
    retryOf: detail.retry?.of ?? null,
    tenant,
    user: run.userId,
    agent,
    agentDigest: spec.agentDigest,
    status,
    reason,
    stage,
    error: detail.error ?? null,
    text,
    output: detail.structured && text ? (detail.output ?? outputOf(text)) : null,
    usage: addUsage(run.usage, detail.childUsage ?? {}),
    budget: spec.budget,
    priority: run.priority,
    grants: spec.grants,
    handoff: detail.handoff ?? null,
    verifications: detail.verifications ?? [],
    pause: pauseOf(run, unread),
    cancelledBy: detail.cancelledBy ?? null,
    lastSeq: run.eventSeq,
    createdAt: run.createdAt,
    dueAt: detail.dueAt ?? null,
    schedule: detail.schedule ?? null,
    startedAt: run.startedAt,
    deadlineAt: run.deadlineAt,
    retryAt:
      reason === "quota_exceeded" || (stage === "backoff" && run.endedAt === null)
        ? (detail.retryAt ?? run.wakeAt)
        : null,
    endedAt: run.endedAt,
  };
}

/** Base64 by file id, for the files that were loaded. */
export type FileData = ReadonlyMap<string, string | undefined>;

export function fileView(file: StoredFile, loaded?: FileData): MessageFile {
  const { tokens: _tokens, leastTokens: _least, excerpt: _excerpt, ...shown } = file;
  const data = loaded?.get(file.id);
  return data === undefined ? shown : { ...shown, data };
}

/** Gives a part as readers see it, which leaves hidden reasoning out. */
function partView(part: StoredPart, loaded?: FileData): Part | [] {
  if (isFile(part)) return fileView(part, loaded);
  if (part.type === "tool_result" && part.files)
    return { ...part, files: part.files.map((file) => fileView(file, loaded)) };
  if (part.type === "reasoning") return [];
  if (part.type === "text") return { type: "text", text: part.text, ...(part.native && { native: part.native }) };
  if (part.type !== "tool_call") return part;
  const { type, id, name, malformed } = part;
  return { type, id, name, input: parsedInput(part), ...(malformed !== undefined && { malformed }) };
}

export function messageView(
  { id, conversationId, runId, turnId, parentId, role, status, body, createdAt }: MessageRow,
  loaded?: FileData,
): Message {
  const parts = body.parts.flatMap((part) => partView(part, loaded));
  return {
    id,
    conversationId,
    runId,
    turnId,
    parentId,
    role,
    status,
    text: textOf(parts),
    parts,
    ...(body.guard && { guard: body.guard }),
    ...(body.by !== undefined && { by: body.by }),
    ...(body.context && { context: body.context }),
    createdAt,
  };
}

export const conversationView = ({
  userId: user,
  headId: _head,
  version: _version,
  hidesWrites: _hides,
  assignedAgent,
  ...row
}: ConversationRow): Conversation => ({
  ...row,
  agent: assignedAgent ?? row.agent,
  user,
});

export { approvalView } from "../kernel/outbox.ts";

export const turnView = ({ recalled: _, brief: _brief, ...turn }: TurnRow): Turn => turn;

export function modelCallView(row: ModelCallRow, recalled: ReadonlyArray<string>): ModelCall {
  const {
    usageSource,
    uncachedInputTokens,
    cacheWriteTokens,
    cacheReadTokens,
    outputTokens,
    reasoningTokens,
    ...rest
  } = row;
  const {
    contextDigest,
    stableDigest,
    contextLastId,
    contextMessages,
    contextSummaryId,
    contextTokens,
    prompt,
    definition: _definition,
    maxOutputTokens: _maxOutputTokens,
    recipe: _recipe,
    ...call
  } = rest;
  return {
    ...call,
    usage: {
      source: usageSource,
      uncachedInputTokens,
      cacheWriteTokens,
      cacheReadTokens,
      outputTokens,
      reasoningTokens,
    },
    context: {
      digest: contextDigest,
      stableDigest,
      lastMessageId: contextLastId,
      messageCount: contextMessages,
      summaryId: contextSummaryId,
      recalled: row.purpose === "step" ? recalled : [],
      estimatedTokens: contextTokens,
      prompt,
    },
  };
}

export const receiptView = ({ attempt, source, outcome, result, by, at }: ReceiptRow): Receipt => ({
  attempt,
  source,
  outcome,
  text: result.text,
  by,
  at,
});

export function toolCallView(
  { messageId, resultId, editedInput, awaits: _, resultSchema: _schema, expiresAt: _until, ...call }: ToolCallRow,
  find: FindMessage,
  receipts: ReadonlyArray<ReceiptRow>,
): ToolCall {
  const asked = find(messageId)?.body.parts.find((part) => part.type === "tool_call" && part.id === call.id);
  const result = resultId === null ? undefined : find(resultId)?.body.parts[0];
  return {
    ...call,
    input: editedInput ?? (asked?.type === "tool_call" ? parsedInput(asked) : null),
    idempotencyKey: call.id,
    result:
      result?.type === "tool_result"
        ? { text: result.text, isError: result.isError, ...(result.cause && { cause: result.cause }) }
        : null,
    receipts: receipts.filter(({ toolCallId }) => toolCallId === call.id).map(receiptView),
  };
}

/** What a guard threw may quote the text that it was given, so only a trace has it. */
function withoutCause(fact: EventsRow["facts"][number] & { readonly cause?: string }): EventsRow["facts"][number] {
  if (fact.type !== "guard.checked") return fact;
  const { cause: _, ...shown } = fact;
  return shown;
}

export const verdictsOf = ({ at, facts }: EventsRow): GuardVerdict[] =>
  facts.filter((fact) => fact.type === "guard.checked").map(({ type: _, ...verdict }) => ({ ...verdict, at }));

export const eventsOf = ({ runId, lastSeq, at, facts }: EventsRow): StoredEvent[] =>
  facts.map((fact, i) => ({ ...withoutCause(fact), runId, seq: lastSeq - facts.length + i + 1, at }));
