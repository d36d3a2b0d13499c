import {
  type Download,
  isFinalEvent,
  type Json,
  type OpenWait,
  type Run,
  RuntimeClosed,
  type StoredEvent,
  type TextDelta,
  type ToolCallPart,
  type ToolProgress,
  type ToolResultPart,
} from "@zhoutian/core";
import type { Caller } from "../routes/route.ts";
import { linked, resultsOn } from "./path.ts";
import type { Asks, Opening, Thread } from "./thread.ts";

/** What a chat shows of a Run, in no protocol's words. Text and calls are named by the model call that made them. */
export type Beat =
  | { readonly type: "step" }
  /** The guards have seen the input that the reply is to, so the stored history now shows it. */
  | { readonly type: "input.checked" }
  | { readonly type: "text.start"; readonly id: string }
  | { readonly type: "text"; readonly id: string; readonly text: string }
  /** `droppedAt`: the attempt failed at this time, and will be made again. */
  | { readonly type: "text.end"; readonly id: string; readonly droppedAt?: number }
  | { readonly type: "call"; readonly id: string; readonly call: ToolCallPart }
  | { readonly type: "result"; readonly result: ToolResultPart; readonly denied: boolean }
  | { readonly type: "file"; readonly toolCallId: string; readonly file: Download & { readonly url: string } }
  /** A child's call, which the client knows of only because it approved or denied it. */
  | { readonly type: "child.result"; readonly toolCallId: string; readonly status: string; readonly denied: boolean }
  | {
      readonly type: "notice";
      readonly name: "waiting" | "resumed" | "overruled" | "progress" | "pending" | "guard";
      readonly value: Json;
    }
  /** The last: the caller must answer these. `unseen` are the approvals whose call the client has not been given. */
  | ({ readonly type: "ask"; readonly unseen: Asks["approvals"] } & Asks)
  /** The last. A Run that has gone on to later input, or waits in the background, is not final. */
  | { readonly type: "end"; readonly run: Run };

/** Reads a Run from its start, and says nothing until it reaches what the client lacks. */
class Telling {
  readonly #caller: Caller;
  readonly #thread: Thread;
  readonly #opening: Opening;
  /** The answered Waits whose opening is still ahead. */
  readonly #ahead: Set<string>;
  readonly #requested = new Set<string>();
  readonly #knownCalls = new Set<string>();
  /** Calls whose result the client has no place for: they are of an earlier reply, or will be told of in a later one. */
  readonly #otherCalls = new Set<string>();
  readonly #approvalIds = new Map<string, string>();
  readonly #deniedCalls = new Set<string>();
  readonly #toldFiles = new Set<string>();
  #modelCallId = "";
  #textOpen = false;
  #mayAsk = false;
  #inTurn = false;
  #hasPending = false;
  #turnId: string | undefined;
  telling: boolean;

  constructor(caller: Caller, thread: Thread, opening: Opening) {
    this.#caller = caller;
    this.#thread = thread;
    this.#opening = opening;
    this.#ahead = new Set(opening.answered?.map(({ id }) => id));
    this.telling = !opening.inputId && !opening.answered;
  }

  *delta({ runId, modelCallId: id, text }: TextDelta): Generator<Beat> {
    if (!this.telling || runId !== this.#opening.runId) return;
    if (!this.#textOpen) yield { type: "text.start", id };
    this.#textOpen = true;
    this.#modelCallId = id;
    yield { type: "text", id, text };
  }

  /** A child's calls are not shown, and so neither is their progress. */
  *progress({ runId, toolCallId, name, data }: ToolProgress): Generator<Beat> {
    if (this.telling && runId === this.#opening.runId)
      yield { type: "notice", name: "progress", value: { toolCallId, name, data } };
  }

  /** A workflow's answer is not streamed. */
  async *workflowAnswer({ id, agent, text }: Run): AsyncGenerator<Beat> {
    if (this.#modelCallId !== "" || !text) return;
    if (!(await this.#caller.runtime.agents.list()).some(({ name, workflow }) => name === agent && workflow)) return;
    yield* this.delta({ type: "text.delta", runId: id, modelCallId: id, offset: 0, text });
  }

  *closeText(droppedAt?: number): Generator<Beat> {
    if (this.#textOpen) yield { type: "text.end", id: this.#modelCallId, droppedAt };
    this.#textOpen = false;
  }

  /** Events carry no content, so calls and results are read from the path. A step's calls are given together. */
  async *#call(toolCallId: string, completed: boolean): AsyncGenerator<Beat> {
    if (!this.telling) this.#knownCalls.add(toolCallId);
    if (!this.telling || this.#otherCalls.has(toolCallId) || (this.#knownCalls.has(toolCallId) && !completed)) return;
    const path = await this.#thread.tail(({ parts }) =>
      parts.some((part) => part.type === "tool_call" && part.id === toolCallId),
    );
    const steps = path.map(({ parts }) => parts.filter((part) => part.type === "tool_call"));
    const calls = steps.find((step) => step.some(({ id }) => id === toolCallId)) ?? [];
    const isNew = !calls.some(({ id }) => this.#knownCalls.has(id));
    for (const call of calls) {
      this.#knownCalls.add(call.id);
      if (isNew) yield { type: "call", id: this.#modelCallId, call };
    }
    const result = completed && resultsOn(path).get(toolCallId);
    if (!result) return;
    yield { type: "result", result, denied: this.#deniedCalls.has(toolCallId) };
    yield* this.#files(result);
  }

  *#files({ toolCallId, downloads = [] }: ToolResultPart): Generator<Beat> {
    for (const file of downloads) {
      if (!this.#toldFiles.has(file.id))
        yield { type: "file", toolCallId, file: linked(this.#caller.settings.basePath, file) };
      this.#toldFiles.add(file.id);
    }
  }

  async *#own(event: StoredEvent): AsyncGenerator<Beat> {
    const { runtime } = this.#caller;
    switch (event.type) {
      case "input.taken":
        if (event.messageId === this.#opening.inputId) {
          this.telling = true;
          this.#turnId = event.turnId ?? "";
          for (const id of this.#knownCalls) this.#otherCalls.add(id);
        } else if (this.#turnId === undefined ? this.telling && this.#hasPending : event.turnId !== this.#turnId) {
          // A Turn that verifies handoffs is part of this reply. One that answers other input or an outcome is not.
          const { role, parts } = await runtime.messages.get(event.messageId, { fileData: false });
          for (const part of parts) if (part.type === "tool_result") yield* this.#files(part);
          if (role !== "handoff") yield { type: "end", run: await runtime.runs.get(event.runId) };
        }
        return;
      case "model.request.started":
        yield* this.closeText();
        this.#modelCallId = event.modelCallId;
        if (this.telling) yield { type: "step" };
        return;
      case "model.request.completed":
        if (event.status === "completed") yield* this.closeText();
        return;
      case "guard.checked": {
        const { on, verdict, refusal = null, messageId } = event;
        if (!this.telling) return;
        if (on === "input" && messageId === this.#opening.inputId) yield { type: "input.checked" };
        if (verdict !== "passed") yield { type: "notice", name: "guard", value: { on, verdict, refusal } };
        return;
      }
      case "text.dropped":
        return yield* this.closeText(event.at);
      case "turn.started":
      case "turn.completed":
      case "turn.stopped":
        this.#inTurn = event.type === "turn.started";
        return yield* this.closeText();
      case "tool.pending": {
        const { toolCallId, name } = event;
        yield* this.#call(toolCallId, true);
        this.#hasPending = true;
        this.#otherCalls.add(toolCallId);
        const approvalId = this.#approvalIds.get(toolCallId) ?? null;
        if (this.telling) yield { type: "notice", name: "pending", value: { toolCallId, name, approvalId } };
        return;
      }
      case "run.waiting":
        // The Turn has its answer, and the Run is only waiting in the background.
        if (this.telling && this.#hasPending && !this.#inTurn)
          yield { type: "end", run: await runtime.runs.get(event.runId) };
        return;
      case "approval.requested":
      case "tool.started":
      case "tool.completed":
        return yield* this.#call(event.toolCallId, event.type === "tool.completed");
    }
  }

  async *stored(event: StoredEvent): AsyncGenerator<Beat> {
    const { runId, answered } = this.#opening;
    if (event.type === "approval.requested") {
      this.#requested.add(event.approvalId);
      this.#ahead.delete(event.approvalId);
      this.#approvalIds.set(event.toolCallId, event.approvalId);
    }
    if (event.type === "tool.waiting" && event.kind === "question") {
      this.#requested.add(event.toolCallId);
      this.#ahead.delete(event.toolCallId);
    }
    const endsAnswered =
      event.type === "tool.completed" && answered?.some(({ toolCallId }) => toolCallId === event.toolCallId);
    if (event.type === "approval.decided" && event.status === "denied") this.#deniedCalls.add(event.toolCallId);
    if (event.type === "run.waiting" || event.type === "approval.decided" || endsAnswered) {
      this.#mayAsk = true;
      this.telling ||= answered !== undefined && this.#ahead.size === 0;
    }

    // Calls that no model asked for are a workflow's steps. They leave the path when it ends, so they are reported as a
    // child's calls are.
    const ofCode = this.#modelCallId === "";
    if (event.runId === runId && !(ofCode && "toolCallId" in event)) yield* this.#own(event);
    else if (endsAnswered) {
      const { toolCallId, status } = event;
      yield { type: "child.result", toolCallId, status, denied: this.#deniedCalls.has(toolCallId) };
    }

    // Text that a background child's request would cut off is finished first.
    if (this.#mayAsk && !this.#textOpen && this.#ahead.size === 0 && this.#requested.size > 0) {
      this.#mayAsk = false;
      const asks = await this.#thread.asks();
      const approvals = asks.approvals.filter(({ id }) => this.#requested.has(id));
      // The input that this reply waits for is about to take the place of its Run's own questions.
      const isOpen = (question: OpenWait): boolean =>
        this.#requested.has(question.id) && (this.telling || question.runId !== runId);
      const questions = asks.questions.filter(isOpen);
      const unseen = approvals.filter((approval) => approval.runId !== runId || !this.telling || ofCode);
      if (approvals.length + questions.length > 0) yield { type: "ask", approvals, questions, unseen };
    }
    if (event.type === "run.waiting" && this.#ahead.size === 0)
      yield { type: "notice", name: "waiting", value: { runId: event.runId, status: event.status } };
    if (event.type === "run.resumed" && this.#ahead.size === 0)
      yield { type: "notice", name: "resumed", value: { runId: event.runId } };
  }
}

/** The model calls of a Run whose text has been dropped so far. */
async function droppedIn({ runtime }: Caller, runId: string, signal: AbortSignal): Promise<Set<string>> {
  const dropped = new Set<string>();
  const ended = new Set<string>();
  const { lastSeq } = await runtime.runs.get(runId);
  if (lastSeq === 0) return dropped;
  for await (const event of runtime.events(runId, { signal })) {
    if (event.type === "model.request.completed") ended.add(event.modelCallId);
    // A guard takes text back before its call ends, and the text that follows stands.
    if (event.type === "text.dropped" && ended.has(event.modelCallId)) dropped.add(event.modelCallId);
    if ("seq" in event && event.seq >= lastSeq) break;
  }
  return dropped;
}

/**
 * One reply, until it ends or the caller has an approval or a question to answer. While the Run waits for anyone else, such as an
 * operator, the reply stays open.
 */
export async function* reply(
  caller: Caller,
  thread: Thread,
  opening: Opening,
  signal: AbortSignal,
): AsyncGenerator<Beat> {
  const { runtime } = caller;
  const { runId, inputId, overruled = [] } = opening;
  for (const { id, status } of overruled)
    yield { type: "notice", name: "overruled", value: { approvalId: id, status } };

  const telling = new Telling(caller, thread, opening);
  const dropped = opening.rejoins ? await droppedIn(caller, runId, signal) : undefined;
  for await (const event of runtime.events(runId, { tree: true, signal })) {
    if (event.type === "text.delta" && dropped?.has(event.modelCallId)) continue;
    if (event.type === "tool.progress") {
      yield* telling.progress(event);
      continue;
    }
    for await (const beat of event.type === "text.delta" ? telling.delta(event) : telling.stored(event)) {
      yield beat;
      if (beat.type === "ask" || beat.type === "end") return;
    }
    if (event.runId !== runId || !isFinalEvent(event)) continue;
    // Input that a Run leaves over goes to the next one.
    const next = inputId && !telling.telling ? (await runtime.messages.get(inputId, { fileData: false })).runId : runId;
    if (next !== runId) return yield* reply(caller, thread, { ...opening, runId: next }, signal);
    const run = await runtime.runs.get(runId);
    yield* telling.workflowAnswer(run);
    yield* telling.closeText();
    return yield { type: "end", run };
  }
  throw new RuntimeClosed({ message: "The stream was closed before its Run ended." });
}

/** The words for a Run that a page shows as an error. */
export const failureOf = ({ status, reason, error }: Run): string | undefined =>
  status === "failed" || reason === "quota_exceeded" ? (error ?? `The Run failed: ${reason}.`) : undefined;
