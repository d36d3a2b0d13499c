import type { Work } from "@zhoutian/machines";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import type * as Fiber from "effect/Fiber";
import * as FiberMap from "effect/FiberMap";
import type * as Scope from "effect/Scope";
import type { Decision } from "../kernel/decide.ts";
import type { Input } from "../kernel/input.ts";
import type { RunState } from "../kernel/state.ts";
import { causeOfStop } from "../work/causes.ts";
import type { Extensions } from "../work/extension.ts";
import type { Hosting } from "../work/host.ts";
import { perform } from "../work/perform.ts";
import type { WritesInFlight } from "../work/writes-in-flight.ts";
import type { Hold } from "./hold.ts";

/** The fibers of one held Run. They live in its scope, and each one's result is the Run's next Input. */
export interface Fibers {
  readonly host: Hosting;
  readonly hold: Hold;
  readonly running: FiberMap.FiberMap<string>;
  /** A key stays here after its fiber ends, until its Input is committed: nothing may start twice. */
  readonly started: Set<string>;
  watchesDeadline: boolean;
}

export const makeFibers = (host: Hosting, hold: Hold): Effect.Effect<Fibers, never, Scope.Scope> =>
  Effect.map(FiberMap.make<string>(), (running) => ({
    host,
    hold,
    running,
    started: new Set(),
    watchesDeadline: false,
  }));

/** It acts without waiting for a Commit, so that not even an outage lets work run past the deadline. */
const cutAt = Effect.fnUntraced(function* ({ host, hold, running, started }: Fibers, deadlineAt: number) {
  yield* host.clock.sleepUntil(deadlineAt);
  hold.stopping = true;
  hold.tell({ type: "tick" });
  for (const key of started) if (key !== "grace") yield* FiberMap.remove(running, key);
});

/** Does the Work, and tells of the Input that comes of it. */
export const telling = (
  { host, hold }: Fibers,
  state: RunState,
  work: Work,
  tell: (input: Input) => void,
): Effect.Effect<unknown, never, Extensions | WritesInFlight> =>
  Effect.matchCauseEffect(perform(host, state, hold, work), {
    onSuccess: (input) => Effect.sync(() => input && tell(input)),
    onFailure: (cause) =>
      Effect.map(causeOfStop("A Run's work failed", Cause.squash(cause), state.run.id), (error) =>
        tell({ type: "fault", error }),
      ),
  });

/** Takes in Work that was started ahead of its Commit. */
export function keep({ running, started }: Fibers, { key }: Work, fiber: Fiber.Fiber<unknown>): void {
  started.add(key);
  FiberMap.setUnsafe(running, key, fiber);
}

/** Makes the Run's fibers match the Work that its committed state calls for. */
export const follow = Effect.fnUntraced(function* (fibers: Fibers, { state, work }: Decision) {
  const { host, hold, running, started } = fibers;
  const { deadlineAt } = state.run;
  const late = deadlineAt !== null && host.clock.now() >= deadlineAt;
  hold.stopping ||= late || state.stopping;

  for (const key of started) {
    if (work.some((each) => each.key === key)) continue;
    started.delete(key);
    if (FiberMap.hasUnsafe(running, key)) yield* FiberMap.remove(running, key);
  }
  for (const each of work) {
    // A write that is too late to start says so in a receipt. Other work just stays undone.
    const mayStart = !late || each.type === "grace" || (each.type === "tool" && each.call.write);
    if (!mayStart || started.has(each.key)) continue;
    started.add(each.key);
    const doing = telling(fibers, state, each, (input) => hold.tell(input));
    yield* FiberMap.run(running, each.key, doing);
  }
  if (deadlineAt !== null && !fibers.watchesDeadline) {
    fibers.watchesDeadline = true;
    yield* Effect.forkScoped(cutAt(fibers, deadlineAt));
  }
});
