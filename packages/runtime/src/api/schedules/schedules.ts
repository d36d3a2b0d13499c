import {
  Forbidden,
  InvalidInput,
  notFound,
  type Schedule,
  ScheduleName,
  ScheduleQuery,
  ScheduleRequest,
  ScheduleScope,
} from "@zhoutian/core";
import type { Commit, RunRow, ScheduleRow } from "@zhoutian/core/stored";
import { deleteSchedules, findSchedule, listSchedules, saveSchedule } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { firstTick, tickAfter } from "../../define/cron.ts";
import { decodeInput } from "../../define/decode.ts";
import { checked, query } from "../../work/query.ts";
import { type Caller, operatorsOnly } from "../caller.ts";
import { findConversation } from "../conversations/conversations.ts";
import { send } from "../input/send.ts";

export function scheduleView(row: ScheduleRow): Schedule {
  const { id, name, tenant, cron, timeZone, send, paused, nextAt, lastRunId, skipped, ticks, changedBy, createdAt } =
    row;
  return { id, name, tenant, cron, timeZone, send, paused, nextAt, lastRunId, skipped, ticks, changedBy, createdAt };
}

const keyOf = Effect.fnUntraced(function* (caller: Caller, given: string, input: ScheduleScope) {
  const name = yield* decodeInput(ScheduleName, given, "name");
  const { tenant = caller.owner.tenant ?? "default", by = null } = yield* decodeInput(ScheduleScope, input, "request");
  yield* operatorsOnly(caller, "use schedules");
  if (tenant === (caller.owner.tenant ?? tenant)) return { name, tenant, by };
  return yield* new Forbidden({ message: "You may not use another tenant's schedules." });
});

type Key = Pick<ScheduleRow, "tenant" | "name">;

const missing = ({ name, tenant }: Key) =>
  notFound("schedule", `${JSON.stringify(name)} of tenant ${JSON.stringify(tenant)}`);

/** A tick may change the row meanwhile, and then the change is worked out again. */
const change = (caller: Caller, { tenant, name }: Key, next: (stored: ScheduleRow | undefined) => ScheduleRow) =>
  query(async () => {
    const { store } = caller.host;
    for (;;) {
      const row = next(await findSchedule(store, tenant, name));
      if (!(await saveSchedule(store, row))) continue;
      caller.feed.wakeWorkers();
      return scheduleView(row);
    }
  });

/** Plans the send and stores nothing, so that its faults are heard of now and not at eight tomorrow. Gives its Run. */
const rehearse = Effect.fnUntraced(function* (caller: Caller, request: ScheduleRequest["send"]) {
  let planned: Commit | null | undefined;
  const rehearsal = send(
    caller,
    { ...request, ifBusy: "queue" },
    {
      single: true,
      amend({ commit, result }) {
        planned = commit;
        return { commit: null, result };
      },
    },
  );
  yield* Effect.catchTag(rehearsal, "InvalidInput", ({ field, message }) =>
    Effect.fail(new InvalidInput({ field: `send.${field}`, message })),
  );
  return planned?.newRuns[0] as RunRow;
});

export const putSchedule = Effect.fnUntraced(function* (caller: Caller, given: string, input: ScheduleRequest) {
  const name = yield* decodeInput(ScheduleName, given, "name");
  const { cron, send: asked, by = null, ...request } = yield* decodeInput(ScheduleRequest, input, "request");
  const { clock, newId } = caller.host;
  const zone = request.timeZone ?? asked.timeZone;
  const timing = { cron, timeZone: zone ?? "UTC" };
  const now = clock.now();
  const first = yield* checked(() => firstTick(timing, now));
  // This comes before the operator check, so that someone else's Conversation gives NotFound and not Forbidden.
  if (asked.conversationId) yield* findConversation(caller, asked.conversationId);
  yield* operatorsOnly(caller, "use schedules");
  const { tenant, agent, userId } = yield* rehearse(caller, asked);
  const context = asked.context ?? caller.context;
  // A Conversation that exists keeps its end user's time zone.
  const timeZone = asked.timeZone ?? (asked.conversationId || asked.thread ? undefined : zone);
  const stored = { ...asked, ...(context && { context }), ...(timeZone && { timeZone }) };
  const what = { ...timing, send: stored, agent, userId, conversationId: asked.conversationId ?? null, changedBy: by };

  return yield* change(caller, { tenant, name }, (before) => {
    if (!before) {
      const history = { version: 0, lastRunId: null, skipped: 0, ticks: [], createdAt: now };
      return { id: newId("sched"), tenant, name, paused: false, nextAt: first, dueAt: first, ...history, ...what };
    }
    // A program puts its schedules at every start, which must neither lose a missed tick nor lift a pause.
    const keeps = before.paused || (before.cron === cron && before.timeZone === timing.timeZone);
    return { ...before, ...what, nextAt: keeps ? before.nextAt : first };
  });
});

export const pauseSchedule = Effect.fnUntraced(function* (
  caller: Caller,
  paused: boolean,
  name: string,
  request: ScheduleScope = {},
) {
  const key = yield* keyOf(caller, name, request);
  return yield* change(caller, key, (before) => {
    if (!before) throw missing(key);
    if (before.paused === paused) return before;
    return { ...before, paused, nextAt: paused ? null : tickAfter(before, caller.host.clock.now()), changedBy: key.by };
  });
});

export const showSchedule = Effect.fnUntraced(function* (caller: Caller, name: string, request: ScheduleScope = {}) {
  const key = yield* keyOf(caller, name, request);
  const row = yield* query(() => findSchedule(caller.host.store, key.tenant, key.name));
  return row ? scheduleView(row) : yield* missing(key);
});

export const findSchedules = Effect.fnUntraced(function* (caller: Caller, input: ScheduleQuery = {}) {
  const filter = yield* decodeInput(ScheduleQuery, input, "query");
  yield* operatorsOnly(caller, "use schedules");
  return (yield* query(() => listSchedules(caller.host.store, caller.owner, filter))).map(scheduleView);
});

export const removeSchedule = Effect.fnUntraced(function* (caller: Caller, name: string, request: ScheduleScope = {}) {
  const key = yield* keyOf(caller, name, request);
  const removed = yield* query(() => deleteSchedules(caller.host.store, { tenant: key.tenant }, key.name));
  if (removed === 0) return yield* missing(key);
});
