import {
  addUsage,
  type Fact,
  type Reason,
  type Role,
  type Spend,
  type Stage,
  spendOf,
  type UsageTotal,
} from "@zhoutian/core";
import {
  budgetLeft,
  type Call,
  type RunMachineEvent,
  type RunSnapshot,
  stageOf,
  type TurnEvent,
  type TurnSnapshot,
  turnOf,
} from "@zhoutian/machines";
import type {
  ApprovalRow,
  MessageBody,
  MessageRow,
  ModelCallRow,
  ReceiptRow,
  RunDetail,
  RunRow,
  Signal,
  ToolCallRow,
  TurnRow,
} from "@zhoutian/store";
import type { Hosting } from "../host/host.ts";
import type { HeldRun } from "./held-run.ts";
import type { Ledger } from "./ledger.ts";

/** One decision in the making: the ledger as it will be, and the rows, events and signals that will make it so. */
export class Draft {
  readonly held: HeldRun;
  readonly host: Hosting;
  readonly now: number;
  readonly ledger: Ledger & { run: { -readonly [K in keyof RunRow]: RunRow[K] } };
  readonly facts: Fact[] = [];
  readonly signals: { runId: string; signal: Signal }[] = [];
  readonly receipts: ReceiptRow[] = [];
  readonly newRuns: RunRow[] = [];
  readonly messages = new Map<string, MessageRow>();
  readonly turns = new Map<string, TurnRow>();
  readonly modelCalls = new Map<string, ModelCallRow>();
  readonly toolCalls = new Map<string, ToolCallRow>();
  readonly approvals = new Map<string, ApprovalRow>();

  constructor(held: HeldRun) {
    this.held = held;
    this.host = held.host;
    this.now = held.host.clock.now();
    this.ledger = { ...held.ledger, run: { ...held.ledger.run }, calls: new Map(held.ledger.calls) };
  }

  get run(): Draft["ledger"]["run"] {
    return this.ledger.run;
  }

  get snapshot(): RunSnapshot {
    const snapshot = this.held.actor.getSnapshot();
    if (snapshot.status === "error") throw snapshot.error;
    return snapshot;
  }

  get turnSnapshot(): TurnSnapshot | undefined {
    return turnOf(this.snapshot)?.getSnapshot();
  }

  /** The open Turn's row, where the machine's state says that there is one. */
  get turn(): TurnRow {
    if (!this.ledger.turn) throw new Error(`Run ${this.run.id} has no open Turn`);
    return this.ledger.turn;
  }

  get isStopping(): boolean {
    return this.snapshot.context.ending !== null;
  }

  get budgetLeft(): Spend {
    return budgetLeft(this.snapshot.context, spendOf(this.run.usage));
  }

  call(id: string): Call | undefined {
    return this.turnSnapshot?.context.calls.find((call) => call.id === id);
  }

  tellRun(event: RunMachineEvent): void {
    if (this.snapshot.status === "active") this.held.actor.send(event);
  }

  tellTurn(event: TurnEvent): void {
    turnOf(this.snapshot)?.send(event);
  }

  /** The first cause wins, so a later one leaves no trace. */
  stop(reason: Reason, { error, stage = stageOf(this.snapshot) }: { error?: string; stage?: Stage } = {}): void {
    if (this.isStopping) return;
    if (error !== undefined) this.note({ error });
    this.tellRun({ type: "stop", reason, stage });
  }

  note(detail: RunDetail): void {
    this.run.detail = { ...this.run.detail, ...detail };
  }

  charge(usage: Partial<UsageTotal>): void {
    this.run.usage = addUsage(this.run.usage, usage);
  }

  saveTurn(turn: TurnRow): void {
    this.turns.set(turn.id, turn);
    this.ledger.turn = turn.endedAt === null ? turn : null;
  }

  /** A new message that follows the path's last. It joins the path when it is given to `append`. */
  compose(role: Role, body: MessageBody, fields?: Partial<MessageRow>): MessageRow {
    return {
      id: this.host.newId("msg"),
      conversationId: this.run.conversationId,
      runId: this.run.id,
      role,
      status: "completed",
      summarizes: null,
      body,
      createdAt: this.now,
      ...this.nextPlace(),
      ...fields,
    };
  }

  nextPlace(): Pick<MessageRow, "turnId" | "parentId" | "position"> {
    const position = (this.ledger.path.at(-1)?.position ?? 0) + 1;
    return { turnId: this.ledger.turn?.id ?? null, parentId: this.run.headId, position };
  }

  append(message: MessageRow): MessageRow {
    this.messages.set(message.id, message);
    this.ledger.path.push(message);
    this.run.headId = message.id;
    return message;
  }
}
