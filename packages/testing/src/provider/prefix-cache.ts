import { tokensOf } from "../script.ts";
import type { Accepted, InputUsage } from "./protocol.ts";
import { prefixDigests } from "./signer.ts";

const LOOK_BACK_BLOCKS = 20;

export const promptTokens = (segments: ReadonlyArray<string>): number =>
  segments.reduce((sum, segment) => sum + tokensOf(segment.length), 0);

/** A prompt cache that never expires. With breakpoints it works as Anthropic's does; without, as OpenAI's. */
export class PrefixCache {
  readonly #stored = new Set<string>();
  readonly #minTokens: number;

  constructor(minTokens: number) {
    this.#minTokens = minTokens;
  }

  charge(model: string, { segments, breakpoints }: Accepted): InputUsage {
    const keys = prefixDigests([model, ...segments]).slice(2);
    let total = 0;
    const prefixes = segments.map((segment, index) => {
      total += tokensOf(segment.length);
      return { key: keys[index] ?? "", index, tokens: total };
    });
    const isSeen = (index: number): boolean =>
      breakpoints?.some((point) => index <= point && point - index <= LOOK_BACK_BLOCKS) ?? true;
    const read = prefixes.findLast(({ key, index }) => this.#stored.has(key) && isSeen(index))?.tokens ?? 0;
    const kept = prefixes.filter(
      ({ index, tokens }) => tokens >= this.#minTokens && (breakpoints?.includes(index) ?? true),
    );
    for (const { key } of kept) this.#stored.add(key);
    const written = breakpoints ? Math.max(0, (kept.at(-1)?.tokens ?? 0) - read) : null;
    return { uncachedInputTokens: total - read - (written ?? 0), cacheWriteTokens: written, cacheReadTokens: read };
  }
}
