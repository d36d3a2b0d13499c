import { AssignRequest, Moment, type ToolContext, ToolError, textOf } from "@zhoutian/core";
import type { CallEffects, MessageRow, Observation } from "@zhoutian/core/stored";
import { listScheduled, newestInputs } from "@zhoutian/store";
import * as Arrays from "effect/Array";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import {
  assignmentProblem,
  BY_AGENT,
  MAX_OWN_EVENTS,
  MAX_SCHEDULED,
  TOO_MANY_OWN_EVENTS,
  TOO_MANY_SCHEDULED,
} from "../../define/assigning.ts";
import { decodeInput } from "../../define/decode.ts";
import type { OpenCall } from "../../kernel/state.ts";
import type { HeldRun } from "../held.ts";

/** What a tool has asked for so far. Nothing is stored before its result is. */
export interface Asked {
  effects?: CallEffects;
}

export const withEffects = (result: Observation, { effects }: Asked): Observation =>
  effects ? { ...result, effects } : result;

const NewEvent = Schema.Struct({
  text: Schema.String.check(Schema.isPattern(/\S/, { expected: "text that is not blank" }), Schema.isMaxLength(10_000)),
  at: Schema.optionalKey(Moment),
});

/** A write may have acted before it asks, so only a read's refusal says that nothing has changed. */
const refusal = ({ row }: OpenCall, message: string): ToolError =>
  new ToolError(message, { partial: row.effect === "write" });

function decoded<A>(open: OpenCall, schema: Schema.Codec<A, unknown>, value: unknown): A {
  const result = Effect.runSync(Effect.result(decodeInput(schema, value, "request")));
  return Result.getOrThrowWith(result, ({ message }) => refusal(open, message));
}

function requireRoot({ state }: HeldRun, open: OpenCall): void {
  if (state.run.kind !== "root") throw refusal(open, "A delegate cannot do this; leave it to the coordinator.");
  if (state.run.spec.workflow) throw refusal(open, "A workflow has no chat; to wait for a time, use step.sleep.");
}

export function assignFrom(held: HeldRun, open: OpenCall, asked: Asked, to: object): void {
  requireRoot(held, open);
  const assign = decoded(open, AssignRequest, { ...to, by: `tool:${open.row.name}` });
  const problem = assignmentProblem(held.host.settings.agents, assign);
  if (problem) throw refusal(open, problem);
  asked.effects = { ...asked.effects, assign };
}

const isByTool = ({ body }: Pick<MessageRow, "body">): boolean => body.by?.startsWith(BY_AGENT) === true;

export function eventsFrom(held: HeldRun, open: OpenCall, asked: Asked): ToolContext["events"] {
  const { host, state } = held;
  const { conversationId } = state.run;
  async function stored() {
    requireRoot(held, open);
    const found = await listScheduled(host.store, {}, { conversationId, limit: 1000 });
    return found.map(({ run, message }) => ({
      id: run.id,
      text: textOf(message.body.parts),
      at: run.detail.dueAt ?? 0,
      byTool: isByTool(message),
    }));
  }
  const withAsked = (events: Awaited<ReturnType<typeof stored>>) =>
    [...events, ...(asked.effects?.schedule ?? []).map((event) => ({ ...event, byTool: true }))]
      .filter(({ id }) => !asked.effects?.cancel?.includes(id))
      .sort((a, b) => a.at - b.at);
  return {
    list: async () => withAsked(await stored()),
    async schedule(event) {
      const { text, at = host.clock.now() } = decoded(open, NewEvent, event);
      if (withAsked(await stored()).length >= MAX_SCHEDULED) throw refusal(open, TOO_MANY_SCHEDULED);
      const newest = await newestInputs(host.store, conversationId, MAX_OWN_EVENTS);
      const own = Arrays.takeWhile(newest, isByTool).length;
      if (own + (asked.effects?.schedule?.length ?? 0) >= MAX_OWN_EVENTS) throw refusal(open, TOO_MANY_OWN_EVENTS);
      const id = host.newId("run");
      asked.effects = { ...asked.effects, schedule: [...(asked.effects?.schedule ?? []), { id, text, at }] };
      return id;
    },
    async cancel(id) {
      if (!withAsked(await stored()).some((event) => event.id === id)) return false;
      const { schedule = [], cancel = [] } = asked.effects ?? {};
      const others = schedule.filter((event) => event.id !== id);
      const isStored = others.length === schedule.length;
      asked.effects = { ...asked.effects, schedule: others, cancel: isStored ? [...cancel, id] : cancel };
      return true;
    },
  };
}
