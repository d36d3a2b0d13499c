// Where a request goes after a failure. An outage costs nothing to ask about, so it is retried by time. Anything else
// may be paid for, or may never pass, so it is retried by count.
import type { ModelError, ModelRoute } from "@zhoutian/core";
import type { Onward, Tries } from "@zhoutian/machines";
import type { Draft } from "../draft.ts";
import { backoffAfter } from "../waits/backoff.ts";
import { HANGING, riskOf } from "./ailment.ts";

export const ATTEMPTS = 3;
/** A provider that asks for a longer wait is passed over, if there is another route. */
const MAX_WAIT_WITH_FAILOVER_MS = 10_000;

/** An attempt that starts later than this was held up, as by a full queue or a time with no worker. */
const MAX_LATE_MS = 30_000;

export interface Setback {
  readonly modelCallId: string;
  readonly startedAt: number;
  readonly routes: ReadonlyArray<ModelRoute>;
  readonly error: ModelError;
  readonly outage: boolean;
  /** Even if it is an outage, it uses up one of the route's attempts. */
  readonly counts: boolean;
}

interface Ways {
  readonly retry?: Onward;
  readonly failover?: Onward;
}

/** The routes that the request may go to at once, beginning at `from`, with the least risky first. */
function openRoutes(draft: Draft, routes: ReadonlyArray<ModelRoute>, from: number, tries: Tries | null) {
  return routes
    .map((_, i) => (from + i) % routes.length)
    .filter((route) => !tries?.spent.includes(route) && !tries?.out.some((out) => out.route === route))
    .map((route) => ({ route, risk: riskOf(draft.ailments?.get(routes[route] as ModelRoute), draft.now) }))
    .sort((a, b) => a.risk - b.risk);
}

/** Moves the Turn off a route that is unwell, unless it is in the midst of that route's attempts or remedies. */
export function passOverAiling(draft: Draft, routes: ReadonlyArray<ModelRoute>): void {
  if (!draft.ailments?.size) return;
  const { route = 0, tries = null, relief } = draft.turnSnapshot?.context ?? {};
  if ((tries?.strikes[route] && tries.rounds === 0) || relief?.content || relief?.size) return;
  const [best] = openRoutes(draft, routes, route, tries);
  if (best && best.route !== route) draft.tellTurn({ type: "reroute", route: best.route });
}

/** When every route has been asked: the first that is out is asked again, as soon as any may be. */
function nextRound(draft: Draft, { modelCallId }: Setback, tries: Tries): Onward | undefined {
  const soonest = Math.min(...tries.out.map(({ until }) => until));
  if (soonest > tries.since + draft.rules.retry.windowMs) return undefined;
  const wait = backoffAfter(draft, modelCallId, tries.rounds, Math.max(0, soonest - draft.now));
  const route = Math.min(...tries.out.flatMap((out) => (out.until <= wait.until ? out.route : [])));
  const out = tries.out.filter(({ until }) => until > wait.until);
  return { route, wait, tries: { ...tries, dueAt: wait.until, rounds: tries.rounds + 1, out } };
}

/** The time for which a Run was held up says nothing of the provider, so it does not use up the retry window. */
function triesSoFar({ now, turnSnapshot }: Draft, startedAt: number): Tries {
  const tries = turnSnapshot?.context.tries;
  if (!tries) return { since: now, dueAt: now, rounds: 0, strikes: {}, spent: [], out: [] };
  const lateMs = startedAt - tries.dueAt;
  return { ...tries, since: tries.since + (lateMs > MAX_LATE_MS ? lateMs : 0), dueAt: now };
}

/** `hasRemedy` says that sending less may help, in which case nobody waits long for a route that is out. */
export function waysOn(draft: Draft, setback: Setback, hasRemedy: boolean): Ways {
  const { modelCallId, routes, error } = setback;
  const { now, rules } = draft;
  const context = draft.turnSnapshot?.context;
  const route = (context?.route ?? 0) % routes.length;
  const before = triesSoFar(draft, setback.startedAt);
  const { attempts = ATTEMPTS, windowMs } = rules.retry;
  const askedMs = error.retryAfterMs ?? 0;

  const strikes = (before.strikes[route] ?? 0) + Number(setback.counts || !setback.outage);
  const struck = { ...before, strikes: { ...before.strikes, [route]: strikes } };
  const mayAskAgain = error.kind === "transient" && strikes < attempts;
  const tries =
    mayAskAgain && setback.outage
      ? { ...struck, out: [...struck.out, { route, until: now + askedMs }] }
      : { ...struck, spent: [...struck.spent, route] };

  const [other] = openRoutes(draft, routes, route + 1, tries);
  const failover = other && { route: other.route, tries, wait: null };
  if (mayAskAgain && !setback.outage && askedMs <= (other ? MAX_WAIT_WITH_FAILOVER_MS : windowMs)) {
    const wait = backoffAfter(draft, modelCallId, strikes - 1, askedMs);
    return { retry: { route, tries: { ...struck, dueAt: wait.until }, wait }, failover };
  }
  if (other && other.risk !== HANGING) return { failover };
  const isPatient = now < tries.since + windowMs && !(hasRemedy && tries.rounds + 1 >= attempts);
  return { retry: isPatient ? nextRound(draft, setback, tries) : undefined, failover };
}
