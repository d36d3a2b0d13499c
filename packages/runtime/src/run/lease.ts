import type { RunRow } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import type { Outcome } from "./outcome.ts";

/** A worker's hold on one Run, and the way in for all that happens to it meanwhile. */
export class Lease {
  readonly claimed: RunRow;
  readonly outcomes: Queue.Queue<Outcome> = Effect.runSync(Queue.unbounded<Outcome>());
  /** On the monotonic clock: when the claim or the last renewal was sent. */
  confirmedAt: number;
  /** The worker is closing: writes finish, and everything else is handed on. */
  draining = false;
  /** The Run is being cancelled or is out of time, so its writes are to be aborted. */
  stopping = false;
  /** As last committed. */
  recoveries: number;
  /** False for a Run that is born here, until its first commit. */
  stored: boolean;

  constructor(claimed: RunRow, confirmedAt: number, stored: boolean) {
    this.recoveries = claimed.recoveries;
    this.stored = stored;
    this.claimed = claimed;
    this.confirmedAt = confirmedAt;
  }

  drain(): void {
    this.draining = true;
    this.post({ type: "tick" });
  }

  post(outcome: Outcome): void {
    Queue.offerUnsafe(this.outcomes, outcome);
  }
}
