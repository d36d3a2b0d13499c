import * as Effect from "effect/Effect";
import * as FiberHandle from "effect/FiberHandle";
import type * as Scope from "effect/Scope";
import type { DatabaseClock } from "./clock.ts";

/** Calls `expire` after `ms`, unless the function that it gives is called first. */
export type SetTimeout = (ms: number, expire: () => void) => () => void;

interface Timeout {
  readonly at: number;
  expire: (() => void) | undefined;
}

/**
 * Watches all tools' timeouts with one fiber, which sleeps until the earliest. Hardly any call reaches its timeout, and
 * racing each against a sleep of its own costs a tenth of a step's CPU time.
 */
export const watchTimeouts = Effect.fnUntraced(function* (
  clock: DatabaseClock,
): Effect.fn.Return<SetTimeout, never, Scope.Scope> {
  const watch = yield* FiberHandle.makeRuntime<never>();
  const open = new Set<Timeout>();
  let wakesAt = Infinity;

  function wakeBy(at: number): void {
    if (at >= wakesAt) return;
    wakesAt = at;
    watch(Effect.delay(expireDue, at - clock.monotonic()));
  }
  const expireDue: Effect.Effect<void> = Effect.sync(() => {
    const now = clock.monotonic();
    const due: Timeout[] = [];
    let next = Infinity;
    for (const timeout of open) {
      if (timeout.at <= now) due.push(timeout);
      else next = Math.min(next, timeout.at);
    }
    wakesAt = Infinity;
    wakeBy(next);
    for (const timeout of due) if (open.delete(timeout)) timeout.expire?.();
  });

  return (ms, expire) => {
    const timeout: Timeout = { at: clock.monotonic() + ms, expire };
    open.add(timeout);
    wakeBy(timeout.at);
    return () => {
      open.delete(timeout);
      // V8 keeps a Set's deleted entries until a full collection, so drop the closure, which holds the call's state.
      timeout.expire = undefined;
    };
  };
});
