import { createInspector, type StatelyInspectionEvent } from "@statelyai/inspect";
import { type Inspector, MACHINES } from "@zhoutian/machines";
import type { StateValue } from "xstate";
import { allowlist } from "./allowlist.ts";

/** As much of a runtime's trace as a replay needs. */
export interface StoredRun {
  readonly run: { readonly id: string };
  readonly transitions: ReadonlyArray<{
    readonly seq: number;
    readonly at: number;
    readonly run: string;
    readonly turn: string | null;
  }>;
  readonly children: ReadonlyArray<StoredRun>;
}

export interface Bridge {
  /** The value of a runtime's `inspect` option. */
  readonly inspect: Inspector;
  /** Shows where a stored Run, its Turns and its descendants stood after each commit. */
  replay(trace: StoredRun): void;
}

const stateValueOf = (path: string): StateValue =>
  path.split(".").reduceRight<StateValue>((inner, key) => (inner === "" ? key : { [key]: inner }), "");

/** Turns XState's inspection events into the Stately inspector's, with only the allowlisted fields. */
export function createBridge(send: (event: StatelyInspectionEvent) => void): Bridge {
  const live = createInspector({ send }, { serialize: allowlist });
  let replays = 0;

  /** The library's manual calls drop the parent, the root and the time, so they are laid over each event. */
  function replay({ run, transitions, children }: StoredRun, parentId?: string, root?: string): void {
    const sessionId = `replay${replays}:${run.id}`;
    const rootId = root ?? sessionId;
    const tell = (more: object) =>
      createInspector({ send }, { serialize: (event) => allowlist({ ...event, rootId, ...more }) });
    const announce = (machine: "run" | "turn", id: string, name: string, parent: string | undefined): void => {
      const logic = MACHINES[machine];
      const snapshot = { value: logic.config.initial, context: {}, status: "active" as const };
      tell({ name, parentId: parent }).actor({ sessionId: id, logic } as never, snapshot);
    };
    const turnId = `${sessionId}:turn`;
    announce("run", sessionId, `${run.id} (replay)`, parentId);
    announce("turn", turnId, "turn", sessionId);

    for (const step of transitions) {
      const at = tell({ createdAt: String(step.at) });
      const event = { type: `commit.${step.seq}` };
      for (const [id, machine, path] of [
        [sessionId, MACHINES.run, step.run],
        [turnId, MACHINES.turn, step.turn],
      ] as const) {
        if (path === null) continue;
        const status = machine.root.states[path]?.type === "final" ? "done" : "active";
        at.event(id, event);
        at.snapshot(id, { value: stateValueOf(path), context: {}, status }, { event });
      }
    }
    for (const child of children) replay(child, sessionId, rootId);
  }

  return {
    inspect: (event) => live.inspect.next?.(event),
    replay(trace) {
      replays++;
      replay(trace);
    },
  };
}
