import { RuntimeClosed, type ZhoutianError } from "@zhoutian/core";
import { SNAPSHOT_FORMAT } from "@zhoutian/machines";
import { poll, type RunRow, readMail, renewLeases, SUSPECT_RECOVERIES, type Verdict } from "@zhoutian/store";
import * as Cause from "effect/Cause";
import * as Context from "effect/Context";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import * as FiberSet from "effect/FiberSet";
import * as Layer from "effect/Layer";
import * as Semaphore from "effect/Semaphore";
import { Feed } from "../feed/feed.ts";
import { Host } from "../host/host.ts";
import type { WorkerOptions } from "../host/options.ts";
import { every, query } from "../host/query.ts";
import { type Beginning, Lease } from "../run/lease.ts";
import { holdRun } from "../run/loop.ts";
import { Committer } from "./committer.ts";
import { drain } from "./drain.ts";
import { upkeep } from "./upkeep.ts";
import type { Writes } from "./writes.ts";

const MAX_CLAIMS_PER_POLL = 100;

export interface Working {
  /** How many Runs it holds. */
  held(): number;
  /** Stores a new Conversation's first Run and starts it here, or gives nothing if that would jump a queue. */
  adopt(run: RunRow, beginning: Beginning): Effect.Effect<Verdict, ZhoutianError> | undefined;
}

const work = Effect.fnUntraced(function* ({ leaseMs, concurrency, only }: Required<WorkerOptions>) {
  const host = yield* Host;
  const feed = yield* Feed;
  const committer = yield* Committer;
  const { store, clock } = host;
  const fibers = yield* FiberSet.make();
  const fork = yield* FiberSet.runtime(fibers)<Host | Feed | Committer | Writes>();
  const leases = new Map<string, Lease>();
  const polling = yield* Semaphore.make(1);
  let closing = false;
  /** The last poll took all that it had room for, so others may be waiting. */
  let backlog = false;
  let lastTenant = "";

  function hold(lease: Lease): void {
    const { id } = lease.claimed;
    leases.get(id)?.post({ type: "fenced" });
    leases.set(id, lease);
    committer.expect(leases.size);
    lease.draining = closing;
    fork(holdRun(lease)).addObserver((exit) => {
      lease.refuseReceipts();
      if (leases.get(id) === lease) leases.delete(id);
      if (!leases.has(id)) feed.released(id);
      if (backlog) feed.work.openUnsafe();
      if (Exit.isSuccess(exit)) return;
      const closed = Cause.hasInterrupts(exit.cause);
      const failure = closed
        ? Exit.fail(new RuntimeClosed({ message: "The runtime closed during the send; send it again." }))
        : Exit.failCause(exit.cause);
      if (lease.endBirth(failure) || closed) return;
      fork(Effect.annotateLogs(Effect.logError("A Run is left to its next worker", exit.cause), { runId: id }));
    });
  }

  const renew = Effect.gen(function* () {
    const held = [...leases.values()].filter((lease) => !lease.birth);
    if (held.length === 0) return;
    const askedAt = clock.monotonic();
    const kept = yield* query(() =>
      renewLeases(
        store,
        held.map((lease) => lease.claimed),
        leaseMs,
      ),
    );
    for (const lease of held) {
      if (kept.has(lease.claimed.id)) lease.confirmedAt = Math.max(lease.confirmedAt, askedAt);
      else lease.post({ type: "fenced" });
    }
  });

  /** Gives the time of the next poll. */
  const claim = Effect.gen(function* () {
    const mine = [...leases.values()];
    const checkedAt = clock.now();
    // After a freeze or an outage, a worker must not take over its own Runs.
    if (mine.some((lease) => clock.monotonic() - lease.confirmedAt > leaseMs * 0.75)) yield* renew;
    const room = Math.max(0, Math.min(concurrency - leases.size, MAX_CLAIMS_PER_POLL));
    const request = {
      workerId: host.id,
      agents: [...host.catalog.keys()],
      format: SNAPSHOT_FORMAT,
      room: closing ? 0 : room,
      leaseMs,
      lastTenant,
      conversationIds: only.conversationIds?.(),
      providers: only.providers,
    };
    const askedAt = clock.monotonic();
    const polled = yield* query(() =>
      poll(store, {
        ...request,
        checkedAt,
        takesSuspect: !mine.some((lease) => lease.recoveries >= SUSPECT_RECOVERIES),
      }),
    );
    clock.sync(askedAt, polled.now);
    lastTenant = polled.lastTenant;
    backlog = polled.claimed.length >= room;

    for (const run of polled.claimed) hold(new Lease(run, askedAt));
    for (const runId of polled.signalled) {
      const lease = leases.get(runId);
      // A read that fails is made again after the next poll.
      if (lease)
        fork(
          Effect.ignore(
            Effect.map(
              query(() => readMail(store, runId)),
              (mail) => lease.post({ type: "mail", mail }),
            ),
          ),
        );
    }
    const more = backlog && polled.claimed.length > 0 && leases.size < concurrency;
    return more ? polled.now : (polled.nextWakeAt ?? Infinity);
  });

  let outage = false;
  const round = Effect.gen(function* () {
    feed.work.closeUnsafe();
    const exit = yield* Effect.exit(polling.withPermit(claim));
    if (Exit.isFailure(exit) !== outage) {
      yield* Exit.isFailure(exit)
        ? Effect.logWarning("The worker cannot poll, and keeps trying", exit.cause)
        : Effect.logInfo("The worker polls again");
    }
    outage = Exit.isFailure(exit);
    const waitMs = Math.min(host.settings.pollMs, Exit.isSuccess(exit) ? exit.value - clock.now() + 1 : Infinity);
    yield* outage ? Effect.sleep(waitMs) : Effect.timeoutOption(feed.work.await, Math.max(0, waitMs));
  });

  yield* Effect.forkScoped(every(leaseMs / 3, renew));
  yield* upkeep;
  const poller = yield* Effect.forkScoped(Effect.forever(round));
  yield* Effect.addFinalizer(() =>
    Effect.gen(function* () {
      closing = true;
      for (const lease of leases.values()) lease.drain();
      // A poll in flight may yet claim Runs, which must be handed on too.
      yield* Effect.timeoutOption(polling.take(1), 2000);
      yield* Fiber.interrupt(poller);
      yield* drain(fibers);
    }),
  );

  return {
    held: () => leases.size,
    adopt(run, beginning) {
      if (closing || backlog || leases.size >= concurrency) return undefined;
      const stored = Deferred.makeUnsafe<Verdict, ZhoutianError>();
      const leased = { ...run, admitted: true, epoch: 1, workerId: host.id, wakeAt: clock.now() + leaseMs };
      hold(new Lease(leased, clock.monotonic(), { ...beginning, stored }));
      return Deferred.await(stored);
    },
  } satisfies Working;
});

/** Claims Runs, keeps their leases, and hands them on when it closes. It shares nothing with other workers but rows. */
export class Worker extends Context.Service<Worker, Working>()("@zhoutian/runtime/Worker") {
  static readonly layer: Layer.Layer<Worker, never, Host | Feed | Committer | Writes> = Layer.effect(
    Worker,
    Effect.flatMap(Host, ({ settings }) =>
      settings.worker ? work(settings.worker) : Effect.succeed<Working>({ held: () => 0, adopt: () => undefined }),
    ),
  );
}
