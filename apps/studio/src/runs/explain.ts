import type { Reason, Run, Stage, Trace } from "@zhoutian/client";
import { plural } from "../ui/format.ts";

const ENDINGS: Record<Reason, string> = {
  answered: "It answered",
  user_cancelled: "A person cancelled it",
  parent_cancelled: "It was cancelled with its parent",
  interrupted: "Newer input interrupted it",
  approval_denied: "An approval was denied",
  approval_expired: "An approval expired",
  max_wall_clock_exceeded: "Its deadline passed",
  max_tokens_exceeded: "It ran out of tokens",
  max_cost_exceeded: "It reached its cost limit",
  max_model_calls_exceeded: "It used all of its model calls",
  max_tool_calls_exceeded: "It used all of its tool calls",
  model_error: "The model call failed",
  model_refused: "The model refused",
  output_truncated: "The answer was cut off",
  invalid_output: "The answer did not fit its schema",
  context_overflow: "The context was too long for the model",
  context_unavailable: "Its context could not be read",
  too_many_recoveries: "Its workers kept dying",
  snapshot_unreadable: "Its stored state could not be restored",
  internal_error: "The runtime failed",
};

const DOINGS: Record<Stage, string> = {
  queue: "waiting for its turn or for a worker that has this agent",
  context: "assembling its context",
  model: "calling the model",
  backoff: "waiting to try the model again",
  compaction: "summarising earlier messages",
  tool: "running tools",
  approval: "waiting for an approval",
  reconcile: "asking a tool what became of a write",
  unknown_outcome: "waiting for a person to say what became of a write",
  children: "waiting for its children",
  pause: "paused",
};

const STOPPED_FROM_OUTSIDE = ["user_cancelled", "parent_cancelled", "interrupted", "max_wall_clock_exceeded"];

const list = (names: string[]): string => new Intl.ListFormat("en").format(new Set(names));

/** One sentence on why a Run waits or how it ended. Its trace adds the names of tools and children. */
export function explain({ status, reason, stage, error, usage }: Run, trace?: Trace): string {
  if (reason === "answered")
    return `It answered after ${plural(usage.modelCalls, "model call")} and ${plural(usage.toolCalls, "tool call")}.`;
  if (reason && error) return `${ENDINGS[reason]}: ${error}`;
  if (reason)
    return `${ENDINGS[reason]}${stage && STOPPED_FROM_OUTSIDE.includes(reason) ? ` while it was ${DOINGS[stage]}` : ""}.`;

  const tools = list(trace?.toolCalls.filter((call) => call.status === status).map(({ name }) => name) ?? []);
  const live = trace?.children.filter(({ run }) => run.endedAt === null).map(({ run }) => run.agent) ?? [];
  if (status === "paused") return "It is paused until someone resumes it; a deadline keeps running.";
  if (status === "waiting_approval" && tools) return `It is waiting for a person to approve ${tools}.`;
  if (status === "unknown_outcome" && tools)
    return `It cannot prove whether ${tools} happened, and waits for a person to say.`;
  if (status === "waiting_children" && live.length > 0) return `It is waiting for its children: ${list(live)}.`;
  return `It is ${DOINGS[stage ?? (status === "queued" ? "queue" : "context")]}.`;
}
