import { type Run, RuntimeClosed } from "@zhoutian/core";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";

/** One reader of a tree. It holds flags and no backlog, so a slow reader costs nothing and delays nobody. */
export class Watcher {
  readonly #wake = Latch.makeUnsafe();
  readonly wantsText: boolean;
  /** The store may have something that this reader has not read. */
  stale = true;
  /** The root Run, if it has just ended in this process: that saves reading it back. */
  endedRoot: Run | undefined;
  closed = false;

  constructor(wantsText: boolean) {
    this.wantsText = wantsText;
  }

  wake(): void {
    this.#wake.openUnsafe();
  }

  /** Waits until something has happened since the last time that it returned. */
  readonly next: Effect.Effect<void, RuntimeClosed> = Effect.flatMap(this.#wake.await, () => {
    if (this.closed && !this.endedRoot) {
      return Effect.fail(
        new RuntimeClosed({ message: "The runtime was closed; the Run goes on, so follow it from another." }),
      );
    }
    return Effect.sync(() => void this.#wake.closeUnsafe());
  });
}
