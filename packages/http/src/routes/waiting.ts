import * as Schema from "effect/Schema";
import type { Caller } from "./route.ts";

export const Patience = Schema.Struct({
  /** Default 30,000. */
  timeoutMs: Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 120_000 }))),
});

/** A long poll, which counts as an open stream. It gives nothing if its time runs out. */
export async function waiting<A>(
  caller: Caller,
  { timeoutMs = 30_000 }: typeof Patience.Type,
  wait: (signal: AbortSignal) => Promise<A>,
): Promise<A | undefined> {
  const { signal, release } = caller.hold(timeoutMs);
  try {
    return await wait(signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    release();
  }
}
