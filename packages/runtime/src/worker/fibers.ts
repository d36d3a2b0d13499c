import type { Work } from "@zhoutian/machines";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import type { Decision } from "../kernel/decide.ts";
import type { Input } from "../kernel/input.ts";
import type { RunState } from "../kernel/state.ts";
import { causeOfStop } from "../work/causes.ts";
import type { Extensions } from "../work/extension.ts";
import type { Hosting } from "../work/host.ts";
import { perform } from "../work/perform.ts";
import type { WritesInFlight } from "../work/writes-in-flight.ts";
import type { Hold } from "./hold.ts";

/** The fibers of one held Run. They are children of the one that holds it, and each one's result is its next Input. */
export interface Fibers {
  readonly host: Hosting;
  readonly hold: Hold;
  /** By the key of its Work. A fiber stays here after it ends, until its Input is committed: nothing may start twice. */
  readonly started: Map<string, Fiber.Fiber<void>>;
  watchesDeadline: boolean;
}

const AT_ONCE = { startImmediately: true };

/** It acts without waiting for a Commit, so that not even an outage lets work run past the deadline. */
const cutAt = Effect.fnUntraced(function* ({ host, hold, started }: Fibers, deadlineAt: number) {
  yield* host.clock.sleepUntil(deadlineAt);
  hold.stopping = true;
  hold.tell({ type: "tick" });
  for (const [key, fiber] of started) if (key !== "grace") yield* Fiber.interrupt(fiber);
});

/** Forks the Work, and passes its result to `tell`. */
export function start(
  { host, hold }: Fibers,
  state: RunState,
  work: Work,
  tell: (input: Input) => void,
): Effect.Effect<Fiber.Fiber<void>, never, Extensions | WritesInFlight> {
  const telling = Effect.matchCauseEffect(perform(host, state, hold, work), {
    onSuccess: (input) => Effect.sync(() => input && tell(input)),
    onFailure: (cause) =>
      Effect.map(causeOfStop("A Run's work failed", Cause.squash(cause), state.run.id), (error) =>
        tell({ type: "fault", error }),
      ),
  });
  return Effect.forkChild(telling, AT_ONCE);
}

/** Makes the Run's fibers match the Work that its committed state calls for. */
export const follow = Effect.fnUntraced(function* (fibers: Fibers, { state, work }: Decision) {
  const { host, hold, started } = fibers;
  const { deadlineAt } = state.run;
  const late = deadlineAt !== null && host.clock.now() >= deadlineAt;
  hold.stopping ||= late || state.stopping;

  for (const [key, fiber] of started) {
    if (work.some((each) => each.key === key)) continue;
    started.delete(key);
    if (!fiber.pollUnsafe()) yield* Fiber.interrupt(fiber);
  }
  for (const each of work) {
    // A write that is too late to start says so in a receipt. Other work just stays undone.
    const mayStart = !late || each.type === "grace" || (each.type === "tool" && each.call.write);
    if (!mayStart || started.has(each.key)) continue;
    started.set(each.key, yield* start(fibers, state, each, (input) => hold.tell(input)));
  }
  if (deadlineAt !== null && !fibers.watchesDeadline) {
    fibers.watchesDeadline = true;
    yield* Effect.forkChild(cutAt(fibers, deadlineAt));
  }
});
