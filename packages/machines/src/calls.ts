import type { ToolCallStatus } from "@zhoutian/core";
import { shownKind, type Wait } from "./waits.ts";

export type OpenStatus = Exclude<ToolCallStatus, "succeeded" | "failed" | "refused">;

/** A tool call without a result. The Turn keeps those of its step, and the Run those in the background. */
export interface Call {
  readonly id: string;
  readonly write: boolean;
  /** The ToolCall's record copies this and `attempts`. */
  readonly status: OpenStatus;
  readonly attempts: number;
  /** The worker that holds the Run has judged it, and it may start. */
  readonly allowed: boolean;
  /** While a call has a Wait, no work is done for it. */
  readonly wait: Wait | null;
  /** After a write was lost: from when on "not done" may be believed. */
  readonly trustedAt: number | null;
  /** It counts the call's moves, so that each piece of work has an identity of its own. */
  readonly round: number;
}

export const newCall = (id: string, write: boolean, approval: Wait | null): Call => ({
  id,
  write,
  status: approval ? "waiting_approval" : "pending",
  attempts: 0,
  allowed: !approval,
  wait: approval,
  trustedAt: null,
  round: 0,
});

/** Everything that can happen to an open call, with the statuses that allow it. Any other move is ignored. */
const MOVES = {
  "call.allowed": { from: ["pending"], to: "pending" },
  "call.gated": { from: ["pending"], to: "waiting_approval" },
  // The call is judged again, since the tool or the Policy may have changed while it waited.
  "call.approved": { from: ["waiting_approval"], to: "pending" },
  "call.queued": { from: ["pending"], to: "pending" },
  "call.started": { from: ["pending"], to: "running" },
  "call.waiting": { from: ["running"], to: "running" },
  "call.lost": { from: ["running", "unknown_outcome"], to: "unknown_outcome" },
  "call.repeated": { from: ["pending", "running", "unknown_outcome"], to: "pending" },
} as const satisfies Record<string, { from: OpenStatus[]; to: OpenStatus }>;

/** A move ends the Wait that the call had, and opens the one that it names. */
export type CallMove =
  | { type: "call.allowed"; id: string; write: boolean }
  | { type: "call.gated"; id: string; write: boolean; wait: Wait }
  | { type: "call.approved"; id: string }
  /** A step's calls start together. */
  | { type: "call.started"; ids: ReadonlyArray<string> }
  | { type: "call.waiting" | "call.queued"; id: string; wait: Wait }
  /** Without a Wait, the tool is asked what became of the write. */
  | { type: "call.lost"; id: string; wait: Wait | null; trustedAt?: number }
  /** `disproved` is the attempt that a receipt shows not to have happened. */
  | { type: "call.repeated"; id: string; disproved?: number };

export type CallEvent = CallMove | { type: "call.settled"; id: string };

/** P2: a write that has started goes back to the start only with proof that this very attempt did not happen. */
export const mayRepeat = ({ write, status, attempts }: Call, disproved: number | undefined): boolean =>
  !write || status === "pending" || disproved === attempts;

function moved(call: Call, move: CallMove): Call {
  const { from, to } = MOVES[move.type];
  const starts = move.type === "call.started";
  // P3: only a call that was judged and allowed can start.
  if (!(from as ReadonlyArray<OpenStatus>).includes(call.status) || (starts && !call.allowed)) return call;
  return {
    id: call.id,
    write: "write" in move ? move.write : call.write,
    status: to,
    attempts: call.attempts + Number(starts),
    allowed: move.type === "call.allowed",
    wait: "wait" in move ? move.wait : null,
    trustedAt: move.type === "call.lost" ? (move.trustedAt ?? call.trustedAt) : null,
    round: call.round + 1,
  };
}

export function moveCall(calls: ReadonlyArray<Call>, event: CallEvent): Call[] {
  if (event.type === "call.settled") return calls.filter((call) => call.id !== event.id);
  const ids = event.type === "call.started" ? event.ids : [event.id];
  return calls.map((call) => (ids.includes(call.id) ? moved(call, event) : call));
}

export const isUnjudged = ({ status, allowed, wait }: Call): boolean => status === "pending" && !allowed && !wait;

/** The tool's code is at work on the call: running it, or finding out what became of it. */
export const isAtWork = ({ status, wait }: Call): boolean => status !== "pending" && wait === null;

export const isWriting = (call: Call): boolean => call.write && call.status === "running" && isAtWork(call);

export type CallsPhase =
  "approval" | "judging" | "executing" | "unknown_outcome" | "children" | "question" | "result" | "settled";

/** Approvals come first: no call of a step starts until they are all decided. */
export function phaseOf(calls: ReadonlyArray<Call>): CallsPhase {
  if (calls.length === 0) return "settled";
  if (calls.some(({ status }) => status === "waiting_approval")) return "approval";
  if (calls.some(isUnjudged)) return "judging";
  if (calls.some(({ wait }) => wait === null)) return "executing";
  const kind = shownKind(calls.map(({ wait }) => wait));
  if (kind === "unknown_outcome" || kind === "question" || kind === "result") return kind;
  return kind === "child" ? "children" : "executing";
}
