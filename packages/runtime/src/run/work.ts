import { messageOf } from "@zhoutian/core";
import type { Work } from "@zhoutian/machines";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as FiberMap from "effect/FiberMap";
import type * as Scope from "effect/Scope";
import { NO_RECALL, recall } from "../context/recall.ts";
import { recallOf } from "../extensions/started.ts";
import type { Feed } from "../feed/feed.ts";
import { callModel } from "../model/call.ts";
import { runRead } from "../tools/execute.ts";
import { judge } from "../tools/judge.ts";
import { reconcile, runWrite } from "../tools/writes.ts";
import type { Writes } from "../worker/writes.ts";
import type { HeldRun } from "./held-run.ts";
import type { CallNews, Outcome } from "./outcome.ts";

/** How long an aborted write has to say what became of it, before its Run ends without it. */
const GRACE_MS = 50;

type Services = Feed | Writes;

function perform(held: HeldRun, work: Work): Effect.Effect<Outcome | undefined, unknown, Services> {
  const { run, turn, path, attempt, calls } = held.ledger;
  if (!("call" in work)) {
    if (work.type === "grace") return Effect.as(Effect.sleep(GRACE_MS), { type: "grace.over" });
    if (work.type === "model" && attempt) return callModel(held, attempt);
    if (work.type === "recall" && turn) return recall(recallOf(held) ?? NO_RECALL, run, turn, path);
    return Effect.die(`Run ${run.id} has no record for its ${work.type} work`);
  }
  const { id, round, write } = work.call;
  const open = calls.get(id);
  if (!open) return Effect.die(`Run ${run.id} has no record of its call ${id}`);
  const report = (news: CallNews): Outcome => ({ type: "call", id, round, news });
  if (work.type === "judge")
    return Effect.map(judge(held, open.part), (verdict) => report({ type: "judged", verdict }));
  if (work.type === "reconcile") return reconcile(held, open, work.call.until ?? Infinity, report);
  return write ? runWrite(held, open, report) : Effect.map(runRead(held, open), report);
}

/** The fibers of one held Run. They live in its scope, and each one's result is the Run's next outcome. */
export interface WorkSet {
  readonly held: HeldRun;
  readonly fibers: FiberMap.FiberMap<string>;
  /** A key is kept after its fiber ends, until its outcome is committed: nothing may start twice. */
  started: ReadonlyArray<string>;
  watchesDeadline: boolean;
}

export const makeWorkSet = (held: HeldRun): Effect.Effect<WorkSet, never, Scope.Scope> =>
  Effect.map(FiberMap.make<string>(), (fibers) => ({ held, fibers, started: [], watchesDeadline: false }));

const start = (
  { held: { lease }, fibers }: WorkSet,
  key: string,
  effect: Effect.Effect<Outcome | undefined, unknown, Services>,
): Effect.Effect<unknown, never, Services> =>
  FiberMap.run(
    fibers,
    key,
    Effect.matchCause(effect, {
      onSuccess: (outcome) => outcome && lease.post(outcome),
      onFailure: (cause) =>
        lease.post({ type: "stop", reason: "internal_error", error: messageOf(Cause.squash(cause)) }),
    }),
  );

/** It acts without waiting for a commit, so that not even an outage lets work run past the deadline. */
const cutAt = Effect.fnUntraced(function* (set: WorkSet, deadlineAt: number) {
  const { host, lease } = set.held;
  yield* host.clock.sleepUntil(deadlineAt);
  lease.stopping = true;
  lease.post({ type: "tick" });
  for (const key of set.started) if (key !== "grace") yield* FiberMap.remove(set.fibers, key);
});

/** Makes the Run's fibers match what its committed state calls for. */
export const follow = Effect.fnUntraced(function* (set: WorkSet, work: ReadonlyArray<Work>, wakeAt: number | null) {
  const { held, fibers, started: before } = set;
  const { lease, host } = held;
  const { deadlineAt } = held.ledger.run;
  const late = deadlineAt !== null && host.clock.now() >= deadlineAt;
  lease.stopping ||= late || held.actor.getSnapshot().context.ending !== null;
  const timer = wakeAt === null || wakeAt === deadlineAt ? undefined : { key: `wake/${wakeAt}`, wakeAt };
  set.started = (timer ? [...work, timer] : work).map(({ key }) => key);

  for (const key of before) {
    if (!set.started.includes(key) && FiberMap.hasUnsafe(fibers, key)) yield* FiberMap.remove(fibers, key);
  }
  for (const each of work) {
    // A write that is too late to start says so in a receipt; other work just stays undone.
    const mayStart = !late || each.type === "grace" || (each.type === "tool" && each.call.write);
    const performed = Effect.suspend(() => perform(held, each));
    if (mayStart && !before.includes(each.key)) yield* start(set, each.key, performed);
  }
  if (timer && !before.includes(timer.key)) {
    yield* start(set, timer.key, Effect.as(host.clock.sleepUntil(timer.wakeAt), { type: "tick" }));
  }
  if (deadlineAt !== null && !set.watchesDeadline) {
    set.watchesDeadline = true;
    yield* Effect.forkScoped(cutAt(set, deadlineAt));
  }
});
