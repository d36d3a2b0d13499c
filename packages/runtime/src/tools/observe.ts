import { messageOf } from "@zhoutian/core";
import type { MessageRow, Observation } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { HeldRun } from "../run/held-run.ts";
import { headOf, MAX_ARTIFACT_CHARS, RESULT_OF, storeArtifact } from "./artifacts.ts";
import { screen, withheld } from "./content-safety.ts";
import { redactSecrets } from "./redact.ts";

/** Never throws: the tool has done its work, whatever it returned. */
export function resultText(value: unknown): string {
  if (typeof value === "string") return value;
  try {
    return JSON.stringify(value, (_, inner) => (typeof inner === "bigint" ? inner.toString() : inner)) ?? "null";
  } catch (error) {
    return `(The call succeeded, but its result is not JSON: ${messageOf(error)})`;
  }
}

/** Where the results in these messages came from, those behind a summary included. */
export function sourcesIn(messages: ReadonlyArray<MessageRow>): string[] {
  const sources = messages.flatMap(({ body: { observed = [], parts } }) => [
    ...observed,
    ...parts.flatMap((part) => (part.type === "tool_result" ? part.source : [])),
  ]);
  return [...new Set(sources)];
}

const limit = Effect.fnUntraced(function* (held: HeldRun, source: string, text: string, maxChars: number) {
  if (text.length <= maxChars) return { source, text };
  const { id, pages } = yield* storeArtifact(held, RESULT_OF + source, text);
  const note = `[This is the first ${maxChars} of ${text.length} characters. The whole is artifact ${id}: read_artifact gives its ${pages} pages.]`;
  return { source, text: `${headOf(text, maxChars)}\n${note}`, artifactId: id };
});

/** The only way into context for a result: redaction, the size limit, then content safety. */
export const observe = Effect.fnUntraced(
  function* (held: HeldRun, source: string, raw: string, maxChars?: number): Effect.fn.Return<Observation, unknown> {
    const kept = raw.length > MAX_ARTIFACT_CHARS ? `${headOf(raw, MAX_ARTIFACT_CHARS)}\n[The rest was not kept.]` : raw;
    // Before the cut, which could split a secret, and so that the artifact holds none either.
    const redacted = yield* Effect.promise(() => redactSecrets(kept));
    const observation = yield* limit(held, source, redacted, maxChars ?? held.host.settings.maxResultChars);
    return { ...observation, text: yield* screen(held.host, held.ledger.run, source, observation.text) };
  },
  (observing, _held, source) => Effect.catch(observing, (error) => Effect.succeed({ source, text: withheld(error) })),
);
