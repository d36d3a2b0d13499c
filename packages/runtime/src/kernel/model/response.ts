import { inputTokensOf, ModelError, type ModelRoute, textOf } from "@zhoutian/core";
import type { MessageBody, MessageRow } from "@zhoutian/core/stored";
import { recordCalls } from "../calls/calls.ts";
import type { Compaction } from "../context/compaction.ts";
import { cutAt } from "../context/silent-cut.ts";
import { sourcesIn } from "../context/sources.ts";
import { timeZoneOf } from "../context/time.ts";
import type { Draft } from "../draft.ts";
import { cutGuardCall } from "../guards/model-call.ts";
import { verdictFacts, WITHHELD, wasMasked } from "../guards/verdicts.ts";
import type { Streamed } from "./attempt.ts";
import {
  type Attempt,
  isBlank,
  isOutage,
  NOTHING_STREAMED,
  pausedBefore,
  type Refusal,
  type Reply,
  type Response,
  routeKey,
  wasTurnedAway,
} from "./attempt.ts";
import { stoppedBy } from "./clearance.ts";
import { waysOn } from "./onward.ts";
import { type Closing, priceOf, settleModelCall } from "./record.ts";
import { afterFailure, bringsFile, isProof, NO_RELIEF, nextForContent, type Situation, suspecting } from "./relief.ts";

const streamedIn = ({ state }: Draft): Streamed => state.streamed ?? NOTHING_STREAMED;

/** Records how the open model call ended, and settles its spend. */
function closeModelCall(draft: Draft, closing: Closing): void {
  const { status, message } = closing;
  const { modelCall: row, attempt } = draft.state;
  if (!row) return;
  const streamed = streamedIn(draft);
  const price = priceOf(attempt ? [attempt.route] : draft.rules.routes, row);
  if (streamed.guarded) {
    cutGuardCall(draft);
    draft.facts.push(...verdictFacts(streamed.guarded.verdicts, { turnId: row.turnId, modelCallId: row.id }));
    if (streamed.guarded.retracted) draft.facts.push({ type: "text.dropped", modelCallId: row.id });
  }
  settleModelCall(draft, { row, streamed, price, maxOutputTokens: attempt?.request.maxOutputTokens ?? 0 }, closing);
  draft.state.modelCall = draft.state.attempt = draft.state.streamed = null;
  const shown = message?.role === "assistant" && textOf(message.body.parts) !== "" && { messageId: message.id };
  draft.facts.push({ type: "model.request.completed", modelCallId: row.id, status, ...shown });
}

/** Only the text of a response that was cut off is kept: never its reasoning, nor a call that it had begun. */
function interruptedText(draft: Draft, text: string): MessageRow | undefined {
  if (text === "" || draft.state.modelCall?.purpose !== "step") return undefined;
  return draft.compose("assistant", { parts: [{ type: "text", text }] }, { status: "interrupted" });
}

/** The last words of a Turn stay on the path. Those of an attempt that will be made again are kept beside it. */
function placeText(draft: Draft, modelCallId: string, message: MessageRow | undefined, fate: "kept" | "dropped"): void {
  if (!message) return;
  if (fate === "kept") return void draft.append(message);
  draft.messages.set(message.id, { ...message, body: { ...message.body, dropped: true } });
  draft.facts.push({ type: "text.dropped", modelCallId });
}

/** Closes the open model call, if there is one, with what this worker has streamed or an earlier one had saved. */
export function cutModelCall(draft: Draft, fate: "kept" | "dropped"): void {
  cutGuardCall(draft);
  const { modelCall, attempt } = draft.state;
  if (modelCall) {
    const output = attempt ? streamedIn(draft).text : (draft.run.partial ?? "");
    const message = interruptedText(draft, output);
    closeModelCall(draft, { status: "interrupted", message, output });
    placeText(draft, modelCall.id, message, fate);
  }
  if (draft.turnSnapshot?.context.modelCallId) draft.tellTurn({ type: "model.cut" });
}

export function situationIn({ state, turn, turnSnapshot }: Draft, route: ModelRoute): Situation {
  const { route: index = 0, relief = NO_RELIEF } = turnSnapshot?.context ?? {};
  const window = Math.min(route.capabilities.contextTokens ?? Infinity, relief.window ?? Infinity);
  return { path: state.path, turn, route: index, window, relief };
}

function recordFailure(draft: Draft, attempt: Attempt, error: ModelError, reply?: Reply, readTokens?: number): void {
  const { routes, modelCallId } = attempt;
  const streamed = streamedIn(draft);
  const { text, hiddenMs } = streamed;
  const startedAt = draft.state.modelCall?.startedAt ?? draft.now;
  const situation = situationIn(draft, attempt.route);
  const isOut = !reply && isOutage(error, streamed);
  // A summary has a stand-in, so nobody waits long for one.
  const outage = isOut && !attempt.summarizes && draft.rules.retry.attempts === undefined;
  const blameless = outage && (error.status !== 500 || draft.ailments?.get(attempt.route)?.widespread === true);
  const { noted, next } = afterFailure(situation, {
    error,
    readTokens,
    blameless,
    promptTokens: draft.state.modelCall?.contextTokens ?? 0,
    summary: attempt.summarizes && { request: attempt.request, byHand: draft.run.kind === "compaction" },
  });
  const message = interruptedText(draft, text);
  closeModelCall(draft, {
    status: "failed",
    error: error.message,
    requestId: error.requestId,
    stopReason: reply?.stopReason ?? null,
    rawStopReason: reply?.rawStopReason ?? null,
    message,
    output: !reply && wasTurnedAway(error, streamed) ? null : text,
  });
  const { deadlineAt } = draft.run;
  const counts = hiddenMs > 0 || (!blameless && bringsFile(situation));
  // A route that is merely out has refused nothing, so the remedy on trial stays on trial.
  const remedy = blameless && !draft.turnSnapshot?.context.tries?.spent.length ? undefined : next;
  const ways = waysOn(draft, { modelCallId, startedAt, routes, error, outage, counts }, remedy !== undefined);
  draft.tellTurn({ type: "model.failed", kind: error.kind, deadlineAt, ...ways, noted, next: remedy }, error.message);
  placeText(draft, modelCallId, message, draft.isStopping ? "kept" : "dropped");
  const retryAt = draft.turnSnapshot?.context.wait?.until;
  if (!retryAt) return;
  draft.note({ retryAt });
  draft.facts.push({ type: "model.retry.scheduled", modelCallId, retryAt });
}

/** Closes a response that arrived whole, whatever it came to. */
function closeReply(draft: Draft, { stopReason, rawStopReason, parts }: Reply, message: MessageRow | undefined): void {
  const unreported = streamedIn(draft).usage.outputTokens === null;
  closeModelCall(draft, {
    status: "completed",
    stopReason,
    rawStopReason,
    message,
    output: unreported ? JSON.stringify(parts) : "",
  });
  if (message) draft.append(message);
  draft.run.recoveries = 0;
}

export const composeSummary = (draft: Draft, text: string, { through, kept }: Compaction): MessageRow =>
  draft.compose(
    "summary",
    {
      parts: [{ type: "text", text }],
      observed: sourcesIn(draft.state.path),
      kept,
      timeZone: timeZoneOf(draft.state.path, draft.state.turn),
    },
    { summarizes: through.position },
  );

/** Takes what an appended summary stands for off the path. */
export function compactPath(draft: Draft, summary: MessageRow): void {
  draft.state.path = draft.state.path.filter((message) => message.position > (summary.summarizes ?? 0));
  draft.facts.push({ type: "context.compacted", messageId: summary.id });
}

function recordSummary(draft: Draft, reply: Reply, compaction: Compaction): void {
  const summary = composeSummary(draft, textOf(reply.parts), compaction);
  closeReply(draft, reply, summary);
  compactPath(draft, summary);
  draft.tellTurn({ type: draft.run.kind === "compaction" ? "model.answered" : "compaction.done" });
}

/** A model may decline every request that holds what an earlier Turn ended on. Tells whether the step goes on. */
function retriesDeclined(draft: Draft, attempt: Attempt, reply: Reply): boolean {
  const situation = situationIn(draft, attempt.route);
  const next = nextForContent({ ...situation, relief: suspecting(situation, "hint", 0) });
  if (!next) return false;
  const { text } = streamedIn(draft);
  const message = interruptedText(draft, text);
  const { stopReason, rawStopReason } = reply;
  closeModelCall(draft, { status: "completed", stopReason, rawStopReason, message, output: text });
  placeText(draft, attempt.modelCallId, message, "dropped");
  draft.tellTurn({ type: "relieve", next });
  return true;
}

function recordAnswer(draft: Draft, reply: Reply, messages: ReadonlyArray<MessageRow>): void {
  if (reply.problem === undefined) {
    const answerIds = messages.map(({ id }) => id);
    draft.state.answer = messages.map(({ body }) => textOf(body.parts)).join("");
    draft.saveTurn({ ...draft.turn, answerIds });
    draft.note({
      answerIds,
      structured: draft.agent.validateOutput && true,
      output: reply.output,
      conclusion: reply.conclusion,
    });
    return draft.tellTurn({ type: "model.answered" });
  }
  const error = `That answer is not JSON that fits the required schema: ${reply.problem}`;
  draft.tellTurn({ type: "model.invalid" }, error);
  const text = `${error}. Answer again, with that JSON only.`;
  if (!draft.isStopping) draft.append(draft.compose("notice", { parts: [{ type: "text", text }] }));
}

/** Nothing of a refused response is kept, and none of its calls runs. A stand-in takes its place on the path. */
function recordRefusal(draft: Draft, { refused: { on, refusal, cause } }: Refusal): void {
  const body: MessageBody = { parts: [{ type: "text", text: WITHHELD }], guard: { verdict: "refused", refusal } };
  const message = draft.compose("assistant", body, { status: "interrupted" });
  closeModelCall(draft, { status: streamedIn(draft).finished ? "completed" : "interrupted", message, output: "" });
  draft.append(message);
  // A guard that threw has found nothing that the child could mend.
  if (on === "handoff" && !cause) draft.note({ feedback: refusal });
  draft.tellTurn({ type: on === "handoff" ? "handoff.refused" : "output.refused" }, refusal);
}

export function recordResponse(draft: Draft, response: Response): void {
  const { attempt, modelCall, path } = draft.state;
  if (!attempt || !modelCall) return;
  if (response.type === "failure") return recordFailure(draft, attempt, response.error);
  if (response.type === "refusal") return recordRefusal(draft, response);

  const { stopReason, parts, calls } = response;
  const { usage, guarded } = streamedIn(draft);
  const capped = stopReason === "length" ? attempt.cappedBy : undefined;
  const noSummary = attempt.summarizes && !capped && (stopReason !== "end" || textOf(parts).trim() === "");
  const readTokens = cutAt(usage, attempt.floor);
  if (readTokens !== undefined) {
    const message = `${routeKey(attempt.route)} read only ${readTokens} tokens of a longer input; give its server a larger context window.`;
    return recordFailure(draft, attempt, new ModelError({ kind: "overflow", message }), response, readTokens);
  }
  if (!attempt.summarizes && isBlank(path, response)) {
    const message = `${routeKey(attempt.route)} gave a blank answer; send the message again, or use another model.`;
    return recordFailure(draft, attempt, new ModelError({ kind: "transient", message }), response);
  }
  if (stopReason === "unknown" || noSummary) {
    const message = `The response is unusable: it ended with "${response.rawStopReason}"${noSummary ? " and no whole summary" : ""}.`;
    return recordFailure(draft, attempt, new ModelError({ kind: "transient", message }), response);
  }
  if (stopReason === "refusal" && retriesDeclined(draft, attempt, response)) return;
  if (stopReason === "length" || stopReason === "refusal") {
    closeReply(draft, response, interruptedText(draft, textOf(parts)));
    if (stopReason === "refusal") return draft.tellTurn({ type: "model.refused" }, "The model declined to answer.");
    const error = `The response was cut off at ${attempt.request.maxOutputTokens} tokens; raise the route's maxOutputTokens.`;
    if (attempt.clearance?.cappedBy) draft.note(stoppedBy(attempt.clearance.cappedBy));
    return draft.tellTurn({ type: "model.truncated", cappedBy: capped }, capped ? undefined : error);
  }
  if (attempt.summarizes) return recordSummary(draft, response, attempt.summarizes);

  // A provider's own tools run inside the call, so its count would say little about the next request's size.
  const counted = usage.source === "provider" && !parts.some((part) => part.type === "provider");
  const tokens = counted ? inputTokensOf(usage) : null;
  const origin = {
    route: routeKey(attempt.route),
    prefix: modelCall.contextDigest,
    stable: modelCall.stableDigest,
    tokens: tokens ?? undefined,
    omitted: attempt.trial.length > 0 && isProof(situationIn(draft, attempt.route).relief) ? attempt.trial : undefined,
  };
  const paused = stopReason === "pause" && calls.length === 0;
  const continued = pausedBefore(path);
  const body: MessageBody = paused ? { parts, origin, paused } : { parts, origin };
  const isMasked = guarded !== null && wasMasked(guarded.verdicts);
  const message = draft.compose("assistant", isMasked ? { ...body, guard: { verdict: "masked" } } : body);
  closeReply(draft, response, message);
  if (calls.length > 0) recordCalls(draft, message.id, calls);
  else if (paused) draft.tellTurn({ type: "model.paused" });
  else recordAnswer(draft, response, [...continued, message]);
}
