import { type Call, startable } from "@zhoutian/machines";
import type { ToolCallRow } from "@zhoutian/store";
import { spawnChildren } from "../children/delegate.ts";
import { noteCitations } from "../children/handoff.ts";
import type { Reply } from "../model/attempt.ts";
import type { Draft } from "../run/draft.ts";
import type { HeldRun } from "../run/held-run.ts";
import type { CallNews } from "../run/outcome.ts";
import { needsApproval, requestApproval } from "./approvals.ts";
import { giveUp, loseWrite } from "./doubt.ts";
import type { Verdict } from "./judge.ts";
import { openCall, runtimeError, settleCall, updateCall } from "./results.ts";

export const maxParallelTools = (held: HeldRun): number => held.knownAgent?.agent.maxParallelTools ?? 16;

const judgement = ({
  tool,
  level,
  reason,
}: Verdict): Pick<ToolCallRow, "effect" | "autonomyLevel" | "policyReason"> => ({
  effect: tool?.tool.effect ?? null,
  autonomyLevel: level,
  policyReason: reason,
});

/** Gives the state that a judged call goes to, or nothing when it is refused. */
function admit(draft: Draft, id: string, verdict: Verdict): Omit<Call, "round"> | undefined {
  if (verdict.refusal) return void settleCall(draft, id, "refused", runtimeError(verdict.refusal, verdict.reason));
  const write = verdict.tool?.tool.effect === "write";
  if (!needsApproval(openCall(draft, id), verdict)) return { id, write, state: "ready", until: null };
  return { id, write, state: "asking", until: requestApproval(draft, id, verdict) };
}

/** Records a response's tool calls with their verdicts. A step that the budget cannot cover runs none of them. */
export function recordCalls(draft: Draft, messageId: string, calls: Reply["calls"]): void {
  for (const { part, verdict } of calls) {
    const row: ToolCallRow = {
      id: part.id,
      runId: draft.run.id,
      turnId: draft.turn.id,
      messageId,
      resultId: null,
      name: part.name,
      status: "pending",
      attempts: 0,
      ...judgement(verdict),
      doubt: null,
      createdAt: draft.now,
      startedAt: null,
      endedAt: null,
    };
    draft.ledger.calls.set(row.id, { row, part });
    draft.toolCalls.set(row.id, row);
  }
  if (calls.length > (draft.budgetLeft.toolCalls ?? Infinity)) {
    return draft.stop("max_tool_calls_exceeded", { stage: "tool" });
  }
  draft.charge({ toolCalls: calls.length });
  draft.tellTurn({
    type: "model.asked",
    calls: calls.flatMap(({ part, verdict }) => admit(draft, part.id, verdict) ?? []),
  });
}

/** Commits the intent to run each call that may start. The runtime's own tools take effect in this very commit. */
export function dispatch(draft: Draft): void {
  const turn = draft.turnSnapshot;
  if (!turn) return;
  const builtinOf = (id: string) => draft.held.agent.tools.get(openCall(draft, id).row.name)?.builtin;
  const isDelegation = ({ id, state }: Call): boolean => state === "ready" && builtinOf(id) === "delegate";
  // A step's children are spawned together, since they share out one budget.
  const delegations = turn.context.calls.filter(isDelegation).map(({ id }) => id);
  const others = startable(turn, maxParallelTools(draft.held)).filter((call) => !isDelegation(call));

  for (const id of [...delegations, ...others.map((call) => call.id)]) {
    const { name, attempts, startedAt } = openCall(draft, id).row;
    updateCall(draft, id, { status: "running", attempts: attempts + 1, startedAt: startedAt ?? draft.now });
    draft.facts.push({ type: "tool.started", toolCallId: id, name });
  }
  if (delegations.length > 0) {
    draft.held.doubts = "possible";
    spawnChildren(draft, delegations);
  }
  const ids = others.map(({ id }) => id);
  const citing = ids.filter((id) => builtinOf(id) === "handoff");
  const running = ids.filter((id) => !citing.includes(id));
  if (running.length > 0) draft.tellTurn({ type: "call.started", ids: running });
  for (const id of citing) noteCitations(draft, id);
}

export function applyNews(draft: Draft, id: string, news: CallNews): void {
  if (news.type === "observed") return settleCall(draft, id, news.isError ? "failed" : "succeeded", news.result);
  if (news.type === "lost") return loseWrite(draft, id, news.doubt);
  if (draft.isStopping) return;
  if (news.type === "reconciled") {
    const until = draft.call(id)?.until ?? undefined;
    return news.finding === "unknown" ? giveUp(draft, id) : draft.tellTurn({ type: "call.doubted", id, until });
  }
  updateCall(draft, id, { ...judgement(news.verdict), status: "pending" });
  const next = admit(draft, id, news.verdict);
  if (!next) return;
  draft.tellTurn({
    type: next.state === "ready" ? "call.allowed" : "call.gated",
    id,
    write: next.write,
    until: next.until ?? undefined,
  });
}
