import type { ToolCallRow } from "@zhoutian/core/stored";
import { type Call, newCall, startable } from "@zhoutian/machines";
import type { CompiledTool } from "../../define/tools.ts";
import { spawnChildren } from "../children/delegate.ts";
import { noteCitations } from "../children/handoff.ts";
import type { Draft } from "../draft.ts";
import type { CallInput } from "../input.ts";
import type { Reply } from "../model/attempt.ts";
import { replayCalls } from "../replay/play.ts";
import { needsApproval, requestApproval } from "../waits/approval.ts";
import { awaitResult } from "../waits/result.ts";
import { askAgainLater, leaveUnknown, loseWrite } from "../waits/unknown-outcome.ts";
import { takeSlots } from "../workflow/children.ts";
import { applyEffects } from "./effects.ts";
import type { Judgement } from "./judgement.ts";
import { detachCall, moveCall, openCall, runtimeError, settleCall, trackCall, updateCall } from "./results.ts";

/** A Run without its agent is only being ended, and starts nothing. */
export const maxParallelTools = (draft: Draft): number => draft.knownAgent?.maxParallelTools ?? 1;

type Judged = Pick<ToolCallRow, "effect" | "autonomyLevel" | "policyReason" | "policyRule">;

const judged = ({ tool, level, reason, rule }: Judgement): Judged => ({
  effect: tool?.tool.effect ?? null,
  autonomyLevel: level,
  policyReason: reason,
  policyRule: rule ?? null,
});

/** Gives the call as its judgement leaves it: ready, or waiting for approval. It gives nothing if it leaves the Turn. */
function admit(draft: Draft, id: string, judgement: Judgement): Call | undefined {
  const { refusal, reason, tool } = judgement;
  if (refusal) return void settleCall(draft, id, "refused", runtimeError(refusal, reason));
  const approval = needsApproval(openCall(draft, id), judgement) ? requestApproval(draft, id, judgement) : null;
  const call = newCall(id, tool?.tool.effect === "write", approval);
  if (!approval || !openCall(draft, id).approval?.background) return call;
  const { attempts = 0, round = 0 } = draft.call(id) ?? {};
  detachCall(draft, { ...call, attempts, round: round + 1 });
}

export function enterCalls(draft: Draft, messageId: string, asked: Reply["calls"]): void {
  for (const { part, judgement } of asked) {
    const row: ToolCallRow = {
      id: part.id,
      runId: draft.run.id,
      turnId: draft.turn.id,
      messageId,
      resultId: null,
      name: part.name,
      status: "pending",
      attempts: 0,
      ...judged(judgement),
      doubt: null,
      background: false,
      editedInput: null,
      awaits: null,
      resultSchema: null,
      expiresAt: null,
      createdAt: draft.now,
      startedAt: null,
      endedAt: null,
    };
    draft.openCalls.set(row.id, { row, part });
    draft.toolCalls.set(row.id, row);
  }
}

export const admitCalls = (draft: Draft, asked: Reply["calls"]): Call[] =>
  asked.map(({ part, judgement }) => admit(draft, part.id, judgement)).filter((call) => call !== undefined);

/** Records a response's tool calls with their judgements. A step that the budget cannot cover runs none of them. */
export function recordCalls(draft: Draft, messageId: string, asked: Reply["calls"]): void {
  enterCalls(draft, messageId, asked);
  if (asked.length > (draft.budgetLeft.toolCalls ?? Infinity)) {
    return draft.tellTurn({ type: "budget.exhausted", limit: "max_tool_calls_exceeded", stage: "tool" });
  }
  draft.charge({ toolCalls: asked.length });
  if (draft.run.kind === "replay") return replayCalls(draft, asked);
  const calls = admitCalls(draft, asked);
  draft.tellTurn({ type: "model.asked", calls });
  for (const call of calls) trackCall(draft, call);
}

const toolOf = (draft: Draft, id: string): CompiledTool | undefined =>
  draft.agent.tools.get(openCall(draft, id).row.name);

export const isDelegation = (draft: Draft, { id, allowed }: Call): boolean =>
  allowed && toolOf(draft, id)?.builtin === "delegate";

/** Records calls that the Turn has just started. The runtime's own tools take effect in this very Commit. */
export function recordStarts(draft: Draft, delegations: ReadonlyArray<string>, others: ReadonlyArray<string>): void {
  for (const id of delegations.concat(others)) {
    const { name, startedAt } = openCall(draft, id).row;
    if (startedAt === null) updateCall(draft, id, { startedAt: draft.now });
    draft.facts.push({ type: "tool.started", toolCallId: id, name });
  }
  if (delegations.length > 0) spawnChildren(draft, delegations);
  for (const id of others) {
    const compiled = toolOf(draft, id);
    if (compiled?.builtin === "handoff") noteCitations(draft, id);
    else if (compiled?.tool.answeredBy) awaitResult(draft, id, "question");
  }
}

/** Commits the intent to run each call that may start. */
export function dispatch(draft: Draft): void {
  const turn = draft.turnSnapshot;
  if (!turn) return;
  // A step's children are spawned together, since they share out one budget.
  const wanted = turn.context.calls.filter((call) => isDelegation(draft, call)).map(({ id }) => id);
  const others = startable(turn, draft.agent.maxParallelTools)
    .filter((call) => !isDelegation(draft, call))
    .map(({ id }) => id);
  const delegations = draft.run.spec.workflow ? takeSlots(draft, wanted) : wanted;
  moveCall(draft, { type: "call.started", ids: [...delegations, ...others] });
  recordStarts(draft, delegations, others);
}

export function applyCallInput(draft: Draft, id: string, input: CallInput): void {
  if (input.type === "call.observed")
    return settleCall(draft, id, input.isError ? "failed" : "succeeded", input.result);
  if (input.type === "call.lost") return loseWrite(draft, id, input.doubt);
  if (draft.isStopping) return;
  if (input.type === "call.deferred") {
    if (input.effects) applyEffects(draft, input.effects);
    return awaitResult(draft, id, "result", input);
  }
  if (input.type === "call.reconciled") {
    return input.finding === "unknown" ? leaveUnknown(draft, id) : askAgainLater(draft, id);
  }
  updateCall(draft, id, judged(input.judgement));
  const call = admit(draft, id, input.judgement);
  if (!call) return;
  const { write, wait } = call;
  moveCall(draft, wait ? { type: "call.gated", id, write, wait } : { type: "call.allowed", id, write });
}
