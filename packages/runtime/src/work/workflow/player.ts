import { isDeepStrictEqual } from "node:util";
import type { ZhoutianError } from "@zhoutian/core";
import type { MessageRow, StoredCall, StoredResult } from "@zhoutian/core/stored";
import { runReceipts } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { CodeEnding } from "../../kernel/workflow/played.ts";
import type { HeldRun } from "../held.ts";
import { queryPersistently } from "../query.ts";
import { headOf } from "../tools/results/artifacts.ts";
import type { Ask, RunningCode } from "./code.ts";
import { errorOf, stepName, valueFor } from "./results.ts";

const PATIENCE_MS = 10_000;

/** A tick that is queued from a microtask comes after all microtasks, so by then the code has done what it can. */
const settle = Effect.promise(() => Promise.resolve().then(() => new Promise((done) => process.nextTick(done))));

const shown = (step: Pick<Ask, "name" | "input">): string =>
  `${stepName(step)} ${headOf(JSON.stringify(step.input), 300)}`;

function diverged(step: number, recorded: StoredCall, now: string): CodeEnding {
  const error =
    `Step ${step + 1} differs: it was ${shown(recorded)}, and now the code ${now}. Nothing was run for it. ` +
    "Restore the code and retry the Run. Code may await only steps, and takes time and chance from step.now and step.random.";
  return { type: "workflow_diverged", error };
}

/**
 * Takes running code along a Run's path: it checks each recorded step against what the code asks, and gives it each
 * result in turn. It keeps its place, so a Run that stays with its worker pays for each message once.
 */
export class Player {
  readonly code: RunningCode;
  /** Why the code can be taken no further. */
  halted: CodeEnding | undefined;
  /** Kept so that an error is logged once and an answer is checked once, however many writes are then waited for. */
  ending: CodeEnding | undefined;
  #next: number;
  #lastId: string | undefined;
  /** The code has done what it can with the results that it was given. */
  #rests = false;
  /** How many steps are on record. */
  #recorded = 0;
  readonly #steps = new Map<string, number>();
  /** How many steps were on record when each earlier Run of this work ended. */
  readonly #recordedBy = new Map<string, number>();
  /** The steps that a retry makes again, each with the place that its child goes on from. */
  readonly #again = new Map<number, string | undefined>();

  constructor(code: RunningCode, path: ReadonlyArray<MessageRow>, first: number, runId: string) {
    this.code = code;
    this.#next = first;
    this.#lastId = path[first - 1]?.id;
    let count = 0;
    for (const message of path.slice(first).filter((each) => each.runId !== runId)) {
      for (const part of message.body.parts) count = Math.max(count, ((part as StoredCall).step ?? -1) + 1);
      this.#recordedBy.set(message.runId, count);
    }
  }

  /** False when it was played ahead, over results that were then stored in another order. */
  fits(path: ReadonlyArray<MessageRow>): boolean {
    return path[this.#next - 1]?.id === this.#lastId;
  }

  get isFirst(): boolean {
    return this.#recorded === 0;
  }

  /** What the code waits for, or has left behind, that no call on record stands for. */
  unrecorded(): Pick<StoredCall, "name" | "input" | "step" | "resumes">[] {
    const { asks } = this.code;
    const steps = [...this.#again.keys()];
    for (let step = this.#recorded; step < asks.length; step++) steps.push(step);
    return steps.map((step) => {
      const { name, input } = asks[step] as Ask;
      return { name, input, step, resumes: this.#again.get(step) };
    });
  }

  /** Lets the code do what it can. If it then waits for no step, it waits for something else, and gets some time. */
  readonly #run: Effect.Effect<void> = Effect.flatMap(settle, () => {
    const { code } = this;
    if (code.ended || code.open > 0) return Effect.void;
    const moved = Effect.callback<void>((resume) => {
      code.onMove = () => resume(Effect.void);
    });
    const halt = Effect.sync(() => {
      const error = `Its code waited ${PATIENCE_MS} ms for something that is no step; do that in a tool, or use step.sleep.`;
      this.halted = { type: "workflow_error", error };
    });
    return Effect.timeoutOrElse(Effect.andThen(moved, settle), { duration: PATIENCE_MS, orElse: () => halt });
  }).pipe(Effect.asVoid);

  #check(recorded: StoredCall): void {
    const { id, name, input, step = 0 } = recorded;
    const ask = this.code.asks[step];
    if (!ask) this.halted ??= diverged(step, recorded, this.code.ended ? "ends before it" : "does not ask for it");
    else if (ask.name !== name || !isDeepStrictEqual(ask.input, input)) {
      this.halted ??= diverged(step, recorded, `asks for ${shown(ask)}`);
    }
    this.#steps.set(id, step);
    this.#again.delete(step);
    this.#recorded = Math.max(this.#recorded, step + 1);
  }

  #give({ runId, createdAt, body }: MessageRow, result: StoredResult): void {
    const { code } = this;
    const { toolCallId, isError, partial } = result;
    const step = this.#steps.get(toolCallId) ?? -1;
    const ask = code.asks[step];
    if (!ask || code.ended) return;
    // A retry makes a failed step again if the code asked for nothing more after it, so no later step rests on it.
    const wasLast = code.asks.length >= (this.#recordedBy.get(runId) ?? Infinity);
    if (isError && wasLast && !partial) this.#again.set(step, body.resumeId);
    else if (isError) code.answer(ask, createdAt, errorOf(ask, toolCallId, result));
    else code.answer(ask, createdAt, { value: valueFor(ask, { value: body.value, ...result }) });
  }

  /** The result of a write that an earlier Run left unknown, from whoever has resolved it since. */
  #resolved({ host }: HeldRun, message: MessageRow, { toolCallId }: StoredResult) {
    return queryPersistently(async (): Promise<StoredResult | undefined> => {
      const own = (await runReceipts(host.store, [message.runId])).filter((each) => each.toolCallId === toolCallId);
      const receipt = own.find(({ outcome }) => outcome === "done") ?? own.find(({ outcome }) => outcome === "failed");
      const last = receipt ?? own.find(({ attempt }) => attempt === message.body.unknownAttempt);
      if (last) return { type: "tool_result", toolCallId, isError: last.outcome !== "done", ...last.result };
      const error = `The outcome of the write ${toolCallId} is unknown; resolve it, and then retry this Run.`;
      this.halted = { type: "workflow_error", error };
    });
  }

  follow(held: HeldRun): Effect.Effect<void, ZhoutianError> {
    return Player.#follow(this, held);
  }

  // One generator function serves all players. Node builds a prototype for each new one, which is slow.
  static readonly #follow = Effect.fnUntraced(function* (self: Player, held: HeldRun) {
    const { path } = held.state;
    if (!self.#rests && !self.halted) yield* self.#run;
    // A play that is interrupted leaves this false.
    self.#rests = false;
    for (let message = path[self.#next]; message && !self.halted; message = path[self.#next]) {
      const [first] = message.body.parts;
      const isUnknown = first?.type === "tool_result" && message.body.unknownAttempt && !self.code.ended;
      const result = isUnknown ? yield* self.#resolved(held, message, first) : first;
      self.#next++;
      self.#lastId = message.id;
      if (result?.type === "tool_result") {
        self.#give(message, result);
        yield* self.#run;
      } else for (const part of message.body.parts) if (part.type === "tool_call") self.#check(part);
    }
    self.#rests = true;
  });
}
