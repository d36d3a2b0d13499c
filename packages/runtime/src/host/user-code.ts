import type { Awaitable } from "@zhoutian/core";
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";

/**
 * Calls a user's function, whichever way it answers. Interrupting this aborts `signal` and leaves the code behind: an
 * Effect runs as a fiber of its own, so that not even its finalizers can hold a Run up.
 */
export const callUser = <A>(run: (signal: AbortSignal) => Awaitable<A>): Effect.Effect<A, unknown> =>
  Effect.tryPromise({ try: (signal) => settleUser(() => run(signal), signal), catch: (thrown) => thrown });

/** The same as a Promise, which settles only when the user's code does. */
export async function settleUser<A>(run: () => Awaitable<A>, signal: AbortSignal): Promise<A> {
  const result = run();
  return Effect.isEffect(result) ? Effect.runPromise(result as Effect.Effect<A>, { signal }) : (result as A);
}

export const within =
  (timeoutMs: number) =>
  <A>(effect: Effect.Effect<A, unknown>): Effect.Effect<A, unknown> =>
    Effect.timeoutOrElse(effect, {
      duration: timeoutMs,
      orElse: () => Effect.fail(new Error(`It did not finish within ${timeoutMs} ms`)),
    });

const HOOK_TIMEOUT_MS = 10_000;

/** For users' validators, rules and filters. Most answer at once, and then need no fiber and no timer. */
export const callHook = <A>(hook: () => Awaitable<A>): Effect.Effect<A, unknown> =>
  Effect.flatMap(Effect.try({ try: hook, catch: (thrown) => thrown }), (result) =>
    Predicate.isPromiseLike(result) || Effect.isEffect(result)
      ? within(HOOK_TIMEOUT_MS)(callUser(() => result as Awaitable<A>))
      : Effect.succeed(result as A),
  );
