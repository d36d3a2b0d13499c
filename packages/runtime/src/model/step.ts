import { estimateTokens, type Json, type ModelRequest, type ModelRoute, NO_USAGE, reserve } from "@zhoutian/core";
import type { TurnContext } from "@zhoutian/machines";
import type { MessageRow, ModelCallRow, TurnRow } from "@zhoutian/store";
import { noPrice } from "../agents/catalog.ts";
import { type Compaction, planCompaction } from "../context/compaction.ts";
import { isFile, Prompt } from "../context/prompt.ts";
import { withoutRecalled } from "../extensions/background.ts";
import { recallOf } from "../extensions/started.ts";
import { digestOf } from "../host/digest.ts";
import type { Draft } from "../run/draft.ts";
import { takeSteering } from "../run/queue.ts";
import { routeKey } from "./attempt.ts";

const MAX_SUMMARY_TOKENS = 4096;

function usableRoutes({ held, ledger }: Draft): ReadonlyArray<ModelRoute> {
  const { routes } = held.agent;
  const seeing = routes.filter((route) => route.capabilities.vision);
  const mustSee = seeing.length < routes.length && ledger.path.some((message) => message.body.parts.some(isFile));
  return mustSee ? seeing : routes;
}

function newPrompt({ held, ledger }: Draft, route: ModelRoute, turn: TurnRow, path: ReadonlyArray<MessageRow>): Prompt {
  const { instructions, output } = held.agent.agent;
  const schemaTokens = output ? estimateTokens(JSON.stringify(output.jsonSchema)) : 0;
  const recalled = ledger.recalled ?? {};
  return new Prompt({ offer: held.offer, instructions, schemaTokens, recalled, turn, route: routeKey(route), path });
}

function promptFor(draft: Draft, route: ModelRoute): Prompt {
  const { held, ledger, turn } = draft;
  const { basis } = held.prompt ?? {};
  if (!held.prompt || basis?.turn.id !== turn.id || basis.route !== routeKey(route) || basis.path !== ledger.path) {
    held.prompt = newPrompt(draft, route, turn, ledger.path);
  }
  return held.prompt.extend();
}

/** Whether what is left of the budget covers a Turn's first model call, without capping its answer. */
export function canAfford(draft: Draft, turn: TurnRow, inputs: ReadonlyArray<MessageRow>): boolean {
  const left = draft.budgetLeft;
  const [route] = usableRoutes(draft);
  if (!route || (left.tokens === undefined && left.costMicros === undefined)) return left.modelCalls !== 0;
  const { tokens } = newPrompt(draft, route, turn, [...draft.ledger.path, ...inputs]).extend();
  const reservation = reserve(left, tokens, route.maxOutputTokens, route.price);
  return typeof reservation !== "string" && reservation.cappedBy === undefined;
}

function compactionFor(draft: Draft, route: ModelRoute, prompt: Prompt, { step }: TurnContext): Compaction | undefined {
  const { contextTokens } = route.capabilities;
  // Each overflow shows that the window is smaller than was thought.
  const window = Math.min(
    contextTokens ?? Infinity,
    step.overflows > 0 ? prompt.tokens / 2 ** (step.overflows - 1) : Infinity,
  );
  return planCompaction(draft.ledger.path, {
    readTokens: window * 0.6,
    keepTokens: Math.min(window, prompt.tokens) / 4,
    maxOutputTokens: Math.min(route.maxOutputTokens, MAX_SUMMARY_TOKENS, Math.ceil((contextTokens ?? Infinity) / 8)),
  });
}

/** Assembles the context, checks its size, reserves its spend and drafts the ModelCall; or stops the Run. */
export function beginStep(draft: Draft): void {
  const context = draft.turnSnapshot?.context;
  if (!context) return;
  if (draft.ledger.recalled === null && recallOf(draft.held)) return draft.tellTurn({ type: "recall" });
  const routes = usableRoutes(draft);
  const route = routes[context.route % routes.length];
  if (!route)
    return draft.stop("model_error", { error: "The conversation has images or documents, and no route has vision." });
  if (draft.run.spec.budget.costMicros !== undefined && !route.price) {
    return draft.stop("model_error", { error: noPrice(draft.run.agent, route).message });
  }

  takeSteering(draft);
  const prompt = promptFor(draft, route);
  const window = route.capabilities.contextTokens ?? Infinity;
  const byHand = draft.run.kind === "compaction";
  const crowded = prompt.tokens + Math.min(route.maxOutputTokens, window / 4) > window;
  const compaction = byHand || crowded || context.overflowed ? compactionFor(draft, route, prompt, context) : undefined;
  if (!compaction && byHand) return draft.stop("answered");
  // The estimate is high, so a context that is only near the limit is left for the provider to judge.
  if (!compaction && (context.overflowed || prompt.tokens / 2 > window)) {
    const error = `The input is too large for ${routeKey(route)}, and nothing before it is left to summarise.`;
    return draft.stop("context_overflow", { error });
  }

  const wanted: ModelRequest = compaction?.request ?? {
    tools: draft.held.offer.specs,
    system: prompt.system,
    messages: prompt.messages.slice(),
    cacheAfter: [prompt.historyEnd, prompt.messages.length - 1].filter((index) => index >= 0),
    maxOutputTokens: Math.min(route.maxOutputTokens, Math.ceil(Math.max(window - prompt.tokens, window / 8))),
    output: draft.held.agent.agent.output?.jsonSchema,
  };
  const inputTokens = compaction?.inputTokens ?? prompt.tokens;
  const reservation = reserve(draft.budgetLeft, inputTokens, wanted.maxOutputTokens, route.price);
  if (typeof reservation === "string") return draft.stop(reservation, { stage: compaction ? "compaction" : "model" });

  const request = { ...wanted, maxOutputTokens: reservation.maxOutputTokens };
  const row = newModelCall(draft, route, request, prompt, compaction, context.step.attempts + 1);
  draft.modelCalls.set(row.id, row);
  draft.ledger.modelCall = row;
  draft.ledger.attempt = {
    modelCallId: row.id,
    route,
    routes: routes.length,
    request,
    cappedBy: reservation.cappedBy,
    summarizes: compaction?.through,
    text: "",
    usage: NO_USAGE,
    requestId: null,
    gatewayCacheHit: null,
    firstTokenAt: null,
    finished: false,
    cut: false,
  };
  draft.facts.push({ type: "model.request.started", modelCallId: row.id });
  draft.tellTurn({ type: compaction ? "compaction.started" : "model.started", modelCallId: row.id });
}

function withoutReasoning(request: ModelRequest): Json {
  const messages = request.messages.map(({ role, parts }) => ({
    role,
    parts: parts.filter((part) => part.type !== "reasoning").map((part) => ({ ...part, signed: undefined })),
  }));
  return JSON.parse(JSON.stringify({ ...request, messages }));
}

function newModelCall(
  draft: Draft,
  { provider, model }: ModelRoute,
  request: ModelRequest,
  prompt: Prompt,
  compaction: Compaction | undefined,
  attempt: number,
): ModelCallRow {
  return {
    id: draft.host.newId("mc"),
    runId: draft.run.id,
    turnId: draft.turn.id,
    purpose: compaction ? "compaction" : "step",
    attempt,
    provider,
    model,
    status: "running",
    requestId: null,
    stopReason: null,
    rawStopReason: null,
    error: null,
    usageSource: "unavailable",
    uncachedInputTokens: null,
    cacheWriteTokens: null,
    cacheReadTokens: null,
    outputTokens: null,
    reasoningTokens: null,
    estimatedTokens: 0,
    costMicros: null,
    gatewayCacheHit: null,
    contextDigest: compaction ? digestOf(JSON.stringify(request)) : prompt.digest,
    stableDigest: compaction ? digestOf(request.system) : prompt.stableDigest,
    contextLastId: compaction?.through.id ?? draft.run.headId,
    contextMessages: compaction?.messageCount ?? draft.ledger.path.length,
    contextSummaryId: prompt.summary?.id ?? null,
    contextTokens: compaction?.inputTokens ?? prompt.tokens,
    prompt:
      draft.host.settings.storePrompts && draft.run.kind !== "background"
        ? withoutReasoning(withoutRecalled(request, prompt.basis.recalled))
        : null,
    messageId: null,
    startedAt: draft.now,
    firstTokenAt: null,
    endedAt: null,
  };
}
