import { defineTool, localTime, type Tool, type ToolContext, ToolError } from "@zhoutian/core";
import * as DateTime from "effect/DateTime";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { timeZoneOf } from "../../kernel/context/time.ts";
import { heldBehind } from "../held.ts";

function zoneOf(context: ToolContext): string {
  const { path, turn } = heldBehind(context).state;
  return timeZoneOf(path, turn) ?? "UTC";
}

const ISO = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?$/;

/** A time without an offset is the end user's, on that day, so it holds across a change of daylight saving. */
function momentOf(text: string, timeZone: string): number | undefined {
  const [, day, time, offset] = ISO.exec(text) ?? [];
  // `Date` would take 30 February for a day in March.
  if (!day || new Date(day).toJSON()?.slice(0, 10) !== day) return undefined;
  const zoned = DateTime.makeZoned(`${day}T${time}${offset ?? "Z"}`, { timeZone, adjustForTimeZone: !offset });
  return Option.getOrUndefined(zoned)?.epochMilliseconds;
}

/** Their changes are stored in the same Commit as their result, so a call without a result has changed nothing. */
const WITH_RESULT = {
  effect: "write",
  approval: false,
  consequence: "reversible",
  timeoutMs: 15_000,
  reconcile: () => ({ status: "not_done" as const }),
  classifyError: () => "failed" as const,
} as const;

const schedule = defineTool({
  ...WITH_RESULT,
  name: "schedule_event",
  description:
    "Have yourself woken in this conversation at a later time, to remind the user or to follow something up.",
  input: Schema.Struct({
    text: Schema.String.annotate({ description: "What you will be told then. Say what to do." }).check(
      Schema.isPattern(/\S/),
      Schema.isMaxLength(10_000),
    ),
    at: Schema.String.annotate({ description: "The user's local date and time, such as 2030-01-31T09:00" }),
  }),
  async execute({ text, at: written }, context) {
    const zone = zoneOf(context);
    const [at, now] = [momentOf(written, zone), heldBehind(context).host.clock.now()];
    if (at === undefined) throw new ToolError("Give the time as a date and a time of day, such as 2030-01-31T09:00.");
    if (at <= now) throw new ToolError(`That time has passed; it is ${localTime(now, zone)}.`);
    return { id: await context.events.schedule({ text, at }), at: localTime(at, zone) };
  },
});

/** An end user can ask the model for anything, so it may neither read nor cancel what an operator has scheduled. */
const ownEvents = async ({ events }: ToolContext) => (await events.list()).filter(({ byTool }) => byTool);

const list = defineTool({
  name: "list_events",
  description: "List the events that you have scheduled in this conversation, soonest first.",
  input: { type: "object", properties: {}, additionalProperties: false },
  effect: "read",
  execute: async (_, context) =>
    (await ownEvents(context)).map(({ id, text, at }) => ({ id, text, at: localTime(at, zoneOf(context)) })),
});

const cancel = defineTool({
  ...WITH_RESULT,
  name: "cancel_event",
  description: "Cancel an event that you have scheduled in this conversation.",
  input: Schema.Struct({ id: Schema.String }),
  async execute({ id }, context) {
    const isOwn = (await ownEvents(context)).some((event) => event.id === id);
    if (isOwn && (await context.events.cancel(id))) return "It is cancelled.";
    throw new ToolError(`No such event is scheduled; ${list.name} gives those that are.`);
  },
});

/** Lets an agent schedule, list and cancel events in its own Conversation. */
export const eventTools: ReadonlyArray<Tool> = [schedule, list, cancel];
