import {
  CompleteRequest,
  Completion,
  Conflict,
  describeValue,
  InvalidInput,
  type Json,
  NotFound,
  ToolCallId,
} from "@zhoutian/core";
import type { RunRow, ToolCallRow } from "@zhoutian/core/stored";
import {
  addReceipt,
  getCompletable,
  getToolCall,
  lockConversation,
  lockLiveRuns,
  runReceipts,
  type Store,
  transaction,
} from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { decodeInput } from "../../define/decode.ts";
import type { CompiledTool } from "../../define/tools.ts";
import { compileParser } from "../../define/validate.ts";
import { errorText } from "../../kernel/calls/results.ts";
import { query } from "../../work/query.ts";
import { signedCall } from "../../work/tools/callbacks.ts";
import { observeResult } from "../../work/tools/results/observe.ts";
import { resultOf } from "../../work/tools/results/value.ts";
import { parsedBy } from "../../work/user-code.ts";
import { type Caller, findRun, operatorsOnly } from "../caller.ts";
import { guardedAnswer } from "../guarded.ts";
import { isStopping } from "../runs/stopping.ts";

/** What the tool's schema makes of a result. A process that lacks the tool goes by the stored JSON Schema. */
const checkedResult = Effect.fnUntraced(function* (call: ToolCallRow, tool: CompiledTool | undefined, result: Json) {
  const { resultSchema, name, runId, id } = call;
  const owner = `The result of tool "${name}"`;
  const parse = tool?.parseResult ?? (resultSchema && compileParser(describeValue(resultSchema, owner), owner, true));
  if (!parse) return result;
  const parsed = yield* parsedBy(() => parse(result), { runId, reference: id });
  if (parsed.problem === undefined) return parsed.value;
  const problem = parsed.problem.replace(/(^|; )input/g, "$1result");
  return yield* new InvalidInput({
    field: "result",
    message: `${owner} is invalid: ${problem}. The call is still open.`,
  });
});

/** Throws if a result can no longer count. A write's counts however late it is, as long as nobody knows better. */
async function requireOpen(store: Store, call: ToolCallRow, run: RunRow | undefined, now: number): Promise<void> {
  const { id, status, attempts, effect, expiresAt } = call;
  const receipts = await runReceipts(store, [call.runId]);
  const first = receipts.find(({ toolCallId, attempt }) => toolCallId === id && attempt === attempts);
  if (first) {
    const message = `Call ${id} was already completed by ${first.by ?? "its tool"}; this changed nothing.`;
    throw new Conflict({ code: "already_completed", message });
  }
  const isOver = !run || now >= (expiresAt ?? Infinity) || isStopping(run, now);
  if (status === "unknown_outcome" || (status === "running" && (effect === "write" || !isOver))) return;
  const why =
    status === "pending" || status === "waiting_approval"
      ? "it has not started"
      : "it has expired, the user has moved on, or its Run was stopped";
  throw new Conflict({ code: "not_waiting", message: `Call ${id} waits for no result: ${why}. This changed nothing.` });
}

export const complete = Effect.fnUntraced(function* (caller: Caller, toolCallId: string, request: CompleteRequest) {
  const { host, owner, feed } = caller;
  const id = yield* decodeInput(ToolCallId, toolCallId, "toolCallId");
  const { by, result, error } = yield* decodeInput(CompleteRequest, request ?? {}, "request");
  if ((result === undefined) === (error === undefined)) {
    return yield* new InvalidInput({ field: "result", message: "Give a result or an error, and not both." });
  }
  const found = yield* query(() => getCompletable(host.store, owner, id));
  if (found.awaits !== "question") yield* operatorsOnly(caller, "complete this call");
  const run = yield* findRun(caller, found.runId);
  const tool = host.rules.agents.get(run.agent)?.tools.get(found.name);
  if (tool?.builtin) {
    return yield* new Conflict({ code: "not_waiting", message: `Only the runtime completes a call of ${found.name}.` });
  }
  // The call is also checked before the result is read, so that a repeated completion stores no artifact.
  yield* query(() => requireOpen(host.store, found, run, host.clock.now()));

  const given = result === undefined ? error : yield* checkedResult(found, tool, result);
  const passed = found.awaits === "question" ? yield* guardedAnswer(caller, run, found, given) : given;
  const value = result === undefined ? errorText("tool_failed", String(passed)) : passed;
  const read = yield* Effect.promise((signal) => resultOf(value, signal, host.services));
  const origin = tool?.tool ?? { source: `tool:${found.name}`, signedLinks: [] };
  const observation = yield* observeResult({ host, state: { run } }, origin, read);

  yield* query(() =>
    transaction(host.store, async (store) => {
      await lockConversation(store, run.conversationId);
      const live = (await lockLiveRuns(store, run.conversationId)).find((each) => each.id === run.id);
      const call = await getToolCall(store, found);
      const at = host.clock.now();
      await requireOpen(store, call, live, at);
      await addReceipt(store, {
        toolCallId: id,
        runId: run.id,
        attempt: call.attempts,
        source: "completion",
        outcome: error === undefined ? "done" : "failed",
        result: observation,
        by: owner.user ?? by,
        at,
      });
    }),
  );
  feed.wakeWorkers();
});

export const completeSigned = Effect.fnUntraced(function* (caller: Caller, token: string, request: Completion) {
  const id = signedCall(caller.host.settings, String(token));
  if (!id) return yield* new NotFound({ message: "This callback link is not valid; use it as the tool gave it." });
  const completion = yield* decodeInput(Completion, request ?? {}, "request");
  yield* complete(caller, id, { ...completion, by: "callback" });
});
