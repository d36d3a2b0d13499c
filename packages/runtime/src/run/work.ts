import { messageOf } from "@zhoutian/core";
import type { Work } from "@zhoutian/machines";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as FiberMap from "effect/FiberMap";
import type * as Scope from "effect/Scope";
import { NO_RECALL, recallFor } from "../context/recall.ts";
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
    if (work.type === "recall" && turn) return recallFor(recallOf(held) ?? NO_RECALL, run, turn, path);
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

export interface WorkSet {
  /** Makes the Run's fibers match what its committed state calls for. */
  follow(work: ReadonlyArray<Work>, wakeAt: number | null): Effect.Effect<void, never, Services>;
}

/** The fibers of one held Run. They live in its scope, and each one's result is the Run's next outcome. */
export const makeWorkSet = Effect.fnUntraced(function* (held: HeldRun): Effect.fn.Return<WorkSet, never, Scope.Scope> {
  const { lease, host } = held;
  const scope = yield* Effect.scope;
  const fibers = yield* FiberMap.make<string>();
  // Kept after a fiber ends, until its outcome is committed: nothing may start twice.
  let started = new Set<string>();
  let watchesDeadline = false;

  const start = (key: string, effect: Effect.Effect<Outcome | undefined, unknown, Services>) =>
    FiberMap.run(
      fibers,
      key,
      Effect.matchCause(effect, {
        onSuccess: (outcome) => outcome && lease.post(outcome),
        onFailure: (cause) =>
          lease.post({ type: "stop", reason: "internal_error", error: messageOf(Cause.squash(cause)) }),
      }),
    );

  // It acts without waiting for a commit, so that not even an outage lets work run past the deadline.
  const cutAt = (deadlineAt: number) =>
    Effect.gen(function* () {
      yield* host.clock.sleepUntil(deadlineAt);
      lease.stopping = true;
      lease.post({ type: "tick" });
      for (const key of started) if (key !== "grace") yield* FiberMap.remove(fibers, key);
    });

  return {
    follow: Effect.fnUntraced(function* (work, wakeAt) {
      const { deadlineAt } = held.ledger.run;
      const late = host.clock.now() >= (deadlineAt ?? Infinity);
      lease.stopping ||= late || held.actor.getSnapshot().context.ending !== null;
      const timer = wakeAt === null || wakeAt === deadlineAt ? [] : [`wake/${wakeAt}`];
      const before = started;
      started = new Set([...work.map(({ key }) => key), ...timer]);

      for (const key of before) if (!started.has(key)) yield* FiberMap.remove(fibers, key);
      for (const each of work) {
        // A write that is too late to start says so in a receipt; other work just stays undone.
        const mayStart = !late || each.type === "grace" || (each.type === "tool" && each.call.write);
        if (!before.has(each.key) && mayStart)
          yield* start(
            each.key,
            Effect.suspend(() => perform(held, each)),
          );
      }
      if (timer[0] && wakeAt !== null && !before.has(timer[0])) {
        yield* start(timer[0], Effect.as(host.clock.sleepUntil(wakeAt), { type: "tick" }));
      }
      if (deadlineAt !== null && !watchesDeadline) {
        watchesDeadline = true;
        yield* Effect.forkIn(cutAt(deadlineAt), scope);
      }
    }),
  };
});
