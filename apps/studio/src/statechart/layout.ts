import { type ChartState, chartOf, MACHINES, type MachineName } from "@zhoutian/machines";
import ELK, { type ElkNode } from "elkjs/lib/elk-api.js";
import workerUrl from "elkjs/lib/elk-worker.min.js?url";

/** Stands for the machine itself, as the source of a transition that any state may take. */
export const ANY = "any state";

const elk = new ELK({ workerUrl });

const SPACING = {
  "elk.spacing.nodeNode": "18",
  "elk.spacing.edgeEdge": "8",
  "elk.spacing.edgeLabel": "3",
  "elk.layered.spacing.nodeNodeBetweenLayers": "16",
  "elk.layered.spacing.edgeNodeBetweenLayers": "12",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "6",
};

export interface StateBox extends ElkNode {
  readonly state: ChartState;
  readonly children: StateBox[];
}

const boxOf = (state: ChartState): StateBox => ({
  id: state.path,
  state,
  width: (state.initial ? 34 : 16) + state.name.length * 8,
  height: 30,
  children: state.states.map(boxOf),
  layoutOptions: { ...SPACING, "elk.padding": "[top=32,left=14,bottom=14,right=14]" },
});

/** The real machine's states and transitions, each with its place on one canvas. */
export function layOut(name: MachineName): Promise<ElkNode> {
  const { states, edges } = chartOf(MACHINES[name]);
  const any = edges.some(({ from }) => from === "")
    ? [{ path: ANY, name: ANY, initial: false, final: false, states: [] }]
    : [];
  return elk.layout<ElkNode>({
    id: "machine",
    layoutOptions: {
      ...SPACING,
      "elk.direction": "DOWN",
      "elk.hierarchyHandling": "INCLUDE_CHILDREN",
      "elk.layered.cycleBreaking.strategy": "DEPTH_FIRST",
      "elk.json.edgeCoords": "ROOT",
      "elk.json.shapeCoords": "ROOT",
    },
    children: [...states, ...any].map(boxOf),
    edges: edges.map(({ from, to, events: [first, ...more] }) => {
      const text = more.length > 0 ? `${first} +${more.length}` : first;
      const labels = text ? [{ text, id: [first, ...more].join(", "), width: text.length * 6.8, height: 12 }] : [];
      return { id: `${from} to ${to}`, sources: [from || ANY], targets: [to], labels };
    }),
  });
}
