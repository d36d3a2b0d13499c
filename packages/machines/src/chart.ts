import type { AnyStateMachine, AnyStateNode } from "xstate";
import { bigCycleMachine } from "./big-cycle.ts";
import { childRunMachine } from "./child-run.ts";
import { runMachine } from "./run.ts";
import { turnMachine } from "./turn.ts";

export const MACHINES = {
  run: runMachine,
  turn: turnMachine,
  childRun: childRunMachine,
  bigCycle: bigCycleMachine,
} as const;

export type MachineName = keyof typeof MACHINES;

export interface ChartState {
  /** As `statePath` gives it. Empty for the machine itself. */
  readonly path: string;
  readonly name: string;
  readonly initial: boolean;
  readonly final: boolean;
  readonly states: ReadonlyArray<ChartState>;
}

export interface ChartEdge {
  /** Empty when it can be taken from any state. */
  readonly from: string;
  readonly to: string;
  /** Empty when only a guard decides. */
  readonly events: ReadonlyArray<string>;
}

export interface Chart {
  readonly states: ReadonlyArray<ChartState>;
  readonly edges: ReadonlyArray<ChartEdge>;
}

const pathOf = (node: AnyStateNode): string => node.path.join(".");

const stateOf = (node: AnyStateNode): ChartState => ({
  path: pathOf(node),
  name: node.key,
  initial: node.parent?.initial.target[0] === node,
  final: node.type === "final",
  states: Object.values(node.states).map(stateOf),
});

function edgesOf(node: AnyStateNode): ChartEdge[] {
  const eventsTo = new Map<string, Set<string>>();
  for (const { target = [], eventType } of [...[...node.transitions.values()].flat(), ...(node.always ?? [])]) {
    for (const to of target.map(pathOf)) eventsTo.set(to, (eventsTo.get(to) ?? new Set<string>()).add(eventType));
  }
  const own = [...eventsTo].map(([to, events]) => ({ from: pathOf(node), to, events: [...events].filter(Boolean) }));
  return [...own, ...Object.values(node.states).flatMap(edgesOf)];
}

/** What a diagram needs: a machine's states, and one edge for each pair of them that a transition joins. */
export const chartOf = ({ root }: AnyStateMachine): Chart => ({ states: stateOf(root).states, edges: edgesOf(root) });
