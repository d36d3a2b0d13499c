import { isGranted, type ZhoutianError } from "@zhoutian/core";
import type { Inbox } from "@zhoutian/core/stored";
import { announcedTools, announceTools, leaveRun } from "@zhoutian/store";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { LRUCache } from "lru-cache";
import type { Rules } from "../define/rules.ts";
import { Feed } from "../feed/feed.ts";
import type { Input } from "../kernel/input.ts";
import { knowsMail } from "../kernel/mail.ts";
import { agentOf, type RunState } from "../kernel/state.ts";
import { Host, type Hosting } from "../work/host.ts";
import { every, query, queryPersistently } from "../work/query.ts";
import { WritesInFlight } from "../work/writes-in-flight.ts";
import type { Hold } from "./hold.ts";

const PASS_OVER_MS = 60_000;
const ANNOUNCE_EVERY_MS = 60_000;
/** A tool that no worker has announced for this long is gone. */
const TOOL_GONE_MS = 5 * 60_000;

/** The Runs that this worker has found that it cannot go on with, and until when its polls pass over each. */
export class LeftToOthers extends Context.Service<LeftToOthers, LRUCache<string, number>>()(
  "@zhoutian/runtime/LeftToOthers",
) {
  static readonly layer: Layer.Layer<LeftToOthers> = Layer.sync(
    LeftToOthers,
    () => new LRUCache<string, number>({ max: 10_000 }),
  );
}

/** Keeps telling other workers which tools this one has, for as long as its scope lives. */
export const announce = Effect.gen(function* () {
  const { store, rules } = yield* Host;
  const tools = [...rules.agents].flatMap(([name, agent]) =>
    [...agent.tools.keys()].map((tool) => [name, tool] as const),
  );
  const once = () => announceTools(store, tools);
  // The first comes before any claim. If the database takes no writes now, the worker starts all the same.
  yield* Effect.catch(query(once), () => Effect.forkScoped(Effect.ignore(queryPersistently(once))));
  yield* Effect.forkScoped(every(ANNOUNCE_EVERY_MS, queryPersistently(once)));
});

/** The tools that a Run has open calls of, or that its model has just asked for under a grant, and this worker lacks. */
function toolsLacked(state: RunState, inputs: ReadonlyArray<Input>, rules: Rules): string[] {
  const tools = agentOf(state, rules)?.tools;
  const lacked: string[] = [];
  for (const { row } of state.calls.values()) if (tools?.has(row.name) === false) lacked.push(row.name);
  for (const input of inputs) {
    if (input.type !== "response" || !("calls" in input.response)) continue;
    for (const { part } of input.response.calls) {
      if (tools?.has(part.name) === false && isGranted(state.run.spec.grants, `tool:${part.name}`))
        lacked.push(part.name);
    }
  }
  return lacked;
}

const NO = Effect.succeed(false);

/**
 * Mail from a later version is left for a worker that knows it, and a call for a worker that has its tool. But any
 * worker ends a Run that is due to stop.
 */
export function isForOthers(
  { store, rules }: Hosting,
  state: RunState,
  inputs: ReadonlyArray<Input>,
  now: number,
): Effect.Effect<boolean, ZhoutianError> {
  let mail: Inbox["mail"] = [];
  for (const input of inputs) if (input.type === "inbox") mail = mail.concat(input.inbox.mail);
  const stops = state.stopping || now >= (state.run.stopAt ?? Infinity);
  if (stops || mail.some(({ signal }) => signal.type === "cancel")) return NO;
  if (!mail.every(knowsMail)) return Effect.succeed(true);
  if (state.recording) return Effect.succeed(!state.recording.agent);
  const lacked = toolsLacked(state, inputs, rules);
  if (lacked.length === 0) return NO;
  const agent = agentOf(state, rules)?.name ?? state.run.agent;
  return queryPersistently(async () =>
    (await announcedTools(store, agent, TOOL_GONE_MS)).some((tool) => lacked.includes(tool)),
  );
}

/** Gives the Run up undecided. Its writes finish first, so that the next worker finds their receipts. */
export const leaveToOthers = Effect.fnUntraced(function* (hold: Hold) {
  const { store, clock } = yield* Host;
  const { claimed } = hold;
  hold.refuseReceipts();
  yield* (yield* WritesInFlight).finished(claimed.id);
  (yield* LeftToOthers).set(claimed.id, clock.now() + PASS_OVER_MS);
  yield* queryPersistently(() => leaveRun(store, claimed));
  (yield* Feed).wakeWorkers();
  return undefined;
});
