import {
  addUsage,
  type Fact,
  InvalidConfig,
  type NewId,
  type Role,
  type Spend,
  spendOf,
  type UsageTotal,
} from "@zhoutian/core";
import type {
  ApprovalRow,
  Commit,
  Mail,
  MessageBody,
  MessageRow,
  ModelCallRow,
  ReceiptRow,
  RunDetail,
  RunRow,
  ToolCallRow,
  TurnRow,
} from "@zhoutian/core/stored";
import {
  budgetLeft,
  type Call,
  type RunActor,
  type RunMachineEvent,
  type RunSnapshot,
  type StopEvent,
  stageOf,
  type TurnEvent,
  type TurnSnapshot,
  turnOf,
} from "@zhoutian/machines";
import type { AgentRules, Rules } from "../define/rules.ts";
import { RunCopy, StateCopy } from "./copy.ts";
import type { Ailments } from "./model/ailment.ts";
import { agentOf, type OpenCall, type RunState } from "./state.ts";

/** The time, the ids and the randomness of one decision. They are given, so that a seed replays it. */
export interface World {
  readonly now: number;
  readonly newId: NewId;
  readonly random: () => number;
  /** The routes that this worker has found unwell. */
  readonly ailments?: Ailments;
}

/** One decision in the making: a copy of the state as it will be, and the rows, events and mail that make it so. */
export class Draft implements World {
  readonly state: StateCopy;
  readonly run: RunCopy;
  readonly openCalls: Map<string, OpenCall>;
  readonly rules: Rules;
  readonly now: number;
  readonly newId: NewId;
  readonly random: () => number;
  readonly ailments: Ailments | undefined;
  readonly #actor: RunActor;

  readonly facts: Fact[] = [];
  readonly mail: { runId: string; mail: Mail }[] = [];
  readonly receipts: ReceiptRow[] = [];
  readonly newRuns: RunRow[] = [];
  readonly messages = new Map<string, MessageRow>();
  readonly turns = new Map<string, TurnRow>();
  readonly modelCalls = new Map<string, ModelCallRow>();
  readonly toolCalls = new Map<string, ToolCallRow>();
  readonly approvals = new Map<string, ApprovalRow>();
  handOver: { headId: string | null; nextRunId: string | null } | null = null;
  returns = false;
  title: string | undefined;
  assignment: Commit["assignment"] = null;

  constructor(before: RunState, actor: RunActor, rules: Rules, { now, newId, random, ailments }: World) {
    this.run = new RunCopy(before.run);
    this.openCalls = new Map(before.calls);
    this.state = new StateCopy(before, this.run, this.openCalls);
    this.rules = rules;
    this.now = now;
    this.newId = newId;
    this.random = random;
    this.ailments = ailments;
    this.#actor = actor;
  }

  get snapshot(): RunSnapshot {
    const snapshot = this.#actor.getSnapshot();
    if (snapshot.status === "error") throw snapshot.error;
    return snapshot;
  }

  get turnSnapshot(): TurnSnapshot | undefined {
    return turnOf(this.snapshot)?.getSnapshot();
  }

  /** The open Turn's row, where the machine's state says that there is one. */
  get turn(): TurnRow {
    if (!this.state.turn) throw new Error(`Run ${this.run.id} has no open Turn`);
    return this.state.turn;
  }

  /** Code that ends a Run uses this, since it must work without the agent. */
  get knownAgent(): AgentRules | undefined {
    return agentOf(this.state, this.rules);
  }

  get agent(): AgentRules {
    const agent = this.knownAgent;
    if (agent) return agent;
    throw new InvalidConfig({ message: `This worker has no agent "${this.run.agent}".` });
  }

  get isStopping(): boolean {
    return this.snapshot.context.ending !== null;
  }

  get budgetLeft(): Spend {
    return budgetLeft(this.snapshot.context, spendOf(this.run.usage));
  }

  call(id: string): Call | undefined {
    return this.turnSnapshot?.context.calls.find((call) => call.id === id) ?? this.backgroundCall(id);
  }

  backgroundCall(id: string): Call | undefined {
    return this.snapshot.context.calls.find((call) => call.id === id);
  }

  tellRun(event: RunMachineEvent): void {
    if (this.snapshot.status === "active") this.#actor.send(event);
  }

  /** `error` is noted as the cause, if the machines stop the Run for this event. */
  tellTurn(event: TurnEvent, error?: string): void {
    this.#noting(error, () => turnOf(this.snapshot)?.send(event));
  }

  /** Tells the Run of something that may stop it, and at which stage that came. */
  report(event: StopEvent, error?: string): void {
    const stage = this.state.unreadable ? (this.run.stage ?? "queue") : stageOf(this.snapshot);
    this.#noting(error, () => this.tellRun({ ...event, stage }));
  }

  #noting(error: string | undefined, tell: () => void): void {
    const isFirstCause = error !== undefined && !this.isStopping;
    tell();
    if (isFirstCause && this.isStopping) this.note({ error });
  }

  note(detail: RunDetail): void {
    this.run.detail = { ...this.run.detail, ...detail };
  }

  charge(usage: Partial<UsageTotal>): void {
    this.run.usage = addUsage(this.run.usage, usage);
  }

  saveTurn(turn: TurnRow): void {
    this.turns.set(turn.id, turn);
    this.state.turn = turn.endedAt === null ? turn : null;
  }

  /** A new message that follows the path's last. It joins the path when it is given to `append`. */
  compose(role: Role, body: MessageBody, fields?: Partial<MessageRow>): MessageRow {
    return {
      id: this.newId("msg"),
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
    const position = (this.state.path.at(-1)?.position ?? 0) + 1;
    return { turnId: this.state.turn?.id ?? null, parentId: this.run.headId, position };
  }

  append(message: MessageRow): MessageRow {
    this.messages.set(message.id, message);
    // A spread is five times slower on a long path.
    this.state.path = this.state.path.toSpliced(this.state.path.length, 0, message);
    this.run.headId = message.id;
    return message;
  }
}
