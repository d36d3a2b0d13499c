import type { ModelError, ModelRequest, ModelRoute, Reason, StopReason, ToolCallPart, Usage } from "@zhoutian/core";
import type { MessageRow, Observation, StoredPart } from "@zhoutian/store";
import type { Verdict } from "../tools/judge.ts";

/** One request to one route, and what has come of it so far. A Run that is stopped records it as it stands. */
export interface Attempt {
  readonly modelCallId: string;
  readonly route: ModelRoute;
  /** How many routes the step can choose from. */
  readonly routes: number;
  readonly request: ModelRequest;
  /** The limit that capped its output, if one did. */
  readonly cappedBy: Reason | undefined;
  /** On a compaction: the last message that its summary stands for. */
  readonly summarizes: MessageRow | undefined;
  text: string;
  usage: Usage;
  requestId: string | null;
  gatewayCacheHit: boolean | null;
  firstTokenAt: number | null;
  /** The stream reached its end, so reported usage is final. */
  finished: boolean;
  /** It has been recorded as interrupted: what comes later changes nothing. */
  cut: boolean;
}

export interface Reply {
  readonly type: "reply";
  /** Tool calls carry the runtime's ids. */
  readonly parts: ReadonlyArray<StoredPart>;
  readonly stopReason: StopReason;
  readonly rawStopReason: string | null;
  /** Only of a complete response. */
  readonly calls: ReadonlyArray<{ readonly part: ToolCallPart; readonly verdict: Verdict }>;
  /** What is wrong with an answer that should fit the agent's output schema. */
  readonly problem?: string;
  /** A child's answer, as its parent will see it. */
  readonly conclusion?: Observation;
}

export type Response = Reply | { readonly type: "failure"; readonly error: ModelError };

export const routeKey = ({ provider, model }: ModelRoute): string => `${provider}:${model}`;

export const isComplete = (stopReason: StopReason): boolean =>
  stopReason === "end" || stopReason === "tool_calls" || stopReason === "pause";

/** The paused responses that the next one continues. */
export function pausedBefore(path: ReadonlyArray<MessageRow>): MessageRow[] {
  const start = path.findLastIndex((message) => !message.body.paused && message.role !== "summary");
  return path.slice(start + 1).filter((message) => message.body.paused);
}
