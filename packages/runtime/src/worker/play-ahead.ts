import { outstandingWork } from "@zhoutian/machines";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import type { Deciding } from "../kernel/decide.ts";
import type { Input } from "../kernel/input.ts";
import { type Fibers, start } from "./fibers.ts";

/**
 * Plays a workflow's code on a decision that is not finished, so that one Commit holds a result and the next step.
 * The code touches nothing outside, so that is safe. A play that has to wait, as for a slow Policy rule, holds up no
 * Commit: it goes on as any other Work does.
 */
export const playAhead = Effect.fnUntraced(function* (fibers: Fibers, { draft, take, finish }: Deciding) {
  const play = outstandingWork(draft.snapshot).find(({ type }) => type === "play");
  if (!play || draft.state.draining || fibers.started.has(play.key)) return finish();
  const inTime = Deferred.makeUnsafe<Input | undefined>();
  const late = setImmediate(() => Deferred.doneUnsafe(inTime, Effect.undefined));
  const fiber = yield* start(fibers, draft.state, play, (input) => {
    clearImmediate(late);
    if (!Deferred.doneUnsafe(inTime, Effect.succeed(input))) fibers.hold.tell(input);
  });
  const input = yield* Deferred.await(inTime);
  // A play that is taken stays out of `started`: if this Commit is refused, the next decision needs a play of its own.
  if (input?.type === "played") take(input);
  else {
    fibers.started.set(play.key, fiber);
    if (input) fibers.hold.tell(input);
  }
  return finish();
});
