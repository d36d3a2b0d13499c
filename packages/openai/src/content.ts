// What Chat Completions and Responses have in common.
import { type FilePart, type ModelEvent, type ModelToolResult, observationText } from "@zhoutian/core";

export const FILES = /^(image\/(jpeg|png|gif|webp)|application\/pdf)$/;

export const dataURL = ({ mediaType, data }: FilePart): string => `data:${mediaType};base64,${data}`;

export const fileFields = (file: FilePart): { filename: string; file_data: string } => ({
  filename: file.name || "document.pdf",
  file_data: dataURL(file),
});

/** Neither protocol has a flag for a failed call. */
export const resultText = (result: ModelToolResult): string =>
  result.isError ? `The call failed.\n${observationText(result)}` : observationText(result);

type Reported = number | null | undefined;

/** `input` includes the cached tokens. No request is empty, so all zeros is a server that does not count. */
export function* usageEvent(
  counts: Readonly<Record<"input" | "cacheRead" | "cacheWrite" | "output" | "reasoning", Reported>>,
): Generator<ModelEvent> {
  const { input, cacheRead, cacheWrite, output, reasoning } = counts;
  if (!input && !output) return;
  yield {
    type: "usage",
    usage: {
      source: "provider",
      uncachedInputTokens: input ? Math.max(0, input - (cacheRead ?? 0) - (cacheWrite ?? 0)) : null,
      cacheWriteTokens: cacheWrite ?? null,
      cacheReadTokens: cacheRead ?? null,
      outputTokens: output ?? null,
      reasoningTokens: reasoning ?? null,
    },
  };
}
