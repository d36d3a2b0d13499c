import type { ZhoutianError } from "@zhoutian/core";
import { deleteFiles } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { contextOf } from "../../define/context.ts";
import type { InputGuard } from "../../define/guards.ts";
import { isSilenced } from "../../kernel/calls/effects.ts";
import type { Input } from "../../kernel/input.ts";
import { loadFiles, sizeOf } from "../files.ts";
import type { HeldRun } from "../held.ts";
import { queryPersistently } from "../query.ts";
import { titleFrom } from "../title.ts";
import { check } from "./check.ts";

/** Input that outlasts a hand-over must still pass the guards of the agent that it was sent to. */
function guardsFor({ host, agent }: HeldRun, sentTo = agent.name): ReadonlyArray<InputGuard> {
  const own = agent.definition.guards?.input ?? [];
  if (sentTo === agent.name) return own;
  const absent: InputGuard = () => {
    throw new Error(`This worker lacks the agent "${sentTo}", whose guards must check the input; give it that agent.`);
  };
  const first = host.rules.agents.get(sentTo);
  return [...new Set([...(first ? (first.definition.guards?.input ?? []) : [absent]), ...own])];
}

/**
 * A refusal deletes the files before it is committed. If a crash or a cancel comes between, the next check finds them
 * missing and refuses again.
 */
const filesErased: InputGuard = () => ({ refuse: "A guard refused this input and its files." });

export function checkInput(held: HeldRun, messageId: string): Effect.Effect<Input, ZhoutianError> {
  const { host, state } = held;
  const { run } = state;
  const { body, role } = state.path.find(({ id }) => id === messageId) ?? {};
  if (!body?.unchecked) return Effect.die(`Run ${run.id} has no unchecked input ${messageId}`);
  const { text, files: stored, agent: sentTo } = body.unchecked;
  // Input that a cancel left on the path may have come with another context than this Run's.
  const context = contextOf(run.kind === "child" ? run : { spec: { ...run.spec, context: body.context } });

  const checking = Effect.gen(function* () {
    const loaded = yield* queryPersistently(() => loadFiles(host.store, stored));
    const files = stored.map(({ id, type, mediaType, name, size }) => {
      return { id, type, mediaType, name, size, data: loaded.get(id) ?? "" };
    });
    const guards = stored.some(({ id }) => loaded.get(id) === undefined) ? [filesErased] : guardsFor(held, sentTo);
    const more = { files, context, kind: role === "event" ? "event" : "message" } as const;
    const checked = yield* check(
      held,
      { on: "input", guards, more, messageId, postponesAsking: isSilenced({ state, run }) },
      text,
    );
    if (checked.refused && !checked.refused.cause && stored.length > 0) {
      yield* queryPersistently(() => deleteFiles(host.store, [...loaded.keys()]));
    }
    return { type: "guarded", messageId, checked, title: titleFrom(checked.text) } as const;
  });
  return host.fileRooms.models({ tenant: run.tenant, user: run.userId }, sizeOf(stored), checking);
}
