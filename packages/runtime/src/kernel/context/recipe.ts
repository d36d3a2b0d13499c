// A request is never stored. What went into it is noted, and the code that assembled it assembles it again.
import type {
  Definition,
  MessageRow,
  ModelCallRow,
  Omission,
  PlannedRequest,
  Recipe,
  RunRow,
  TurnRow,
} from "@zhoutian/core/stored";
import { digestOf } from "../../define/digest.ts";
import { playsChild } from "../../define/rules.ts";
import { offerOf } from "../../define/tools.ts";
import { type Compaction, planCompaction } from "./compaction.ts";
import { Prompt, type PromptBasis } from "./prompt.ts";
import { viewerOf } from "./shown.ts";
import type { TurnRecall } from "./turn-recall.ts";

/** Enough to tell which layer has changed. The request's own digest is the proof. */
export const markOf = (memory: string | undefined): string | undefined => memory && digestOf(memory).slice(0, 8);

export const stepRequest = (
  { basis, system, messages, historyEnd }: Prompt,
  maxOutputTokens: number,
): PlannedRequest => ({
  tools: basis.offer.specs,
  system,
  messages: messages.slice(),
  cacheAfter: [historyEnd, messages.length - 1].filter((index) => index >= 0),
  maxOutputTokens,
  output: basis.agent.definition.output?.jsonSchema,
});

export const compactionDigest = (request: PlannedRequest): string => digestOf(JSON.stringify(request));

const finite = (tokens: number): number | null => (tokens === Infinity ? null : tokens);

/** What a ModelCall's other columns do not say of its request. For most calls that is nothing. */
export function recipeOf(
  { recalled: { memory, writes }, vision }: PromptBasis,
  trial: ReadonlyArray<Omission>,
  compaction: Compaction | undefined,
  headId: string | null,
): Recipe | null {
  const blind = vision ? undefined : true;
  if (compaction) {
    const { window, contextTokens, promptTokens, from } = compaction.rules;
    return {
      blind,
      compaction: { headId, window: finite(window), contextTokens: finite(contextTokens), promptTokens, from },
    };
  }
  if (vision && !memory && !writes && trial.length === 0) return null;
  return { blind, memory: markOf(memory), writes: writes?.digest, trial: trial.length > 0 ? trial : undefined };
}

export interface Ingredients {
  readonly call: ModelCallRow;
  readonly run: RunRow;
  readonly turn: TurnRow;
  readonly definition: Definition;
  readonly path: ReadonlyArray<MessageRow>;
  readonly recalled: TurnRecall;
}

export interface Rebuilt {
  readonly request: PlannedRequest;
  readonly exact: boolean;
  /** Whether layers 1 and 2 are as they were. */
  readonly stable: boolean;
  /** The index of the message that holds layers 4 and 5, if there is one, and the text of layer 4. */
  readonly turnAt: number | undefined;
  readonly memory: string | undefined;
}

export function rebuild({ call, run, turn, definition, path, recalled }: Ingredients): Rebuilt {
  const { blind, trial, compaction } = call.recipe ?? {};
  const route = { key: `${call.provider}:${call.model}`, vision: !blind };
  const viewer = viewerOf(path, route, trial);
  const maxOutputTokens = call.maxOutputTokens ?? 0;
  if (compaction) {
    const limits = { window: compaction.window ?? Infinity, contextTokens: compaction.contextTokens ?? Infinity };
    const planned = planCompaction(path, { ...compaction, ...limits, viewer, writes: new Set(), maxOutputTokens });
    const request = {
      ...(planned?.request ?? { tools: [], system: "", messages: [], cacheAfter: [] }),
      maxOutputTokens,
    };
    const exact = compactionDigest(request) === call.contextDigest;
    return { request, exact, stable: true, turnAt: undefined, memory: undefined };
  }
  const agent = { instructions: definition.instructions, definition };
  const offer = offerOf(definition.tools, run.spec.grants, playsChild(run));
  const basis = { agent, offer, recalled, turn, route: route.key, vision: route.vision };
  const prompt = new Prompt(basis, viewer, path).extend(path);
  return {
    request: stepRequest(prompt, maxOutputTokens),
    exact: prompt.digest === call.contextDigest,
    stable: prompt.stableDigest === call.stableDigest,
    turnAt: prompt.historyEnd + 1,
    memory: recalled.memory,
  };
}
