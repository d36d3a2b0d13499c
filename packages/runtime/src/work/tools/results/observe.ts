import { type Download, type FilePart, removalNote, type Tool, withoutInvisible } from "@zhoutian/core";
import type { Observation } from "@zhoutian/core/stored";
import * as Effect from "effect/Effect";
import { storeFiles } from "../../files.ts";
import type { OfRun } from "../../held.ts";
import { pack } from "../../workflow/values.ts";
import { isFreeOfSecrets } from "../secrets/redact.ts";
import { redactAroundLinks } from "../secrets/signed-links.ts";
import { headOf, MAX_ARTIFACT_CHARS, RESULT_OF, storeArtifact } from "./artifacts.ts";
import { screen, withheld } from "./content-safety.ts";
import { cutNote, imageMark, NOT_KEPT } from "./marks.ts";
import type { Result } from "./value.ts";

interface Observing {
  readonly maxChars?: number;
  readonly files?: ReadonlyArray<FilePart>;
  readonly signedLinks?: ReadonlyArray<string>;
}

const cut = Effect.fnUntraced(function* (held: OfRun, source: string, text: string, maxChars: number) {
  const { id, pages } = yield* storeArtifact(held, RESULT_OF + source, text);
  const note = cutNote(maxChars, text.length, id, pages);
  return { source, text: `${headOf(text, maxChars)}\n${note}`, artifactId: id };
});

/** Prepares a tool's or a child's result for the model: redaction, the size limit, then content safety. */
export const observe = Effect.fnUntraced(
  function* (
    held: OfRun,
    source: string,
    raw: string,
    { maxChars = held.host.settings.maxResultChars, files = [], signedLinks = [] }: Observing = {},
  ): Effect.fn.Return<Observation, unknown> {
    const kept = raw.length > MAX_ARTIFACT_CHARS ? `${headOf(raw, MAX_ARTIFACT_CHARS)}\n${NOT_KEPT}` : raw;
    // First, since invisible characters inside a secret would hide it from redaction.
    const visible = withoutInvisible(kept);
    // Before the cut, which could split a secret, and so that the artifact holds none either.
    const redacted = isFreeOfSecrets(visible.text)
      ? visible.text
      : yield* Effect.promise(() => redactAroundLinks(visible.text, signedLinks));
    const observation =
      redacted.length > maxChars ? yield* cut(held, source, redacted, maxChars) : { source, text: redacted };
    const text = yield* screen(held.host, held.state.run, source, observation.text + removalNote(visible.removed));
    // A filter that takes an image's mark out of the text takes the image with it.
    const shown = text === observation.text ? files : files.filter((_, i) => text.includes(imageMark(i + 1)));
    return { ...observation, text, ...(shown.length > 0 && { files: yield* storeFiles(held, shown) }) };
  },
  (observing, held, source) =>
    Effect.catch(observing, (error) => Effect.map(withheld(error, held.state.run.id), (text) => ({ source, text }))),
);

export const observeResult = (
  held: OfRun,
  { source, signedLinks }: Pick<Tool, "source" | "signedLinks">,
  { text, files, value }: Result,
  { downloads = [] }: { readonly downloads?: ReadonlyArray<Download> } = {},
  maxChars?: number,
): Effect.Effect<Observation> => {
  const seeing = observe(held, source, text, { maxChars, files, signedLinks });
  const observing = held.state.run.spec.workflow
    ? Effect.map(seeing, (seen): Observation => (seen.text === value ? seen : { value: pack(value), ...seen }))
    : seeing;
  return downloads.length === 0
    ? observing
    : Effect.map(observing, (result) => ({ ...result, downloads: [...downloads] }));
};
