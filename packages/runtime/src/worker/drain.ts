import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Option from "effect/Option";
import { Host } from "../host/host.ts";
import { Writes } from "./writes.ts";

/** How long a closing worker waits for a database that does not answer. Its leases then simply run out. */
const PATIENCE_MS = 5000;

/** Waits for the writes in flight, each as long as its timeout allows, and then for every Run to be handed on. */
export const drain = Effect.fnUntraced(function* (runs: FiberSet.FiberSet) {
  const { catalog } = yield* Host;
  const { quiet } = yield* Writes;
  const timeouts = [...catalog.values()].flatMap(({ tools }) => [...tools.values()].map(({ tool }) => tool.timeoutMs));
  // A commit that was in flight may start one more write.
  do {
    if (Option.isNone(yield* Effect.timeoutOption(quiet.await, Math.max(0, ...timeouts) + PATIENCE_MS))) return;
    yield* Effect.timeoutOption(FiberSet.awaitEmpty(runs), PATIENCE_MS);
  } while (!quiet.isOpen());
});
