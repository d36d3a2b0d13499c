import { cancelDescendants, readInbox } from "@zhoutian/store";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Queue from "effect/Queue";
import { beginDeciding } from "../kernel/decide.ts";
import type { Input } from "../kernel/input.ts";
import type { RunState } from "../kernel/state.ts";
import { causeOfStop, logFailure } from "../work/causes.ts";
import { Host } from "../work/host.ts";
import { queryPersistently } from "../work/query.ts";
import { commitDecision } from "./commit.ts";
import { type Fibers, follow } from "./fibers.ts";
import type { Hold } from "./hold.ts";
import { isForOthers, leaveToOthers } from "./others.ts";
import { playAhead } from "./play-ahead.ts";
import { Recent } from "./recent.ts";
import { type Taken, takeUp } from "./take-up.ts";

/**
 * Decide, commit, act, for as long as this worker holds the Run. It returns when the Run ends, has only to wait, or
 * is lost to another worker. Its fiber then ends, and interrupts whatever was still under way.
 */
export const holdRun = Effect.fnUntraced(function* (hold: Hold) {
  const taken = yield* takeUp(hold);
  if (!taken || hold.lost) return;
  const fibers: Fibers = { host: yield* Host, hold, started: new Map(), watchesDeadline: false };
  let state = yield* advance(fibers, taken, taken.state, taken.inputs);
  while (state) {
    const inputs = yield* Queue.takeAll(hold.inputs);
    state = hold.lost ? undefined : yield* advance(fibers, taken, state, inputs);
  }
});

/** Decides, commits and starts Work. It gives the new state, or nothing once this worker no longer holds the Run. */
const advance = Effect.fnUntraced(function* (
  fibers: Fibers,
  { conversation }: Taken,
  before: RunState,
  inputs: ReadonlyArray<Input>,
) {
  const decision = yield* Effect.catchCause(decideAndCommit(fibers, before, inputs), (cause) =>
    fail(fibers, before, inputs, cause),
  );
  if (!decision) return undefined;
  const { state, commit } = decision;
  fibers.hold.state = state;
  if (state.run.status === "failed") yield* logFailure(state.run);
  if (commit?.handOver) (yield* Recent).keep(conversation, state, commit.handOver);
  if (state.run.workerId === null) return undefined;
  yield* follow(fibers, decision);
  return state;
});

function decideOn(fibers: Fibers, state: RunState, inputs: ReadonlyArray<Input>, now: number) {
  const { rules, newId, random, routeHealth } = fibers.host;
  const world = { now, newId, random, ailments: routeHealth.ailments };
  const deciding = beginDeciding(state, fibers.hold.complete(inputs), rules, world);
  return state.run.spec.workflow ? playAhead(fibers, deciding) : Effect.succeed(deciding.finish());
}

/** It gives nothing when the Run is no longer this worker's. */
const decideAndCommit = Effect.fnUntraced(function* (fibers: Fibers, state: RunState, first: ReadonlyArray<Input>) {
  const { host, hold } = fibers;
  const { store, clock, routeHealth } = host;
  for (let inputs = first; ; ) {
    if (yield* isForOthers(host, state, inputs, clock.now())) return yield* leaveToOthers(hold);
    const now = clock.now();
    const decision = yield* decideOn(fibers, state, inputs, now);
    if (decision.state.attempt?.probes) routeHealth.probing(decision.state.attempt.route, now);
    // Readers must not be shown more text than this decision stores.
    if (hold.response && hold.response.modelCallId !== decision.state.modelCall?.id) hold.response.closed = true;
    // Only the snapshot knew the Run's children, and they must not outlive it.
    if (decision.state.unreadable) yield* queryPersistently(() => cancelDescendants(store, state.run));

    const verdict = yield* commitDecision(fibers, decision);
    const wasBorn = hold.endBirth(Exit.succeed(verdict));
    if (verdict === "fenced" || (verdict === "outdated" && wasBorn)) return undefined;
    if (verdict === "committed") {
      const stored = decision.commit?.receipts ?? [];
      for (const each of inputs)
        if (each.type === "receipt") hold.answerReceipt(each.receipt, stored.includes(each.receipt));
      hold.recoveries = decision.state.run.recoveries;
      return decision;
    }
    // Mail has come meanwhile, so the kernel decides again from the same state, with that mail first.
    const inbox = yield* queryPersistently(() => readInbox(store, state.run.id));
    inputs = [{ type: "inbox", inbox }, ...inputs];
    // The line can change without mail, as when a waiting Run's deadline passes, so it is taken from this read.
    state = { ...state, line: inbox.line };
  }
});

/** A decision that cannot be made or stored fails its Run. If that fails too, the lease runs out. */
const fail = Effect.fnUntraced(function* <E>(
  fibers: Fibers,
  state: RunState,
  inputs: ReadonlyArray<Input>,
  cause: Cause.Cause<E>,
) {
  const { hold } = fibers;
  if (hold.birth || Cause.hasInterrupts(cause)) return yield* Effect.failCause(cause);
  hold.refuseReceipts();
  const error = yield* causeOfStop("A Run's decision failed", Cause.squash(cause), state.run.id);
  const fault = { type: "fault", error } as const;
  return yield* decideAndCommit(fibers, state, [fault, ...inputs.filter(({ type }) => type === "claimed")]);
});
