import { DatabaseUnavailable, InvalidInput, type StoredEvent } from "@zhoutian/core";
import type * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";

/** The nth commit from now (from 1), the next one that holds this event, or the next receipt of a write. */
export type CommitChoice = number | StoredEvent["type"] | "receipt";

export type Point =
  | { readonly beforeCommit: CommitChoice }
  /** The database has it, and the worker has not heard so. */
  | { readonly afterCommit: CommitChoice }
  /** The intent is committed, and the tool's code has not started. */
  | { readonly beforeTool: string }
  /** The tool's code has run, and the worker has not had its answer. */
  | { readonly duringTool: string };

const PLACES = ["beforeCommit", "afterCommit", "beforeTool", "duringTool"] as const;
type Place = (typeof PLACES)[number];

export type Fault = "crash" | "freeze" | "disconnect";

interface Trap {
  readonly fault: Fault;
  readonly point: Point;
  readonly place: Place;
  readonly choice: number | string;
  readonly sprung: () => void;
  passed: number;
}

/**
 * Stands for a worker's process. All that the worker can observe or cause (queries, timers, models, tools) goes
 * through `pass`, so closing it stops the worker as a signal would, with no chance to clean up.
 */
export class Life {
  readonly #running = Latch.makeUnsafe(true);
  readonly #dead = Latch.makeUnsafe(false);
  readonly #traps = new Set<Trap>();

  get state(): "running" | "frozen" | "crashed" {
    return this.#dead.isOpen() ? "crashed" : this.#running.isOpen() ? "running" : "frozen";
  }

  get unreached(): Point[] {
    return [...this.#traps].map(({ point }) => point);
  }

  crash(): void {
    this.#running.closeUnsafe();
    this.#dead.openUnsafe();
  }

  freeze(): void {
    this.#running.closeUnsafe();
  }

  thaw(): void {
    if (this.state === "frozen") this.#running.openUnsafe();
  }

  async pass(): Promise<void> {
    while (this.state !== "running") await Effect.runPromise(this.#running.await);
  }

  arm(fault: Fault, point: Point): Promise<void> {
    const [[place, choice] = [], ...more] = Object.entries(point ?? {}) as [Place, number | string][];
    const counts = place?.endsWith("Commit") && Number.isInteger(choice) && Number(choice) > 0;
    if (!place || !PLACES.includes(place) || more.length > 0 || !choice || !(counts || typeof choice === "string")) {
      const message = `${JSON.stringify(point)} is no point; give one of ${PLACES.join(", ")}, with a name or a count from 1.`;
      throw new InvalidInput({ field: "point", message });
    }
    return new Promise((sprung) => this.#traps.add({ fault, point, place, choice, sprung, passed: 0 }));
  }

  disarm(): void {
    this.#traps.clear();
  }

  /** Springs the traps that are set here. `names` are the tool's, or those of a commit's events. */
  async reach(place: Place, names: () => ReadonlyArray<string>): Promise<void> {
    for (const trap of this.#traps) {
      if (trap.place !== place || this.state === "crashed") continue;
      if (typeof trap.choice === "number" ? ++trap.passed < trap.choice : !names().includes(trap.choice)) continue;
      this.#traps.delete(trap);
      trap.sprung();
      if (trap.fault !== "disconnect") this[trap.fault]();
      else throw new DatabaseUnavailable({ message: "The test cut this connection; try again." });
    }
    await this.pass();
  }

  /** A crash clears its timers, which would otherwise keep the test's process alive. */
  clockOn(clock: Clock.Clock): Clock.Clock {
    return {
      ...clock,
      sleep: (duration) =>
        Effect.andThen(Effect.raceFirst(clock.sleep(duration), this.#dead.await), this.#running.await),
    };
  }
}
