import type { Run, ToolCall, UsageTotal } from "@zhoutian/core";
import { oneLine } from "./output.ts";

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** One line of at most about `limit` characters. */
export function clip(text: string, limit = 160): string {
  const line = oneLine(text.slice(0, limit).toWellFormed());
  return text.length > limit ? `${line}…` : line;
}

export const callOf = ({ name, input }: Pick<ToolCall, "name" | "input">): string =>
  `${name} ${clip(JSON.stringify(input))}`;

export const timeOf = (at: number): string => new Date(at).toISOString().replace(/\.\d+Z/, "Z");

export function statusOf({ status, reason, stage }: Pick<Run, "status" | "reason" | "stage">): string {
  if (reason === null || reason === "answered") return status;
  return `${status} (${reason}${stage ? `, at stage ${stage}` : ""})`;
}

/** A count that nobody reported is said to be unknown, never 0. */
export function tokensOf(usage: Omit<UsageTotal, "modelCalls" | "toolCalls">): string {
  const { inputTokens, cacheReadTokens, outputTokens, estimatedTokens, costMicros } = usage;
  const cached = cacheReadTokens ? ` (${cacheReadTokens} cached)` : "";
  const parts = [
    inputTokens === null && outputTokens === null
      ? "no tokens reported"
      : `${inputTokens ?? "unknown"} tokens in${cached}, ${outputTokens ?? "unknown"} out`,
    estimatedTokens > 0 && `${estimatedTokens} estimated`,
    costMicros && `cost ${costMicros / 1e6}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export const spendOf = (usage: UsageTotal): string =>
  `${counted(usage.modelCalls, "model call")}, ${counted(usage.toolCalls, "tool call")}, ${tokensOf(usage)}`;
