import type { Json } from "@zhoutian/core";
import {
  type AssistantPart,
  estimateTokens,
  type ModelToolResult,
  observationText,
  type TextPart,
  textOf,
} from "@zhoutian/core";
import type {
  Definition,
  MessageRow,
  Omission,
  PlannedMessage,
  StoredCall,
  StoredFile,
  StoredPart,
  TurnRow,
} from "@zhoutian/core/stored";
import { digestOf } from "../../define/digest.ts";
import type { Offer } from "../../define/tools.ts";
import { keptText } from "./kept.ts";
import { BY_A_PERSON, markedAsEvent } from "./marked.ts";
import { filesIn, hasFiles, shownTo, tokensIn, type Viewer, viewerOf } from "./shown.ts";
import { type Floor, leastTokensIn } from "./silent-cut.ts";
import { timeText, timeZoneOf } from "./time.ts";
import type { TurnRecall } from "./turn-recall.ts";

export interface PromptBasis {
  /** Only what a stored Definition has too, so that a request can be rebuilt. */
  readonly agent: Pick<Definition, "instructions"> & { readonly definition: Pick<Definition, "output"> };
  readonly offer: Offer;
  readonly recalled: TurnRecall;
  readonly turn: TurnRow;
  /** Signed reasoning goes back only to the route that signed it. */
  readonly route: string;
  readonly vision: boolean;
}

/** A prompt as it stood before a Turn's layer 4. The next Turn begins with the same, and can go on from here. */
export interface History extends Pick<Prompt, "messages" | "digest" | "tokens" | "floor" | "plain"> {
  /** Everything that the prefix depends on, apart from the path. */
  readonly key: string;
  /** It holds this many messages of the path, and this is the last. */
  readonly taken: number;
  readonly last: MessageRow | undefined;
  readonly estimated: number;
  readonly wireIds: ReadonlySet<string>;
}

const WIRE_ID = /^[a-zA-Z0-9_-]{1,40}$/;

const contextMessage = (text: string): PlannedMessage => ({ role: "context", parts: [{ type: "text", text }] });

/**
 * The six layers, assembled once per Turn and then only extended. So each request begins with the one before, and a
 * step hashes and measures only its own messages.
 */
export class Prompt {
  readonly basis: PromptBasis;
  readonly system: string;
  readonly stableDigest: string;
  readonly summary: MessageRow | undefined;
  readonly messages: PlannedMessage[] = [];
  /** Over everything so far. */
  digest: string;
  /** On the high side, but resting on the provider's own count as far as there is one. */
  tokens: number;
  /** The last message before layer 4. Later Turns share the prefix that ends there. */
  historyEnd = -1;
  floor: Floor = { all: 0, fresh: 0 };
  /** No message so far has a file or an omission, so nobody need look through them for one. */
  plain = true;
  history: History | undefined;
  readonly #viewer: Viewer;
  readonly #key: string;
  #estimated: number;
  #taken = 0;
  #last: MessageRow | undefined;
  #asked: ReadonlyArray<{ id: string; toolCallId: string; name: string }> = [];
  #wireIds = new Set<string>();

  /** `earlier` saves hashing and measuring the path's start again, if it is still true of this path. */
  constructor(basis: PromptBasis, viewer: Viewer, path: ReadonlyArray<MessageRow>, earlier?: History) {
    const { agent, offer, recalled, turn } = basis;
    const { output } = agent.definition;
    this.basis = basis;
    this.#viewer = viewer;
    this.system = recalled.stable ? `${agent.instructions}\n\n${recalled.stable}` : agent.instructions;
    this.digest = this.stableDigest = digestOf(JSON.stringify([offer.digest, this.system]));
    this.summary = path.findLast((message) => message.role === "summary");
    const schemaTokens = output ? estimateTokens(JSON.stringify(output.jsonSchema)) : 0;
    this.tokens = this.#estimated = offer.tokens + schemaTokens + estimateTokens(this.system);
    this.#key = JSON.stringify([
      this.digest,
      this.tokens,
      basis.route,
      basis.vision,
      this.summary?.id,
      [...viewer.omissions],
    ]);

    const inputAt = path.findLastIndex((message) => message.id === turn.inputId && message.role !== "summary");
    if (earlier?.key === this.#key && earlier.taken <= inputAt && path[earlier.taken - 1] === earlier.last) {
      this.messages = earlier.messages.slice();
      this.digest = earlier.digest;
      this.tokens = earlier.tokens;
      this.floor = earlier.floor;
      this.plain = earlier.plain;
      this.#estimated = earlier.estimated;
      this.#taken = earlier.taken;
      this.#wireIds = new Set(earlier.wireIds);
    } else if (this.summary) {
      const { parts, kept } = shownTo(viewer, this.summary).body;
      this.#add(contextMessage(`<conversation_summary>\n${textOf(parts)}\n</conversation_summary>${keptText(kept)}`));
    }
    if (inputAt >= 0) {
      this.#take(path, inputAt);
      const { digest, tokens, floor, plain } = this;
      this.history = {
        key: this.#key,
        taken: inputAt,
        last: path[inputAt - 1],
        estimated: this.#estimated,
        messages: this.messages.slice(),
        digest,
        tokens,
        floor,
        plain,
        wireIds: new Set(this.#wireIds),
      };
    }
    this.#addTurnContext(path);
  }

  /** Whether this is the prompt of the same Turn at an earlier step of this very path. */
  leadsTo({ agent, turn, route, recalled }: PromptBasis, path: ReadonlyArray<MessageRow>): boolean {
    const { basis } = this;
    const same =
      agent === basis.agent && turn.id === basis.turn.id && route === basis.route && recalled === basis.recalled;
    // A new file may leave no room for an older one.
    return same && path[this.#taken - 1] === this.#last && !path.slice(this.#taken).some(hasFiles);
  }

  /** Takes in the messages that the path has gained. Call it only between steps, when every call has its result. */
  extend(path: ReadonlyArray<MessageRow>): this {
    this.#take(path, path.length);
    return this;
  }

  #take(path: ReadonlyArray<MessageRow>, end: number): void {
    // The message after the last one is looked at too, since it tells whether a pause was continued.
    const fresh = path.slice(this.#taken, end + 1).filter((message) => message.role !== "summary");
    let results: StoredPart[] = [];
    for (const [i, stored] of fresh.entries()) {
      if (stored === path[end]) break;
      const message = shownTo(this.#viewer, stored);
      const next = fresh[i + 1];
      if (message.role === "assistant") this.#addResponse(message, next);
      else if (message.role !== "tool") this.#addInput(message);
      else {
        results.push(...message.body.parts);
        if (next?.role === "tool") continue;
        this.#addResults(results);
        results = [];
      }
    }
    this.plain &&= !path.slice(this.#taken, end).some((each) => hasFiles(each) || each.body.origin?.omitted);
    this.#taken = end;
    this.#last = path[end - 1];
  }

  #add(message: PlannedMessage): void {
    const json = JSON.stringify(message);
    const tokens = filesIn(message.parts).length === 0 ? estimateTokens(json) : tokensIn(message.parts);
    const least = leastTokensIn(message);
    this.floor = { all: this.floor.all + least, fresh: this.floor.fresh + least };
    this.messages.push(message);
    this.digest = digestOf(this.digest + json);
    this.tokens += tokens;
    this.#estimated += tokens;
  }

  /** Layers 4 and 5. */
  #addTurnContext(path: ReadonlyArray<MessageRow>): void {
    const { recalled, turn } = this.basis;
    const time = `<run_context>${timeText(turn.startedAt, timeZoneOf(path, turn))}</run_context>`;
    this.historyEnd = this.messages.length - 1;
    this.#add(contextMessage([recalled.memory, recalled.writes?.text, time, turn.brief].filter(Boolean).join("\n\n")));
  }

  #addInput({ role, body }: MessageRow): void {
    const parts = body.parts.flatMap((part): StoredPart[] =>
      part.type === "tool_result" ? [{ type: "text", text: observationText(part) }, ...(part.files ?? [])] : [part],
    ) as (TextPart | StoredFile)[];
    if (role === "event") this.#add({ role: "user", parts: parts.map(markedAsEvent) });
    else this.#add({ role: role === "user" ? "user" : "context", parts });
  }

  #addResponse({ body: { parts, origin, paused, by }, position }: MessageRow, next: MessageRow | undefined): void {
    if (by !== undefined) this.#add(contextMessage(BY_A_PERSON));
    const sameRoute = origin?.route === this.basis.route;
    const signedHere = sameRoute && origin.prefix === this.digest;
    if (sameRoute && origin.tokens && origin.stable === this.stableDigest && position > (this.summary?.position ?? 0)) {
      // A server that truncates its input silently reports far too little.
      this.tokens = Math.max(origin.tokens, Math.ceil(this.#estimated / 3));
    }
    // A pause that was never continued may hold a provider-side call without its result.
    const abandoned = paused && next !== undefined && next.role !== "assistant";
    const asked: { id: string; toolCallId: string; name: string }[] = [];
    const replayed: AssistantPart[] = [];
    for (const part of parts) {
      if (abandoned) {
        if (part.type === "text") replayed.push({ type: "text", text: part.text });
      } else if (part.type === "reasoning") {
        if (signedHere) replayed.push(part);
      } else {
        const { providerId = "", signed, parsed: _, ...rest } = part as StoredCall & { readonly signed?: Json };
        const kept = signedHere && signed !== undefined ? { ...rest, signed } : rest;
        if (part.type === "tool_call") {
          kept.id = WIRE_ID.test(providerId) && !this.#wireIds.has(providerId) ? providerId : part.id;
          this.#wireIds.add(kept.id);
          asked.push({ id: kept.id, toolCallId: part.id, name: part.name });
        }
        replayed.push(kept);
      }
    }
    this.#asked = asked;
    this.floor = { ...this.floor, fresh: 0 };
    if (replayed.length > 0) this.#add({ role: "assistant", parts: replayed });
  }

  /** Results are stored as they arrive, and go back in the order asked. */
  #addResults(results: ReadonlyArray<StoredPart>): void {
    const byCall = new Map(results.map((part) => [part.type === "tool_result" ? part.toolCallId : "", part]));
    const parts = this.#asked.map(({ id, toolCallId, name }) => {
      const {
        cause: _,
        downloads: _made,
        ...result
      } = { id, name, ...byCall.get(toolCallId) } as ModelToolResult<StoredFile>;
      return result;
    });
    this.#add({ role: "tool", parts });
  }
}

/**
 * The last prompt made for each path, under the path's first message. This is only a cache: a prompt or its history is
 * used only if it was made from these very messages, and gives the same bytes as a new one would.
 */
const latest = new WeakMap<MessageRow, Prompt>();

/** `trial` is what this one request leaves out. */
export function promptFor(basis: PromptBasis, path: ReadonlyArray<MessageRow>, trial: ReadonlyArray<Omission>): Prompt {
  const [first] = path;
  const before = first && latest.get(first);
  if (trial.length === 0 && before?.leadsTo(basis, path)) return before.extend(path);
  const earlier = before?.history;
  const unseen = earlier?.plain && path[earlier.taken - 1] === earlier.last ? path.slice(earlier.taken) : path;
  const viewer = viewerOf(unseen, { key: basis.route, vision: basis.vision }, trial);
  const prompt = new Prompt(basis, viewer, path, earlier).extend(path);
  if (first && trial.length > 0) latest.delete(first);
  else if (first) latest.set(first, prompt);
  return prompt;
}
