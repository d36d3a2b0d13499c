import type { Tool } from "@zhoutian/core";
import type { StoredCall } from "@zhoutian/core/stored";
import { callsOfReleasedRuns, messagesById } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { HeldRun } from "../../held.ts";
import { queryPersistently } from "../../query.ts";
import { areIdentical } from "./repeats.ts";

/** Whether the same call waits in the background already, in this Run or in one that has let the Conversation go. */
export const isPending = Effect.fnUntraced(function* (
  { host: { store }, state }: HeldRun,
  { background }: Tool,
  call: StoredCall,
  step: ReadonlyArray<StoredCall>,
) {
  const own = [...state.calls.values()].filter(({ row }) => row.background).map(({ part }) => part);
  if ([...own, ...(background ? step : [])].some((other) => areIdentical(other, call))) return true;
  // Releasing a Run clears `doubtless`. So while it is set, no released Run has a pending call, and the query is
  // skipped.
  if (state.doubtless) return false;
  return yield* queryPersistently(async () => {
    const rows = (await callsOfReleasedRuns(store, state.run.conversationId)).filter(({ name }) => name === call.name);
    if (rows.length === 0) return false;
    const asking = await messagesById(
      store,
      rows.map(({ messageId }) => messageId),
    );
    return rows.some(({ id, messageId }) =>
      asking
        .get(messageId)
        ?.body.parts.some((part) => part.type === "tool_call" && part.id === id && areIdentical(part, call)),
    );
  });
});
