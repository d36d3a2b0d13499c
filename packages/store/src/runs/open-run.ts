import { uuidOf } from "../schema/columns.ts";
import * as tables from "../schema/tables.ts";
import { call, type Store } from "../store.ts";
import { decodeMail, type Mail, type StoredMail } from "./signals.ts";

/** What a worker needs, besides the Run's own row, to go on with it. */
export interface OpenRecords {
  /** The claim that these records go with. Null when the Run has been deleted. */
  readonly epoch: number | null;
  readonly mail: Mail;
  /** Oldest first, without what the latest summary stands for. */
  readonly path: tables.MessageRow[];
  readonly turn: tables.TurnRow | null;
  readonly modelCall: tables.ModelCallRow | null;
  /** Calls without a result, and their approvals, oldest first. */
  readonly toolCalls: ReadonlyArray<tables.ToolCallRow>;
  readonly approvals: ReadonlyArray<tables.ApprovalRow>;
}

interface Stored {
  readonly epoch: number | null;
  readonly mail: StoredMail;
  readonly path: tables.Tables["messages"][];
  readonly turn: tables.Tables["turns"] | null;
  readonly modelCall: tables.Tables["modelCalls"] | null;
  readonly toolCalls: tables.Tables["toolCalls"][];
  readonly approvals: tables.Tables["approvals"][];
}

export async function openRun(store: Store, runId: string): Promise<OpenRecords> {
  const stored = await call<Stored>(store, "open_run", uuidOf(runId));
  return {
    epoch: stored.epoch,
    mail: decodeMail(stored.mail),
    path: stored.path.map(tables.messages.decode),
    turn: stored.turn && tables.turns.decode(stored.turn),
    modelCall: stored.modelCall && tables.modelCalls.decode(stored.modelCall),
    toolCalls: stored.toolCalls.map(tables.toolCalls.decode),
    approvals: stored.approvals.map(tables.approvals.decode),
  };
}
