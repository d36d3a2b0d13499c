import { messageOf } from "@zhoutian/core";
import type { Work } from "@zhoutian/machines";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as FiberMap from "effect/FiberMap";
import type * as Scope from "effect/Scope";
import type { HeldRun } from "./held-run.ts";
import { type Acting, type Job, jobFor, type Services, timer } from "./jobs.ts";

/** The fibers of one held Run. They live in its scope, and each one's result is the Run's next outcome. */
export interface WorkSet {
  readonly held: HeldRun;
  readonly fibers: FiberMap.FiberMap<string>;
  /** A job stays here after its fiber ends, until its outcome is committed: nothing may start twice. */
  readonly jobs: Map<string, Job>;
  /** When the fiber that watches the timeouts wakes next. */
  alarmAt: number;
  watchesDeadline: boolean;
}

export const makeWorkSet = (held: HeldRun): Effect.Effect<WorkSet, never, Scope.Scope> =>
  Effect.map(FiberMap.make<string>(), (fibers) => ({
    held,
    fibers,
    jobs: new Map(),
    alarmAt: Infinity,
    watchesDeadline: false,
  }));

/** It interrupts any fiber that has the same key. */
const start = (
  { held: { lease }, fibers }: WorkSet,
  key: string,
  acting: Acting,
): Effect.Effect<unknown, never, Services> =>
  FiberMap.run(
    fibers,
    key,
    Effect.matchCause(acting, {
      onSuccess: (outcome) => outcome && lease.post(outcome),
      onFailure: (cause) =>
        lease.post({ type: "stop", reason: "internal_error", error: messageOf(Cause.squash(cause)) }),
    }),
  );

function nextDueAt({ jobs }: WorkSet): number {
  let earliest = Infinity;
  for (const { dueAt } of jobs.values()) earliest = Math.min(earliest, dueAt);
  return earliest;
}

/** One fiber watches all of a Run's timeouts: a race for each model and tool call cost a sixth of the throughput. */
const watchTimeouts = Effect.fnUntraced(function* (set: WorkSet) {
  const { clock } = set.held.host;
  for (set.alarmAt = nextDueAt(set); set.alarmAt < Infinity; set.alarmAt = nextDueAt(set)) {
    yield* clock.sleepUntil(set.alarmAt);
    for (const [key, job] of set.jobs) {
      if (clock.now() < job.dueAt || !job.overdue) continue;
      job.dueAt = Infinity;
      yield* start(set, key, job.overdue());
    }
  }
});

/** It acts without waiting for a commit, so that not even an outage lets work run past the deadline. */
const cutAt = Effect.fnUntraced(function* ({ held, jobs, fibers }: WorkSet, deadlineAt: number) {
  yield* held.host.clock.sleepUntil(deadlineAt);
  held.lease.stopping = true;
  held.lease.post({ type: "tick" });
  for (const key of jobs.keys()) if (key !== "grace") yield* FiberMap.remove(fibers, key);
});

/** Makes the Run's fibers match what its committed state calls for. */
export const follow = Effect.fnUntraced(function* (set: WorkSet, work: ReadonlyArray<Work>, wakeAt: number | null) {
  const { held, fibers, jobs } = set;
  const { deadlineAt } = held.ledger.run;
  const late = deadlineAt !== null && held.host.clock.now() >= deadlineAt;
  held.lease.stopping ||= late || held.actor.getSnapshot().context.ending !== null;

  for (const key of jobs.keys()) {
    if (work.some((each) => each.key === key)) continue;
    jobs.delete(key);
    if (FiberMap.hasUnsafe(fibers, key)) yield* FiberMap.remove(fibers, key);
  }
  for (const each of work) {
    // A write that is too late to start says so in a receipt; other work just stays undone.
    const mayStart = !late || each.type === "grace" || (each.type === "tool" && each.call.write);
    if (jobs.has(each.key) || !mayStart) continue;
    const job = jobFor(held, each);
    jobs.set(each.key, job);
    yield* start(set, each.key, job.act);
  }
  if (wakeAt !== null && wakeAt !== deadlineAt) jobs.set("wake", timer(wakeAt));

  if (nextDueAt(set) < set.alarmAt) yield* FiberMap.run(fibers, "timeouts", watchTimeouts(set));
  if (deadlineAt !== null && !set.watchesDeadline) {
    set.watchesDeadline = true;
    yield* Effect.forkScoped(cutAt(set, deadlineAt));
  }
});
