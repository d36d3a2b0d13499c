/** A step's tool calls, as the Turn sees them. A call leaves the list when it has its result. */
export interface Call {
  readonly id: string;
  readonly write: boolean;
  readonly state: CallState;
  /** Counts changes of state, so that each piece of work has an identity of its own. */
  readonly round: number;
  /** While asking, when the approval expires. After a write was lost, when "not done" may be believed. */
  readonly until: number | null;
}

export type CallState =
  "unjudged" | "asking" | "ready" | "running" | "delegated" | "reconciling" | "doubted" | "unknown";

/** Everything that can happen to one call, with the states that allow it. Any other move is ignored. */
const MOVES = {
  "call.allowed": { from: ["unjudged"], to: "ready" },
  "call.gated": { from: ["unjudged"], to: "asking" },
  // Judged again: the tool or the Policy may have changed while it waited.
  "call.approved": { from: ["asking"], to: "unjudged" },
  "call.started": { from: ["ready"], to: "running" },
  "call.delegated": { from: ["ready"], to: "delegated" },
  "call.lost": { from: ["running", "doubted"], to: "reconciling" },
  "call.doubted": { from: ["reconciling"], to: "doubted" },
  "call.unknown": { from: ["running", "reconciling"], to: "unknown" },
  // For a write this takes a receipt which says that it did not happen.
  "call.repeated": { from: ["ready", "running", "reconciling", "doubted", "unknown"], to: "unjudged" },
} as const satisfies Record<string, { from: CallState[]; to: CallState }>;

export type CallEvent =
  | { type: Exclude<keyof typeof MOVES, "call.started">; id: string; until?: number; write?: boolean }
  /** A step's calls start together. */
  | { type: "call.started"; ids: ReadonlyArray<string>; until?: never; write?: never }
  | { type: "call.settled"; id: string };

export function moveCall(calls: ReadonlyArray<Call>, event: CallEvent): Call[] {
  if (event.type === "call.settled") return calls.filter((call) => call.id !== event.id);
  const { from, to } = MOVES[event.type];
  const ids = event.type === "call.started" ? event.ids : [event.id];
  return calls.map((call) =>
    ids.includes(call.id) && (from as ReadonlyArray<CallState>).includes(call.state)
      ? { id: call.id, write: event.write ?? call.write, state: to, round: call.round + 1, until: event.until ?? null }
      : call,
  );
}

export type CallsPhase = "approval" | "judging" | "executing" | "unknown_outcome" | "children" | "settled";

/** Approvals come first: no call of a step starts until they are all decided. */
export function phaseOf(calls: ReadonlyArray<Call>): CallsPhase {
  const some = (...states: CallState[]): boolean => calls.some((call) => states.includes(call.state));
  if (some("asking")) return "approval";
  if (some("unjudged")) return "judging";
  if (some("ready", "running", "reconciling")) return "executing";
  if (some("unknown")) return "unknown_outcome";
  if (some("doubted")) return "executing";
  return some("delegated") ? "children" : "settled";
}
