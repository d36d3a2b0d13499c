import {
  InvalidConfig,
  type Json,
  ModelError,
  type ModelRequest,
  type ModelToolResult,
  type StopReason,
  textOf,
  type Usage,
} from "@zhoutian/core";
import { isRecord } from "@zhoutian/core/adapter";

export interface Answer {
  /** An iterable streams piece by piece, and may hang or throw on the way. */
  readonly text?: string | Iterable<string> | AsyncIterable<string>;
  readonly toolCalls?: ReadonlyArray<{ readonly name: string; readonly input?: Json; readonly id?: string }>;
  readonly reasoning?: string;
  /** Default: `tool_calls` when there are any, else `end`. */
  readonly stopReason?: StopReason;
  /** Replaces counts of the default, about a token per four characters. Null: never reported. */
  readonly usage?: Partial<Usage> | null;
}

/** A string is an answer's text. An Error is thrown. */
export type Reply = string | Error | Answer;

export interface ScriptContext {
  readonly signal: AbortSignal;
  /** How many requests came before this one. */
  readonly call: number;
  /** The text of the last user message. */
  readonly input: string;
  /** The tool results since that message. */
  readonly results: ReadonlyArray<ModelToolResult>;
}

/** Replies used in order, or a function that makes each one. */
export type Script<R = Reply> = ReadonlyArray<R> | ((request: ModelRequest, context: ScriptContext) => R | Promise<R>);

const CHARACTERS_PER_TOKEN = 4;

export const tokensOf = (characters: number): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);

const ANSWER_FIELDS = ["text", "toolCalls", "reasoning", "stopReason", "usage"];
const CALL_FIELDS = ["name", "input", "id"];

const badScript = (message: string): ModelError => new ModelError({ kind: "permanent", message });

/** Test runners do not check types, and a misspelt field would play as an empty answer or empty arguments. */
function checkFields(what: string, value: unknown, fields: ReadonlyArray<string>, advice = ""): void {
  const stray = isRecord(value) ? Object.keys(value).find((field) => !fields.includes(field)) : undefined;
  if (isRecord(value) && stray === undefined) return;
  const fault = stray === undefined ? `is ${JSON.stringify(value)}` : `has the field "${stray}"`;
  throw badScript(`A ${what} in the script ${fault}; write { ${fields.join(", ")} }${advice}.`);
}

function checkReply(reply: unknown, moreFields: ReadonlyArray<string>): void {
  if (typeof reply === "string" || reply instanceof Error) return;
  checkFields("reply", reply, [...ANSWER_FIELDS, ...moreFields], ", or a string, which for structured output is JSON");
  const { toolCalls = [] } = reply as Answer;
  if (!Array.isArray(toolCalls)) throw badScript("A reply's toolCalls in the script is no list; put it in brackets.");
  for (const call of toolCalls) checkFields("tool call", call, CALL_FIELDS);
}

function situationOf({ messages }: ModelRequest): Pick<ScriptContext, "input" | "results"> {
  const last = messages.findLastIndex(({ role }) => role === "user");
  return {
    input: textOf(messages[last]?.parts ?? []),
    results: messages.slice(last + 1).flatMap(({ role, parts }) => (role === "tool" ? parts : [])),
  };
}

/** Gives what finds each request's reply. `moreFields` are those that its replies may have besides an Answer's. */
export function playerOf<R>(
  script: Script<R>,
  moreFields: ReadonlyArray<string> = [],
): (request: ModelRequest, context: Pick<ScriptContext, "signal" | "call">) => Promise<R> {
  if (typeof script !== "function" && !Array.isArray(script)) {
    throw new InvalidConfig({ message: 'A script is a list of replies, such as ["Hello"], or a function.' });
  }
  return async (request, { signal, call }) => {
    if (typeof script !== "function" && call >= script.length) {
      throw badScript(
        `The script ran out of replies: it has ${script.length}, and this is request ${call + 1}. Add a reply.`,
      );
    }
    const reply =
      typeof script === "function" ? await script(request, { signal, call, ...situationOf(request) }) : script[call];
    checkReply(reply, moreFields);
    return reply as R;
  };
}

/** An answer as a model would produce it: reasoning, text, then tool calls, cut where the output limit falls. */
export class Generation {
  readonly #answer: Answer;
  readonly #limit: number;
  #used = 0;
  #cut = false;
  readonly reasoning: string | undefined;

  constructor(answer: Answer, maxOutputTokens: number) {
    this.#answer = answer;
    this.#limit = maxOutputTokens * CHARACTERS_PER_TOKEN;
    this.reasoning = answer.reasoning === undefined ? undefined : this.#take(answer.reasoning);
  }

  #take(text: string): string {
    const taken = text.slice(0, this.#limit - this.#used);
    this.#used += taken.length;
    this.#cut ||= taken.length < text.length;
    return taken;
  }

  async *text(): AsyncGenerator<string> {
    const { text = [] } = this.#answer;
    for await (const piece of typeof text === "string" ? [text] : text) {
      const taken = this.#take(piece);
      if (taken) yield taken;
      if (this.#cut) return;
    }
  }

  /** Call once, after `text`. The last call's `json` may be cut short. */
  toolCalls(idPrefix: string): Array<{ id: string; name: string; json: string }> {
    return (this.#answer.toolCalls ?? []).flatMap(({ name, input = {}, id }, index) => {
      const json = this.#take(JSON.stringify(input));
      return json ? [{ id: id ?? `${idPrefix}_${index}`, name, json }] : [];
    });
  }

  get stopReason(): StopReason {
    if (this.#cut) return "length";
    return this.#answer.stopReason ?? (this.#answer.toolCalls?.length ? "tool_calls" : "end");
  }

  /** The usage so far, given what the input cost. */
  usage(input: Pick<Usage, "uncachedInputTokens" | "cacheWriteTokens" | "cacheReadTokens">): Usage | null {
    if (this.#answer.usage === null) return null;
    return {
      source: "provider",
      ...input,
      outputTokens: Math.max(1, tokensOf(this.#used)),
      reasoningTokens: this.reasoning === undefined ? null : tokensOf(this.reasoning.length),
      ...this.#answer.usage,
    };
  }
}
