import type { CyclePhase, CycleReason, CycleStatus } from "@zhoutian/core";
import { type Actor, assign, createActor, type Snapshot, type SnapshotFrom, type StateValue, setup } from "xstate";
import type { Inspector } from "./actors.ts";

export interface BigCycleInput {
  readonly cycleId: string;
  /** The background Run that makes its model calls. */
  readonly runId: string;
}

export interface BigCycleContext extends BigCycleInput {
  /** The phase under way, or the one that it failed in. */
  readonly phase: CyclePhase | null;
  readonly reason: CycleReason | null;
}

export type BigCycleEvent =
  | { type: "start" | `${CyclePhase}.done` }
  | { type: "fail"; reason: CycleReason }
  | { type: "run.ended"; reason: CycleReason };

const cycle = setup({
  types: { context: {} as BigCycleContext, events: {} as BigCycleEvent, input: {} as BigCycleInput },
  actions: {
    enter: assign((_, phase: CyclePhase | null) => ({ phase })),
    noteReason: assign(({ event }) => ({ reason: "reason" in event ? event.reason : null })),
  },
});

const entering = (phase: CyclePhase | null) => ({ type: "enter", params: phase }) as const;
const fail = { target: "#bigCycle.failed", actions: "noteReason" } as const;

/** The only place where a cycle's status changes. A phase's result counts only in that phase, so none counts twice. */
export const bigCycleMachine = cycle.createMachine({
  id: "bigCycle",
  context: ({ input }) => ({ ...input, phase: null, reason: null }),
  initial: "pending",
  states: {
    pending: { on: { start: "running", fail, "run.ended": fail } },
    running: {
      initial: "recall",
      on: { fail },
      states: {
        recall: { entry: entering("recall"), on: { "recall.done": "evaluate", "run.ended": fail } },
        evaluate: { entry: entering("evaluate"), on: { "evaluate.done": "propose", "run.ended": fail } },
        propose: { entry: entering("propose"), on: { "propose.done": "submit", "run.ended": fail } },
        /** It needs no model, so it outlives the Run, and any worker may do it. */
        submit: { entry: entering("submit"), on: { "submit.done": "#bigCycle.completed" } },
      },
    },
    completed: { type: "final", entry: entering(null) },
    failed: { type: "final" },
  },
});

export type BigCycleActor = Actor<typeof bigCycleMachine>;

/** A new cycle's actor, or a stored one's when given its snapshot. It is not started. */
export function createBigCycleActor(input: BigCycleInput, stored: string | null, inspect?: Inspector): BigCycleActor {
  const snapshot =
    stored === null ? undefined : (JSON.parse(stored) as Snapshot<unknown> & { value: StateValue; context: never });
  // It throws now on a state that no longer exists, where a restore would throw from a timer.
  if (snapshot) bigCycleMachine.resolveState(snapshot);
  return createActor(bigCycleMachine, { id: input.cycleId, input, snapshot, inspect });
}

export const cycleStatusOf = ({ value }: SnapshotFrom<typeof bigCycleMachine>): CycleStatus =>
  typeof value === "string" ? value : "running";
