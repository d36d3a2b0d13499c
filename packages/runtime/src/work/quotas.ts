import { mostCostOf, type QuotaInForce, type Spend, type ZhoutianError } from "@zhoutian/core";
import type { RunRow } from "@zhoutian/core/stored";
import { holdQuotas, type QuotaLeft } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { quotasOf } from "../define/quota.ts";
import { type Intended, outputWithin, type Ruling } from "../kernel/model/clearance.ts";
import type { Hosting } from "./host.ts";
import { checked, queryPersistently } from "./query.ts";
import { callHook } from "./user-code.ts";

/** Asks the `quota` option. If that throws, nothing is spent. */
export function quotasFor(
  { settings: { quota }, clock }: Hosting,
  { tenant, userId: user }: Pick<RunRow, "tenant" | "userId">,
): Effect.Effect<QuotaInForce[], ZhoutianError> {
  if (!quota) return Effect.succeed([]);
  return callHook(() => quota({ tenant, user })).pipe(
    Effect.catch((cause) => Effect.die(new Error("The `quota` option failed", { cause }))),
    Effect.flatMap((given) => checked(() => quotasOf(given, { tenant, user }, clock.now()))),
  );
}

export const limitsCost = ({ costMicros }: QuotaInForce): boolean => costMicros !== undefined;

/** What is left of a quota: with `held`, after the calls under way have used all that they may. */
export const spendLeft = ({ tokens, costMicros, heldTokens, heldCostMicros }: QuotaLeft, held = false): Spend => ({
  tokens: tokens === null ? undefined : tokens - (held ? heldTokens : 0),
  costMicros: costMicros === null ? undefined : costMicros - (held ? heldCostMicros : 0),
});

/**
 * Sets a call's spend aside. Only what is really spent can refuse a step or shorten its answer: where other calls hold
 * what it needs, it waits for them. With `takesLess`, it makes do with what is free.
 */
export const holdQuota = Effect.fnUntraced(function* (
  host: Hosting,
  run: RunRow,
  call: Intended,
  takesLess: boolean,
): Effect.fn.Return<Ruling, ZhoutianError> {
  const quotas = yield* quotasFor(host, run);
  if (quotas.length === 0) return { type: "cleared", clearance: call };
  const { modelCallId, route, inputTokens, maxOutputTokens } = call;
  if (!route.price && quotas.some(limitsCost)) return { type: "unpriced" };

  const tokens = Math.ceil(inputTokens + maxOutputTokens);
  const costMicros = route.price ? mostCostOf(route.price, inputTokens, maxOutputTokens) : 0;
  const hold = { modelCallId, tokens, costMicros, takesLess };
  const found = yield* queryPersistently(() => holdQuotas(host.store, run, quotas, hold));
  // Another worker has taken the Run, so this ruling will never be committed.
  if (!found) return { type: "crowded" };

  const allowed = found.left.map((left) => outputWithin(spendLeft(left, takesLess), call));
  const least = Math.min(...allowed);
  const quota = quotas[allowed.indexOf(least)] as QuotaInForce;
  const isHeld = found.left.every((left) => outputWithin(spendLeft(left), call) > 0);
  if (least === 0) return { type: "refused", quota, isHeld };
  if (!found.held) return { type: "crowded" };
  const clearance = least < maxOutputTokens ? { ...call, maxOutputTokens: least, cappedBy: quota } : call;
  return { type: "cleared", clearance };
});

/** For a response whose guards may ask a model while it streams: it leaves them as much of a quota as it takes. */
export const holdHalf: typeof holdQuota = Effect.fnUntraced(function* (host, run, call, takesLess) {
  const ruling = yield* holdQuota(host, run, { ...call, maxOutputTokens: call.maxOutputTokens * 2 }, takesLess);
  if (ruling.type !== "cleared") return ruling;
  const { maxOutputTokens, cappedBy } = ruling.clearance;
  const half = { ...call, maxOutputTokens: Math.ceil(maxOutputTokens / 2), cappedBy };
  return yield* holdQuota(host, run, half, takesLess);
});
