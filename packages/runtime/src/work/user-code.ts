import type { Awaitable } from "@zhoutian/core";
import type * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
import type { Validator } from "../define/validate.ts";
import { explain, TimedOut } from "./causes.ts";
import type { Hosting } from "./host.ts";

/**
 * Calls a user's function, whichever way it answers. Interrupting this aborts `signal` and leaves the code behind: an
 * Effect runs as a fiber of its own, so that not even its finalizers can hold a Run up.
 */
export const callUser = <A>(run: (signal: AbortSignal) => Awaitable<A>): Effect.Effect<A, unknown> =>
  Effect.contextWith((services: Context.Context<never>) =>
    Effect.tryPromise({
      async try(signal) {
        const result = run(signal);
        if (!Effect.isEffect(result)) return result as A;
        return Effect.runPromiseWith(services)(Effect.scoped(result as Effect.Effect<A>), { signal });
      },
      catch: (thrown) => thrown,
    }),
  );

const timedOut = (timeoutMs: number): Effect.Effect<never, TimedOut> =>
  Effect.fail(new TimedOut(`It did not finish within ${timeoutMs} ms`));

export const within =
  (timeoutMs: number) =>
  <A, R>(effect: Effect.Effect<A, unknown, R>): Effect.Effect<A, unknown, R> =>
    Effect.timeoutOrElse(effect, { duration: timeoutMs, orElse: () => timedOut(timeoutMs) });

/** Calls a tool's code. At its timeout or an interruption, `signal` is aborted and the code is left behind. */
export const callTool = <A>(
  { setTimeout }: Hosting,
  timeoutMs: number,
  run: (signal: AbortSignal) => Promise<A>,
): Effect.Effect<A, unknown> =>
  Effect.callback((resume) => {
    const abort = new AbortController();
    const clear = setTimeout(timeoutMs, () => {
      abort.abort();
      resume(timedOut(timeoutMs));
    });
    const end = (outcome: Effect.Effect<A, unknown>): void => {
      clear();
      resume(outcome);
    };
    run(abort.signal).then(
      (value) => end(Effect.succeed(value)),
      (thrown) => end(Effect.fail(thrown)),
    );
    return Effect.sync(() => {
      clear();
      abort.abort();
    });
  });

const HOOK_TIMEOUT_MS = 10_000;

/** For users' validators, rules and filters. Most answer at once, and then need no fiber and no timer. */
export const callHook = <A>(hook: () => Awaitable<A>): Effect.Effect<A, unknown> =>
  Effect.flatMap(Effect.try({ try: hook, catch: (thrown) => thrown }), (result) =>
    Predicate.isPromiseLike(result) || Effect.isEffect(result)
      ? within(HOOK_TIMEOUT_MS)(callUser(() => result as Awaitable<A>))
      : Effect.succeed(result as A),
  );

/** A parser or a validator is users' code too: if it throws or hangs, that is what is wrong with the value. */
export const parsedBy = <A>(
  parse: () => Awaitable<A>,
  place?: Parameters<typeof explain>[2],
): Effect.Effect<A | { readonly problem: string }> =>
  Effect.catch(callHook(parse), (error) =>
    Effect.map(explain("It could not be checked", error, place), (problem) => ({ problem })),
  );

export const problemFrom = (validate: () => ReturnType<Validator> | undefined): Effect.Effect<string | undefined> =>
  Effect.catch(callHook(validate), (error) => explain("It could not be checked", error));
