import {
  Attribution,
  Conflict,
  InvalidInput,
  LimitExceeded,
  type ScheduledEvent,
  ScheduledEventQuery,
  type SendRequest,
  textOf,
} from "@zhoutian/core";
import { countScheduled, listScheduled, lockConversation, lockLiveRuns, sendMail, transaction } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { MAX_SCHEDULED, TOO_MANY_SCHEDULED } from "../../define/assigning.ts";
import { decodeInput } from "../../define/decode.ts";
import { isScheduled } from "../../kernel/scheduled.ts";
import { query } from "../../work/query.ts";
import { type Caller, findRun, operatorsOnly } from "../caller.ts";

/** The checks of a send that names `kind: "event"` or `at`. */
export const checkEvent = Effect.fnUntraced(function* (caller: Caller, { kind, at, edit, ifBusy }: SendRequest) {
  yield* operatorsOnly(caller, "send an event");
  const refuse = (field: string, message: string) => new InvalidInput({ field, message });
  if (kind !== "event") return yield* refuse("at", 'Only an event can be sent for a time; add kind: "event".');
  if (edit) return yield* refuse("edit", "An event cannot replace a Message; leave edit out.");
  if (at !== undefined && (ifBusy ?? "queue") !== "queue") {
    return yield* refuse("ifBusy", "An event with a time takes its place in line then; leave ifBusy out.");
  }
});

export async function requireRoomToSchedule({ host }: Caller, conversationId: string): Promise<void> {
  if ((await countScheduled(host.store, conversationId)) < MAX_SCHEDULED) return;
  throw new LimitExceeded({ limit: "queue", message: TOO_MANY_SCHEDULED });
}

export const findScheduled = Effect.fnUntraced(function* (caller: Caller, input: ScheduledEventQuery = {}) {
  const filter = yield* decodeInput(ScheduledEventQuery, input, "query");
  yield* operatorsOnly(caller, "list scheduled events");
  const found = yield* query(() => listScheduled(caller.host.store, caller.owner, filter));
  return found.map(
    ({ run: { id, conversationId, tenant, userId: user, agent, detail, createdAt }, message }): ScheduledEvent => ({
      id,
      messageId: message.id,
      conversationId,
      tenant,
      user,
      agent,
      // Guards see an event only at its time, and an operator must know before then which one to cancel.
      text: message.body.unchecked?.text ?? textOf(message.body.parts),
      at: detail.dueAt ?? createdAt,
      createdAt,
    }),
  );
});

/** Unlike `cancel`, it fails with a Conflict once the event is taken, and does not stop the Run that answers it. */
export const cancelScheduled = Effect.fnUntraced(function* (caller: Caller, id: string, request: Attribution = {}) {
  const { by = null } = yield* decodeInput(Attribution, request, "request");
  const { conversationId } = yield* findRun(caller, id);
  yield* operatorsOnly(caller, "cancel a scheduled event");
  yield* query(() =>
    transaction(caller.host.store, async (store) => {
      await lockConversation(store, conversationId);
      const run = (await lockLiveRuns(store, conversationId)).find((each) => each.id === id);
      if (run && isScheduled(run)) return sendMail(store, [id], { type: "cancel", reason: "user_cancelled", by });
      const message = `Run ${id} is no event that waits for its time: it has been taken or cancelled.`;
      throw new Conflict({ code: "not_waiting", message });
    }),
  );
  caller.feed.wakeWorkers();
});
