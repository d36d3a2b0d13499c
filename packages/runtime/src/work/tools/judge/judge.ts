import type { Json, PolicyDecision, PolicyRequest, ToolCallPart, ZhoutianError } from "@zhoutian/core";
import type { StoredCall } from "@zhoutian/core/stored";
import { listUnresolved, turnMessages } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { contextOf, missingField } from "../../../define/context.ts";
import { playsChild } from "../../../define/rules.ts";
import { type CompiledTool, missingGrant } from "../../../define/tools.ts";
import type { Judgement } from "../../../kernel/calls/judgement.ts";
import { sourcesIn } from "../../../kernel/context/sources.ts";
import type { OpenCall } from "../../../kernel/state.ts";
import { carrying, type HeldRun } from "../../held.ts";
import { writesHiddenFrom } from "../../hidden-writes.ts";
import { queryPersistently } from "../../query.ts";
import { parsedBy } from "../../user-code.ts";
import { inputOf, withParsed } from "../parsed-input.ts";
import { markProblem } from "../results/marks.ts";
import { whyMalformed } from "./arguments.ts";
import { checkCitations } from "./citations.ts";
import { isPending } from "./pending.ts";
import { applyRules, askingAlso, ownDecision } from "./policy.ts";
import { hiddenRepeatReason, repeatReason, resumedRepeatReason } from "./repeats.ts";

const refuse = (refusal: NonNullable<Judgement["refusal"]>, reason: string, tool?: CompiledTool): Judgement => ({
  level: "forbidden",
  reason,
  rule: refusal === "forbidden" ? "grants" : undefined,
  refusal,
  tool,
});

function requestFor(
  { state: { run, path, recalled }, host }: HeldRun,
  { tool }: CompiledTool,
  input: Json,
): PolicyRequest {
  const { name, effect, consequence, requires, source } = tool;
  const { agent, tenant, userId: user, id: runId, conversationId } = run;
  return {
    tool: { name, effect, consequence, requires, source },
    // A copy, so that no rule can change what is approved and run.
    input: structuredClone(input) as PolicyRequest["input"],
    context: contextOf(run),
    situation: {
      agent,
      tenant,
      user,
      runId,
      conversationId,
      isChild: run.kind === "child",
      now: host.clock.now(),
      get observed() {
        return [...new Set([...sourcesIn(path), ...(recalled?.writes?.sources ?? [])])];
      },
    },
  };
}

const askPolicy = Effect.fnUntraced(function* (
  held: HeldRun,
  own: PolicyDecision,
  compiled: CompiledTool,
  { part, approval }: Pick<OpenCall, "part" | "approval">,
  input: Json,
) {
  const request = (): PolicyRequest => carrying(held, requestFor(held, compiled, input));
  // Each rule gets a value of its own, so that it cannot change what the next one sees.
  const typed = async (): Promise<PolicyRequest<unknown, unknown>> => {
    const again = await inputOf(compiled, part, approval);
    if (again.problem !== undefined) throw new Error(again.problem);
    return Object.assign(request(), { input: again.value });
  };
  const ofTool = yield* applyRules(own, "tool", compiled.tool.policy ?? [], typed);
  const ofRuntime = yield* applyRules(ofTool, "runtime", held.host.settings.policy, request);
  return yield* applyRules(ofRuntime, "agent", held.agent.definition.policy ?? [], request);
});

/** Otherwise a model could repeat a write that may have happened, under a new key. */
const repeatsDoubtedWrite = Effect.fnUntraced(function* (held: HeldRun, part: ToolCallPart) {
  if (held.state.doubtless) return false;
  const { conversationId } = held.state.run;
  const calls = yield* queryPersistently(() => listUnresolved(held.host.store, {}, { conversationId, limit: 1000 }));
  return calls.some(({ id, name }) => name === part.name && id !== part.id);
});

/** The context, with whatever a compaction has taken from it of the open Turn. */
const messagesOfTurn = Effect.fnUntraced(function* ({ host, state: { run, turn, path } }: HeldRun) {
  if (!turn || !path.some(({ role, turnId }) => role === "summary" && turnId === turn.id)) return path;
  const whose = { conversationId: run.conversationId, turnId: turn.id, inputId: null };
  const own = yield* queryPersistently(() => turnMessages(host.store, whose));
  return [...path.filter(({ turnId }) => turnId !== turn.id), ...own];
});

/** Judges one call: it validates the input, checks the grants, and then asks Policy. */
export const judge = Effect.fnUntraced(function* (
  held: HeldRun,
  { part, approval }: Pick<OpenCall, "part" | "approval">,
  step: ReadonlyArray<StoredCall> = [],
): Effect.fn.Return<Judgement, ZhoutianError> {
  const { run } = held.state;
  const compiled = held.agent.tools.get(part.name);
  if (!compiled || (compiled.builtin === "handoff" && !playsChild(run))) {
    return refuse("unknown_tool", `There is no tool named ${JSON.stringify(part.name.slice(0, 128))}.`);
  }
  const missing = missingGrant(compiled, run.spec.grants);
  if (missing) return refuse("forbidden", `This Run has no grant for ${missing}.`, compiled);
  const lacking = !compiled.builtin && missingField(run, held.agent.definition, compiled.tool);
  if (lacking) {
    const reason = `This input's context has no ${JSON.stringify(lacking)}; ask the user to send their message again.`;
    return { ...refuse("forbidden", reason, compiled), rule: "context" };
  }
  if (part.malformed !== undefined) return refuse("invalid_input", whyMalformed(part.malformed), compiled);

  const isWrite = compiled.tool.effect === "write";
  const marked = isWrite && markProblem(part.input);
  if (marked) return refuse("invalid_input", marked, compiled);
  const parsed = yield* parsedBy(() => inputOf(compiled, part, approval), { runId: run.id, reference: part.id });
  if (parsed.problem !== undefined) return refuse("invalid_input", parsed.problem, compiled);
  const input = parsed.shown;
  if (run.kind === "replay") return { level: "introspect", reason: "a replay runs no tool", tool: compiled, input };
  const problem = compiled.builtin && (yield* checkCitations(held, compiled.builtin, input));
  if (problem) return refuse("invalid_input", problem, compiled);

  const mayWait = isWrite || compiled.tool.background || compiled.tool.result !== undefined;
  const isNew = !held.state.calls.has(part.id);
  // Code may repeat a call on purpose. The checks for repeats are against a model's loops and guesses.
  const ofModel = !run.spec.workflow;
  if (ofModel && mayWait && isNew && (yield* isPending(held, compiled.tool, withParsed(part, compiled, input), step))) {
    return refuse("already_pending", "The same call is pending already. You will be told its outcome.", compiled);
  }

  let decision = ownDecision(compiled.tool, compiled.builtin !== undefined && compiled.builtin !== "delegate");
  if (compiled.tool.policy?.length || held.host.settings.policy.length || held.agent.definition.policy?.length) {
    decision = yield* askPolicy(held, decision, compiled, { part: withParsed(part, compiled, input), approval }, input);
  }
  if (decision.level === "forbidden") return { ...refuse("forbidden", decision.reason, compiled), rule: decision.rule };
  if (isWrite && ofModel) {
    const history = { turnId: held.state.turn?.id ?? "", messages: yield* messagesOfTurn(held), step };
    const [call, { repeatable }] = [withParsed(part, compiled, input), compiled.tool];
    decision = askingAlso(decision, repeatReason(call, repeatable, history));
    if (run.spec.resumed) decision = askingAlso(decision, resumedRepeatReason(call, repeatable, history));
    decision = askingAlso(decision, hiddenRepeatReason(call, repeatable, yield* writesHiddenFrom(held)));
  }
  if (isWrite && ofModel && (yield* repeatsDoubtedWrite(held, part))) {
    decision = {
      level: "ask",
      reason: `an earlier ${part.name} in this Conversation has an unknown outcome`,
      rule: "unknown_outcome",
    };
  }
  return {
    level: decision.level,
    reason: decision.reason,
    rule: decision.rule,
    approver: decision.approver,
    tool: compiled,
    input,
  };
});

/** Judges a response's calls in order, and gives each as it is to be stored. */
export const judgeStep = Effect.fnUntraced(function* (held: HeldRun, asked: ReadonlyArray<StoredCall>) {
  const step: StoredCall[] = [];
  const calls: { part: StoredCall; judgement: Judgement }[] = [];
  for (const call of asked) {
    const judgement = yield* judge(held, { part: call }, step);
    const part =
      judgement.tool && judgement.input !== undefined ? withParsed(call, judgement.tool, judgement.input) : call;
    step.push(part);
    calls.push({ part, judgement });
  }
  return calls;
});
