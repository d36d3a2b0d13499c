import type {
  ApprovalRow,
  Inbox,
  MessageRow,
  ModelCallRow,
  RunRow,
  StoredCall,
  ToolCallRow,
  TurnRow,
} from "@zhoutian/core/stored";
import type { Wait } from "@zhoutian/machines";
import type { AgentRules, Rules } from "../define/rules.ts";
import type { TurnRecall } from "./context/turn-recall.ts";
import type { Attempt, GuardAttempt, Streamed } from "./model/attempt.ts";
import type { Clearance, Intended } from "./model/clearance.ts";
import type { Recording } from "./replay/recording.ts";

/** A tool call that has no result yet. */
export interface OpenCall {
  readonly row: ToolCallRow;
  readonly part: StoredCall;
  /** Its latest approval. */
  readonly approval?: ApprovalRow;
}

/** What a Run's rows hold, besides its own. */
export interface OpenRecords {
  readonly inbox: Inbox;
  /** Oldest first, without what the latest summary stands for. */
  readonly path: ReadonlyArray<MessageRow>;
  readonly turn?: TurnRow | null;
  readonly modelCall?: ModelCallRow | null;
  readonly toolCalls?: ReadonlyArray<ToolCallRow>;
  readonly approvals?: ReadonlyArray<ApprovalRow>;
  readonly asking?: ReadonlyArray<MessageRow>;
}

/** All that the kernel knows of one Run: its row, which has the snapshot, and the records that the snapshot names. */
export interface RunState {
  readonly run: RunRow;
  readonly turn: TurnRow | null;
  readonly modelCall: ModelCallRow | null;
  readonly calls: ReadonlyMap<string, OpenCall>;
  readonly path: ReadonlyArray<MessageRow>;
  readonly queued: ReadonlyArray<MessageRow>;
  /** The Runs that wait for this one's Conversation. */
  readonly line: Inbox["line"];

  // The rest is not stored with the Run. A worker reads it or works it out, and keeps it while it holds the Run.

  /** Of a replay. */
  readonly recording: Recording | null;
  /** The text of the Turn's layers 2, 4 and 5. */
  readonly recalled: TurnRecall | null;
  /** The model call that leave is being asked for, and the leave, until the step uses it. */
  readonly intended: (Intended & { readonly inboxRead: number }) | null;
  readonly clearance: Clearance | null;
  /** The open model call's request, and what has come of it, when this worker made it. */
  readonly attempt: Attempt | null;
  readonly streamed: Streamed | null;
  /** A model call that a guard has asked for, and that has not begun. */
  readonly guardAttempt: GuardAttempt | null;
  /** The text of the last answer that this worker has recorded. */
  readonly answer: string | null;
  /** The worker is closing: writes finish, and everything else is handed on. */
  readonly draining: boolean;
  /** No write of the Conversation has an unknown outcome. When this is false, nobody has looked. */
  readonly doubtless: boolean;
  /** The Conversation's own mark: its path may not tell the truth about every write. */
  readonly hidesWrites: boolean;
  /** Who has the Conversation of a root Run, where that is not its first agent. */
  readonly assignedAgent: string | null;
  readonly withPerson: boolean;
  /** The stored snapshot could not be restored, so the Run can only be ended. */
  readonly unreadable: boolean;
  /** What the snapshot said at the last decision. */
  readonly stopping: boolean;
  readonly waits: ReadonlyArray<Wait>;
  readonly handedOff: ReadonlyArray<string>;
}

export function stateOf(run: RunRow, records: OpenRecords): RunState {
  const { inbox, path, turn = null, modelCall = null, toolCalls = [], approvals = [], asking = [] } = records;
  const calls = new Map<string, OpenCall>();
  const stepId = toolCalls.find(({ background }) => !background)?.messageId;
  const step = stepId === undefined ? undefined : path.findLast(({ id }) => id === stepId);
  const rows = new Map(toolCalls.map((row) => [row.id, row]));
  // A workflow's open calls may come from any of its steps.
  const askers = run.spec.workflow ? path : step ? [...asking, step] : asking;
  for (const part of askers.flatMap(({ body }) => body.parts)) {
    const row = part.type === "tool_call" && rows.get(part.id);
    if (row) calls.set(row.id, { row, part, approval: approvals.findLast(({ toolCallId }) => toolCallId === row.id) });
  }
  return {
    run,
    turn,
    modelCall,
    calls,
    path,
    queued: inbox.queued,
    line: inbox.line,
    recording: null,
    recalled: null,
    intended: null,
    clearance: null,
    attempt: null,
    streamed: null,
    guardAttempt: null,
    answer: null,
    draining: false,
    doubtless: false,
    hidesWrites: false,
    assignedAgent: null,
    withPerson: false,
    unreadable: false,
    stopping: false,
    waits: [],
    handedOff: [],
  };
}

/** A worker may hold a Run without having its agent, but only to end it. */
export function agentOf({ run, path, recording }: RunState, { agents }: Rules): AgentRules | undefined {
  if (run.kind === "replay") return recording?.agent;
  const ofTask = run.kind === "background" ? path[0]?.body.agent : undefined;
  return agents.get(ofTask ?? run.agent);
}

/** The Run is the only one of its tree at work. */
export const isAlone = ({ run, waits }: RunState): boolean =>
  run.kind === "root" && !waits.some(({ kind }) => kind === "child");

/** Whether a Turn has anything to look up before its first model call. */
export const needsRecall = ({ run, hidesWrites }: RunState, agent: AgentRules): boolean =>
  run.kind !== "compaction" && (agent.recalls || run.kind === "replay" || (hidesWrites && run.kind === "root"));
