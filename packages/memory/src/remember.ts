import {
  CycleCap,
  CycleTriggers,
  type EmbeddingRoute,
  InvalidConfig,
  MAX_MEMORY_CHARS,
  Name,
  RunBudget,
} from "@zhoutian/core";
import { aFunction, decodeConfig, type Extended, Positive, shaped } from "@zhoutian/runtime/extension";
import * as Schema from "effect/Schema";
import { memoryExtension } from "./extension.ts";
import type { MemoryRule } from "./review/policy.ts";

export interface CharacterDefinition {
  /** 道体: who it is and what it will never do. Only a change to this definition changes it. */
  readonly baseline: string;
  /** 内驱力: what it strives for, by name. A cycle judges its conduct drive by drive. */
  readonly drives: Readonly<Record<string, string>>;
  /** Its manner, until a reviewed change replaces it. */
  readonly persona?: string;
}

export interface CycleOptions {
  /** Replaces the default: 20 Runs, 10 reflections, a backlog of 10, or 7 days. `{}` leaves only manual requests. */
  readonly triggers?: CycleTriggers;
  /** Default 24 a day. */
  readonly cap?: CycleCap;
  /** Defaults: 100,000 tokens, 8 model calls, 10 minutes. */
  readonly budget?: RunBudget;
}

export interface RememberOptions {
  readonly character?: CharacterDefinition;
  /** Needs a character. `false` keeps the character and never starts a cycle. */
  readonly cycle?: CycleOptions | false;
  /** The logical model for extraction and cycles. Default: the agent's. */
  readonly model?: string;
  /** Adds search by meaning to search by words. It needs pgvector. */
  readonly embedding?: EmbeddingRoute;
  /** Rules that replace the default decision on a candidate. */
  readonly policy?: ReadonlyArray<MemoryRule>;
  /** The most that layer 4 may take, estimated on the high side. Default 3,000. */
  readonly recallTokens?: number;
  /** For each Turn's extraction. Defaults: 60,000 tokens, 6 model calls, 2 minutes. */
  readonly extractionBudget?: RunBudget;
}

export interface MemorySettings extends Pick<RememberOptions, "character" | "model" | "embedding"> {
  readonly cycle: Required<CycleOptions> | null;
  readonly policy: ReadonlyArray<MemoryRule>;
  readonly recallTokens: number;
  readonly extractionBudget: RunBudget;
}

/** The value of an agent's `memory`. */
export interface Remembering extends Extended {
  readonly settings: MemorySettings;
}

const optional = Schema.optionalKey;
const DAY_MS = 86_400_000;

const Options = Schema.Struct({
  character: optional(
    Schema.Struct({
      baseline: Schema.NonEmptyString,
      drives: Schema.Record(Schema.String, Schema.NonEmptyString).check(Schema.isMinProperties(1)),
      persona: optional(Schema.String.check(Schema.isMaxLength(MAX_MEMORY_CHARS))),
    }),
  ),
  cycle: optional(
    Schema.Union([
      Schema.Literal(false),
      Schema.Struct({ triggers: optional(CycleTriggers), cap: optional(CycleCap), budget: optional(RunBudget) }),
    ]),
  ),
  model: optional(Schema.NonEmptyString),
  embedding: optional(shaped<EmbeddingRoute>("an embedding route, such as openaiEmbedding({ model })", "embed")),
  policy: optional(Schema.Array(aFunction<MemoryRule>())),
  recallTokens: optional(Positive),
  extractionBudget: optional(RunBudget),
});

const cycleSettings = ({ triggers, cap, budget }: CycleOptions = {}): Required<CycleOptions> => ({
  triggers: triggers ?? { runs: 20, reflections: 10, backlog: 10, sinceLastMs: 7 * DAY_MS },
  cap: cap ?? { cycles: 24, perMs: DAY_MS },
  budget: { tokens: 100_000, modelCalls: 8, wallClockMs: 600_000, ...budget },
});

/** Gives an agent memory: `defineAgent({ …, memory: remember() })`. */
export function remember(options: RememberOptions = {}): Remembering {
  const { cycle, extractionBudget, ...checked } = decodeConfig(Options, options, "the options of remember()");
  if (cycle && !checked.character) {
    throw new InvalidConfig({ message: "A cycle measures conduct against a character; give remember() a character." });
  }
  if (options.embedding) decodeConfig(Name, options.embedding.model, "model of the embedding route");
  const settings = {
    policy: [],
    recallTokens: 3000,
    ...checked,
    embedding: options.embedding,
    cycle: checked.character && cycle !== false ? cycleSettings(cycle) : null,
    extractionBudget: { tokens: 60_000, modelCalls: 6, wallClockMs: 120_000, ...extractionBudget },
  };
  return { extension: memoryExtension, settings };
}
