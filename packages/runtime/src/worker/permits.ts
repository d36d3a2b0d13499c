import { callPermits } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { Feed } from "../feed/feed.ts";
import { limitOf } from "../work/clear.ts";
import { Host, type Hosting } from "../work/host.ts";
import { every, query } from "../work/query.ts";
import type { Hold } from "./hold.ts";

/** A worker hears at once of the Runs that it queues itself. It looks this often for those that a dead one left. */
const LOOK_MS = 1000;
/** Between two rounds, so that a fast route's permits are given in batches. */
const REST_MS = 20;

/** Hands the permits of this worker's routes to the Runs that wait for them, for as long as its scope lives. */
export const handOutPermits = Effect.gen(function* () {
  const { leaseStore, rules, clock, permitsDue } = yield* Host;
  const feed = yield* Feed;
  const names = new Set(rules.routes.flatMap((route) => limitOf(route)?.name ?? []));
  if (names.size === 0) return;
  const round = Effect.gen(function* () {
    permitsDue.closeUnsafe();
    let nextAt = clock.now() + LOOK_MS;
    for (const name of names) {
      const { called, dueAt } = yield* query(() => callPermits(leaseStore, name));
      if (called) feed.wakeWorkers();
      nextAt = Math.min(nextAt, dueAt ?? Infinity);
    }
    yield* Effect.timeoutOption(permitsDue.await, Math.max(0, nextAt - clock.now() - REST_MS));
  });
  const resting = Effect.tapError(round, () => Effect.sleep(LOOK_MS));
  yield* Effect.forkScoped(every(REST_MS, resting));
});

/** How many Runs a worker takes on their way to a route's queue, and for how long each counts as that. */
const ON_THEIR_WAY = { runs: 12, ms: 1000 };

/**
 * How many more Runs to claim when a route has a rate limit. If a large batch were claimed at once, its queries would
 * delay chats and Runs that already have a permit. Left unclaimed, it waits while the poll takes those first.
 */
export function roomBesideQueues({ rules, clock }: Hosting, holds: ReadonlyArray<Hold>): number {
  if (!rules.routes.some(({ limit }) => limit)) return Infinity;
  const since = clock.monotonic() - ON_THEIR_WAY.ms;
  const isOnItsWay = ({ state, claimed, confirmedAt }: Hold): boolean =>
    confirmedAt > since &&
    (!state || state.intended !== null) &&
    rules.agents.get(claimed.agent)?.routes[0]?.limit !== undefined;
  return ON_THEIR_WAY.runs - holds.filter(isOnItsWay).length;
}
