import { messageOf } from "@zhoutian/core";
import type { ToolCallRow } from "@zhoutian/store";
import * as Cause from "effect/Cause";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Latch from "effect/Latch";
import * as Layer from "effect/Layer";
import type { Lease } from "../run/lease.ts";
import type { Outcome } from "../run/outcome.ts";

/** The writes that this worker has started, which outlive their Runs in order to leave a receipt. */
export class Writes extends Context.Service<
  Writes,
  {
    run(
      call: ToolCallRow,
      lease: Lease,
      attempt: Effect.Effect<Outcome | undefined, unknown, Writes>,
    ): Effect.Effect<void, never, Writes>;
    /** It has passed its timeout: a drain no longer waits for it. */
    overdue(call: ToolCallRow): void;
    /** Whether the code of any attempt at this call is known to be running still. */
    isRunning(callId: string): boolean;
    /** Open while no write is within its timeout. */
    readonly quiet: Latch.Latch;
  }
>()("@zhoutian/runtime/Writes") {
  static readonly layer: Layer.Layer<Writes> = Layer.effect(
    Writes,
    Effect.gen(function* () {
      const fibers = yield* FiberSet.make();
      const quiet = yield* Latch.make(true);
      const running = new Set<ToolCallRow>();
      const awaited = new Set<ToolCallRow>();
      const stopAwaiting = (call: ToolCallRow): void => {
        awaited.delete(call);
        if (awaited.size === 0) quiet.openUnsafe();
      };
      return {
        quiet,
        overdue: stopAwaiting,
        isRunning: (callId) => [...running].some(({ id }) => id === callId),
        run: Effect.fnUntraced(function* (call, lease, attempt) {
          running.add(call);
          awaited.add(call);
          quiet.closeUnsafe();
          const finish = (outcome: Outcome | undefined): void => {
            running.delete(call);
            stopAwaiting(call);
            if (outcome) lease.post(outcome);
          };
          const onFailure = (cause: Cause.Cause<unknown>): void =>
            finish({ type: "stop", reason: "internal_error", error: messageOf(Cause.squash(cause)) });
          yield* FiberSet.run(fibers, Effect.matchCause(attempt, { onSuccess: finish, onFailure }));
        }),
      };
    }),
  );
}
