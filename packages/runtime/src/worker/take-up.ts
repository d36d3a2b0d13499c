import type { ConversationRow, RunRow } from "@zhoutian/core/stored";
import { MAX_RECOVERIES } from "@zhoutian/machines";
import { openRun, providersOf, readPath, workersLostWithout } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { Input } from "../kernel/input.ts";
import { type RunState, stateOf } from "../kernel/state.ts";
import { Host } from "../work/host.ts";
import { query, queryPersistently } from "../work/query.ts";
import type { Hold } from "./hold.ts";
import { leaveToOthers } from "./others.ts";
import { Recent, wholePath } from "./recent.ts";
import { readRecording } from "./replays.ts";

export interface Taken {
  readonly state: RunState;
  /** What the first decision is made on. */
  readonly inputs: ReadonlyArray<Input>;
  readonly conversation: ConversationRow | null;
}

function marksOf({ kind }: RunRow, conversation: ConversationRow | null) {
  const { assignedAgent = null, withPerson = false } = (kind === "root" && conversation) || {};
  return { hidesWrites: conversation?.hidesWrites ?? false, assignedAgent, withPerson };
}

/** Gathers the records of a Run that was claimed or born here. It gives nothing if the Run is not this worker's. */
export const takeUp = Effect.fnUntraced(function* (hold: Hold) {
  const host = yield* Host;
  const { store, settings, clock } = host;
  const recent = yield* Recent;
  const { claimed: run, birth } = hold;
  const { headId } = run;
  const known = run.kind === "child" || run.kind === "background" ? [] : recent.known(run.conversationId, headId);
  const knownId = known.at(-1)?.id ?? null;

  if (birth?.entry.entry) {
    const { conversation } = birth.entry.entry;
    const rest = headId === null || headId === knownId ? [] : yield* query(() => readPath(store, headId, knownId));
    const inbox = { mail: [], queued: birth.entry.messages, line: [] };
    const state = stateOf(run, { inbox, path: wholePath(known, rest, headId) });
    const marks = { doubtless: recent.isDoubtless(conversation), ...marksOf(run, conversation) };
    return { state: { ...state, ...marks }, inputs: [], conversation } as Taken;
  }

  const providers = settings.worker?.only.providers;
  if (providers && clock.now() < (run.stopAt ?? Infinity)) {
    const used = yield* queryPersistently(() => providersOf(store, run.rootId));
    if (used.some((provider) => !providers.includes(provider))) return yield* leaveToOthers(hold);
  }
  const records = yield* queryPersistently(() => openRun(store, run.id, knownId));
  // The Run was taken over between the claim and this read, so the records no longer go with the claimed snapshot.
  if (records.epoch !== run.epoch) return undefined;
  const recording = run.spec.replay ? yield* readRecording(host, run, run.spec.replay) : null;
  if (recording === undefined) return undefined;
  const { inbox, conversation } = records;
  const state = stateOf(run, { ...records, path: wholePath(known, records.path, headId) });
  // Workers that die without this Run show that something else kills them, so each excuses one of its takeovers.
  const excused = run.recoveries > MAX_RECOVERIES ? yield* queryPersistently(() => workersLostWithout(store, run)) : 0;
  const claimed = { type: "claimed", recoveries: Math.max(0, run.recoveries - excused) } as const;
  const inputs = [{ type: "inbox", inbox } as const, claimed];
  return { state: { ...state, recording, ...marksOf(run, conversation) }, inputs, conversation } as Taken;
});
