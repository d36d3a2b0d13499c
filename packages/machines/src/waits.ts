import type { RunStatus, Stage } from "@zhoutian/core";

/** What a Run shows while it waits for each kind. With several Waits open, it shows the first of this list. */
export const WAIT_KINDS = {
  approval: { status: "waiting_approval", stage: "approval" },
  unknown_outcome: { status: "unknown_outcome", stage: "unknown_outcome" },
  question: { status: "waiting_result", stage: "question" },
  reconcile: { status: "running", stage: "reconcile" },
  backoff: { status: "running", stage: "backoff" },
  permit: { status: "running", stage: "permit" },
  child: { status: "waiting_children", stage: "children" },
  slot: { status: "waiting_children", stage: "children" },
  result: { status: "waiting_result", stage: "result" },
  timer: { status: "running", stage: "sleep" },
} as const satisfies Record<string, { status: RunStatus; stage: Stage }>;

export type WaitKind = keyof typeof WAIT_KINDS;

/** Something that a Run waits for. It is stored in the snapshot, and ends once: by an Input, or when it runs out. */
export interface Wait {
  readonly id: string;
  readonly kind: WaitKind;
  /** The tool call that it belongs to, if any. */
  readonly callId: string | null;
  /** When it runs out, if it ever does. */
  readonly until: number | null;
}

const KINDS = Object.keys(WAIT_KINDS) as WaitKind[];

/** The kind that a Run shows for these Waits. */
export const shownKind = (waits: ReadonlyArray<Wait | null>): WaitKind | undefined =>
  waits.length === 0 ? undefined : KINDS.find((kind) => waits.some((wait) => wait?.kind === kind));
