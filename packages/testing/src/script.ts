import {
  type Json,
  ModelError,
  type ModelRequest,
  type ModelToolResult,
  type StopReason,
  textOf,
  type Usage,
} from "@zhoutian/core";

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

export async function nextReply<R>(
  script: Script<R>,
  request: ModelRequest,
  { signal, call }: Pick<ScriptContext, "signal" | "call">,
): Promise<R> {
  if (typeof script === "function") {
    const last = request.messages.findLastIndex(({ role }) => role === "user");
    const input = textOf(request.messages[last]?.parts ?? []);
    const results = request.messages.slice(last + 1).flatMap(({ role, parts }) => (role === "tool" ? parts : []));
    return script(request, { signal, call, input, results });
  }
  const reply = script[call];
  if (reply !== undefined) return reply;
  const message = `The script ran out of replies: it has ${script.length}, and this is request ${call + 1}. Add a reply.`;
  throw new ModelError({ kind: "permanent", message });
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
