import {
  addSpend,
  type Reason,
  type RunBudget,
  remaining,
  type Spend,
  type Stage,
  type WaitingStatus,
} from "@zhoutian/core";
import type { TurnWait } from "./turn.ts";

export interface RunInput {
  readonly runId: string;
  readonly budget: RunBudget;
}

/** Ids and counters only, so that a snapshot does not grow with the conversation. */
export interface RunContext extends RunInput {
  /** What ended children spent. Its own spend is in its row. */
  readonly spent: Spend;
  /** The shares of live children. */
  readonly lent: Spend;
  /** How many Runs of its subtree, itself included, may work at once. */
  readonly slots: number;
  readonly slotsLent: number;
  /** Children that wait for a slot, with how many each can use. */
  readonly unadmitted: ReadonlyArray<{ readonly childId: string; readonly wants: number }>;
  readonly liveChildren: ReadonlyArray<string>;
  /** Children that have ended and await a verdict. */
  readonly handedOff: ReadonlyArray<string>;
  /** How many messages of each kind wait for a Turn. */
  readonly queued: { readonly inputs: number; readonly handoffs: number };
  readonly turns: number;
  readonly inTurn: boolean;
  readonly turnNeeds: TurnWait | null;
  /** Its latest input has an answer, which a deadline can no longer take away. */
  readonly answered: boolean;
  readonly pause: "self" | "tree" | null;
  readonly ending: { readonly reason: Reason; readonly stage: Stage | null } | null;
}

export const budgetLeft = ({ budget, spent, lent }: RunContext, own: Spend): Spend =>
  remaining(budget, addSpend(addSpend(spent, lent), own));

export const mayStep = ({ pause, slots, slotsLent }: RunContext): boolean => pause === null && slotsLent < slots;

const hasNextTurn = ({ turns, queued, liveChildren }: RunContext): boolean =>
  turns === 0 || queued.inputs > 0 || (queued.handoffs > 0 && liveChildren.length === 0);

/** Where a live Run belongs, given what its Turn and its children are doing. */
export function standing(context: RunContext): WaitingStatus | "running" | "answered" {
  if (!context.inTurn) {
    if (hasNextTurn(context)) return "running";
    if (context.liveChildren.length > 0) return "waiting_children";
    // Handoffs that the last Turn saw are being accepted at this very moment.
    return context.handedOff.length > 0 ? "running" : "answered";
  }
  switch (context.turnNeeds) {
    case "approval":
      return "waiting_approval";
    case "unknown_outcome":
      return "unknown_outcome";
    case "children":
      return "waiting_children";
    case "step":
      return mayStep(context) ? "running" : context.pause ? "paused" : "waiting_children";
    case null:
      return "running";
  }
}

/** A parent that only waits for children lends its own slot too, so that no limit can deadlock a tree. */
export const freeSlots = (context: RunContext): number =>
  context.slots - context.slotsLent - (standing(context) === "waiting_children" ? 0 : 1);
