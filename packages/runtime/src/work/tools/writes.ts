import { isToolError, type Reconciliation, runToEnd, type Tool, type ZhoutianError } from "@zhoutian/core";
import type { ReceiptRow } from "@zhoutian/core/stored";
import { addReceipt, readInbox } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { CallInput, Input } from "../../kernel/input.ts";
import type { OpenCall } from "../../kernel/state.ts";
import { logCause } from "../causes.ts";
import type { HeldRun } from "../held.ts";
import { queryPersistently } from "../query.ts";
import { callTool, callUser } from "../user-code.ts";
import { WritesInFlight } from "../writes-in-flight.ts";
import { withEffects } from "./effects.ts";
import { contextFor, type Deferral, inputFor, logToolError, observeError, toolOf } from "./execute.ts";
import { headOf } from "./results/artifacts.ts";
import { observeResult } from "./results/observe.ts";
import { resultOf } from "./results/value.ts";

type Report = (input: CallInput) => Input;
type Finding = Pick<ReceiptRow, "source" | "outcome" | "result">;

/** After this many starts, even a write that is proved not done goes to a person. */
const MAX_ATTEMPTS = 3;

const notDone = (source: Finding["source"], text: string): Finding => ({
  source,
  outcome: "not_done",
  result: { source: "runtime", text },
});

/**
 * Stores a receipt, however long that takes. Usually the Run's next commit carries it. Otherwise it is appended without
 * a lease, and this gives the Run's inbox, which then holds it.
 */
const fileReceipt = Effect.fnUntraced(function* (
  { host, holder }: HeldRun,
  { row }: OpenCall,
  { source, outcome, result }: Finding,
): Effect.fn.Return<Input | undefined, ZhoutianError> {
  const { id: toolCallId, runId, attempts: attempt } = row;
  const receipt = { toolCallId, runId, attempt, source, outcome, result, by: null, at: host.clock.now() };
  if (source === "tool" && (yield* holder.offerReceipt(receipt))) return undefined;
  return yield* queryPersistently(async (): Promise<Input> => {
    const inbox = (await addReceipt(host.store, receipt)) ?? (await readInbox(host.store, runId));
    return { type: "inbox", inbox };
  });
});

function provesFailure(tool: Tool, error: unknown): boolean {
  return (
    isToolError(error) ||
    Result.getOrElse(
      Result.try(() => tool.classifyError?.(error) === "failed"),
      () => false,
    )
  );
}

const attemptWrite = Effect.fnUntraced(function* (
  held: HeldRun,
  open: OpenCall,
  abort: AbortController,
  report: Report,
) {
  const { holder } = held;
  const tool = toolOf(held, open);
  const input = yield* Effect.result(callUser(() => inputFor(held, open)));
  if (!(yield* holder.confirmLease()) || holder.stopping) {
    return yield* fileReceipt(held, open, notDone("tool", "It was not started."));
  }

  const writes = yield* WritesInFlight;
  // The timeout does not end the wait: if the tool ever answers, its receipt is kept.
  const clear = held.host.setTimeout(tool.timeoutMs, () => {
    abort.abort(new DOMException(`It did not finish within ${tool.timeoutMs} ms`, "TimeoutError"));
    holder.tell(report({ type: "call.lost", doubt: `It did not finish within ${tool.timeoutMs} ms.` }));
    writes.overdue(open.row);
  });
  const deferral: Deferral = {};
  const execute = (value: unknown) =>
    callUser(() => {
      const context = contextFor(held, open, abort.signal, deferral);
      return resultOf(tool.execute(value, context), abort.signal, held.host.services, context.progress);
    });
  const result = yield* Effect.fromResult(input).pipe(
    Effect.flatMap(execute),
    Effect.result,
    Effect.ensuring(Effect.sync(clear)),
  );

  if (Result.isSuccess(result)) {
    if (deferral.input) return report({ ...deferral.input, effects: deferral.effects });
    const observation = yield* observeResult(held, tool, result.success, deferral);
    return yield* fileReceipt(held, open, {
      source: "tool",
      outcome: "done",
      result: withEffects(observation, deferral),
    });
  }
  if (provesFailure(tool, result.failure)) {
    return yield* fileReceipt(held, open, {
      source: "tool",
      outcome: "failed",
      result: yield* observeError(held, open, result.failure),
    });
  }
  const { cause } = yield* logToolError(held, open, result.failure);
  return report({
    type: "call.lost",
    doubt: `It threw an error that does not prove that it failed: ${headOf(cause, 1000)}`,
  });
});

/**
 * The write itself belongs to the worker, not to the Run's fiber: it outlives a cancel or a lost lease, to leave its
 * receipt. What the Run's fiber holds is the means to abort it.
 */
export const runWrite = Effect.fnUntraced(function* (
  held: HeldRun,
  open: OpenCall,
  report: Report,
): Effect.fn.Return<never, never, WritesInFlight> {
  const { holder } = held;
  const abort = new AbortController();
  const writes = yield* WritesInFlight;
  yield* writes.run(open.row, holder, attemptWrite(held, open, abort, report));
  // When the lease is merely lost, an abort would only turn a known outcome into an unknown one.
  return yield* Effect.onInterrupt(Effect.never, () => Effect.sync(() => holder.stopping && abort.abort()));
});

/** Asks the tool whether a lost write happened. Any answer but a clear one leaves it unknown. */
export const reconcile = Effect.fnUntraced(function* (
  held: HeldRun,
  open: OpenCall,
  trustedAt: number,
  report: Report,
): Effect.fn.Return<Input | undefined, ZhoutianError, WritesInFlight> {
  const tool = held.agent.tools.get(open.row.name)?.tool;
  const unknown = report({ type: "call.reconciled", finding: "unknown" });
  if (!tool?.reconcile) return unknown;

  const askedAt = held.host.clock.now();
  const stillRunning = (yield* WritesInFlight).isRunning(open.row.id);
  const deferral: Deferral = {};
  const found = yield* callTool(held.host, tool.timeoutMs, async (signal) => {
    const context = { ...contextFor(held, open, signal, deferral), input: await inputFor(held, open) };
    const said = (await runToEnd(tool.reconcile?.(open.row.id, context), signal, held.host.services)) as
      | Reconciliation
      | undefined;
    return said?.status === "done"
      ? { ...said, result: await resultOf(said.result, signal, held.host.services) }
      : said;
  }).pipe(
    Effect.catch((error) =>
      Effect.as(logCause("A reconcile failed", error, { runId: open.row.runId, reference: open.row.id }), undefined),
    ),
  );

  if (found?.status === "done") {
    const result = withEffects(yield* observeResult(held, tool, found.result, deferral), deferral);
    return yield* fileReceipt(held, open, { source: "reconcile", outcome: "done", result });
  }
  if (found?.status !== "not_done") return unknown;
  if (askedAt < trustedAt) return report({ type: "call.reconciled", finding: "too_early" });
  if (stillRunning || open.row.attempts >= MAX_ATTEMPTS) return unknown;
  return yield* fileReceipt(held, open, notDone("reconcile", "The tool found that it had not happened."));
});
