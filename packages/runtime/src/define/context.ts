import type { Awaitable, ContextOf, DescribedSchema, InputContext, Json, JsonObject } from "@zhoutian/core";
import type { RunRow } from "@zhoutian/core/stored";
import * as Predicate from "effect/Predicate";
import { compileParser, type Parser } from "./validate.ts";

export interface BriefRequest<Context = unknown> {
  readonly context: ContextOf<Context>;
  readonly tenant: string;
  readonly user: string | null;
  /** When the Turn started, and the end user's time zone if a sender gave one. */
  readonly now: number;
  readonly timeZone: string | null;
  readonly signal: AbortSignal;
}

/** Writes what the model is told of the context. It is asked once for each Turn, and its text is kept with the Turn. */
export type Brief<Context = unknown> = (request: BriefRequest<Context>) => Awaitable<string | undefined>;

/** One schema that an agent's input must fit. `owner` is the agent, delegate or tool that declared it. */
export interface ContextCheck {
  readonly owner: string;
  readonly parse: Parser;
  readonly required: ReadonlyArray<string>;
}

interface Declaring {
  readonly name: string;
  readonly context?: DescribedSchema;
}

const requiredOf = (schema: DescribedSchema | undefined): ReadonlyArray<string> =>
  (schema?.jsonSchema.required as ReadonlyArray<string> | undefined) ?? [];

/** Input may have been checked by another schema than it is served under: before a deploy, or before a hand-over. */
export const missingField = (
  { spec }: Pick<RunRow, "spec">,
  ...readers: ReadonlyArray<Declaring>
): string | undefined => {
  for (const { context } of readers) {
    const missing = requiredOf(context).find((field) => spec.context?.[field] === undefined);
    if (missing !== undefined) return missing;
  }
};

const checkOf = (kind: string, { name, context }: Declaring): ContextCheck | [] =>
  context
    ? {
        owner: `${kind} "${name}"`,
        parse: compileParser(context, `The context of ${kind} "${name}"`),
        required: requiredOf(context),
      }
    : [];

export const contextChecksOf = (
  agents: ReadonlyArray<Declaring & { tools?: ReadonlyArray<Declaring> }>,
): ContextCheck[] => [
  ...agents.flatMap((agent) => checkOf("agent", agent)),
  ...agents.flatMap(({ tools = [] }) => tools.flatMap((tool) => checkOf("tool", tool))),
];

/** All input of a Run has one context. This is a copy, so that users' code cannot change it for what runs next. */
export const contextOf = ({ spec }: { readonly spec: Pick<RunRow["spec"], "context"> }): InputContext =>
  spec.context ? structuredClone(spec.context) : {};

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/** The same text for equal values, whatever the order of their keys. */
export const contextKey = (context: JsonObject | undefined): string | undefined =>
  context &&
  JSON.stringify(context, (_, value: Json) =>
    Predicate.isObject(value) ? Object.fromEntries(Object.entries(value).sort(byKey)) : value,
  );
