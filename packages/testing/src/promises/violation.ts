import * as Data from "effect/Data";

/** The promise that each kind of violation breaks. */
const PROMISE_OF = {
  lost_input: "P1",
  stuck_run: "P1",
  bad_ending: "P1",
  repeated_write: "P2",
  untrue_outcome: "P2",
  unapproved_call: "P3",
  tree_limit: "P4",
  bad_handoff: "P4",
  invalid_history: "P6",
} as const;

export interface Violation {
  readonly promise: (typeof PROMISE_OF)[keyof typeof PROMISE_OF];
  readonly kind: keyof typeof PROMISE_OF;
  readonly message: string;
}

export const violation = (kind: Violation["kind"], message: string): Violation => ({
  promise: PROMISE_OF[kind],
  kind,
  message,
});

export class PromiseBroken extends Data.TaggedError("PromiseBroken")<{
  readonly message: string;
  readonly violations: ReadonlyArray<Violation>;
}> {}
