import {
  type DeferOptions,
  type Download,
  isToolError,
  messageOf,
  type Tool,
  type ToolContext,
  ToolError,
} from "@zhoutian/core";
import type { Observation } from "@zhoutian/core/stored";
import * as Effect from "effect/Effect";
import { contextOf } from "../../define/context.ts";
import type { CompiledTool } from "../../define/tools.ts";
import { errorText } from "../../kernel/calls/results.ts";
import type { CallInput } from "../../kernel/input.ts";
import type { OpenCall } from "../../kernel/state.ts";
import { logCause, mayBeShown } from "../causes.ts";
import { carrying, type HeldRun } from "../held.ts";
import { callTool } from "../user-code.ts";
import { callbackUrl } from "./callbacks.ts";
import { type Asked, assignFrom, eventsFrom, withEffects } from "./effects.ts";
import { grantedFetch } from "./fetch.ts";
import { inputOf, type ParsedInput } from "./parsed-input.ts";
import { progressOf } from "./progress.ts";
import { headOf, readArtifact, storeArtifact } from "./results/artifacts.ts";
import { filesFor } from "./results/files.ts";
import { observe, observeResult } from "./results/observe.ts";
import { resultOf } from "./results/value.ts";

/** A call is dispatched only after this worker has judged it, so its tool is here. */
function compiledOf(held: HeldRun, { row }: OpenCall): CompiledTool {
  const compiled = held.agent.tools.get(row.name);
  if (!compiled) throw new Error(`Agent "${held.state.run.agent}" has no tool "${row.name}"`);
  return compiled;
}

export const toolOf = (held: HeldRun, open: OpenCall): Tool => compiledOf(held, open).tool;

/** What one attempt has done through its context, so that it counts whatever the tool returns. */
export interface Deferral extends Asked {
  /** Set once the tool has called `defer`. */
  input?: Extract<CallInput, { type: "call.deferred" }>;
  downloads?: Download[];
}

function deferred({ expiresInMs, background }: DeferOptions = {}): Deferral["input"] {
  if (expiresInMs === undefined || (Number.isSafeInteger(expiresInMs) && expiresInMs > 0)) {
    return { type: "call.deferred", expiresInMs, background };
  }
  throw new Error(`defer() needs expiresInMs to be a positive whole number, not ${expiresInMs}.`);
}

export function contextFor(held: HeldRun, open: OpenCall, signal: AbortSignal, deferral: Deferral = {}): ToolContext {
  const { row } = open;
  deferral.downloads ??= [];
  const { tenant, userId: user, id: runId, conversationId, spec } = held.state.run;
  return carrying<ToolContext>(held, {
    context: contextOf(held.state.run),
    signal,
    toolCallId: row.id,
    defer(options) {
      deferral.input = deferred(options);
    },
    callbackUrl: () => callbackUrl(held.host.settings, row.id),
    idempotencyKey: row.id,
    attempt: row.attempts,
    tenant,
    user,
    runId,
    conversationId,
    fetch: grantedFetch(spec.grants, signal),
    progress: progressOf(held, toolOf(held, open), row.id),
    files: filesFor(held, row, signal, deferral.downloads),
    assign: (to) => assignFrom(held, open, deferral, to),
    events: eventsFrom(held, open, deferral),
    artifacts: {
      create: async (name, text) => (await Effect.runPromise(storeArtifact(held, name, text), { signal })).id,
      read: (id, page) => Effect.runPromise(readArtifact(held, id, page), { signal }),
    },
  });
}

/** The input as it was judged and approved. It is a copy, so that the tool cannot alter the history. */
export async function inputFor(held: HeldRun, open: OpenCall): Promise<unknown> {
  let parsed: ParsedInput;
  try {
    parsed = await inputOf(compiledOf(held, open), open.part, open.approval);
  } catch (cause) {
    // The tool has not started, so this is a definite failure whatever was thrown.
    throw isToolError(cause) ? cause : new ToolError("The input could not be checked", { cause });
  }
  if (parsed.problem !== undefined) throw new ToolError(`The input is invalid: ${parsed.problem}`);
  return parsed.value;
}

export const logToolError = (held: HeldRun, { row }: OpenCall, error: unknown): ReturnType<typeof logCause> =>
  logCause(`The tool ${row.name} failed`, error, { runId: held.state.run.id, reference: row.id, level: "Warn" });

export const observeError = Effect.fnUntraced(function* (
  held: HeldRun,
  open: OpenCall,
  error: unknown,
): Effect.fn.Return<Observation> {
  const tool = toolOf(held, open);
  const shown = mayBeShown(error);
  // The cause under a ToolError is as private as any other.
  const hidden = !shown || (error as Error).cause !== undefined;
  const logged = hidden ? yield* logToolError(held, open, error) : undefined;
  const own = shown ? headOf(messageOf(error), 4000) : `The tool ${tool.name} failed`;
  const said = logged ? `${own} (reference ${logged.reference})` : own;
  const partial = tool.effect === "write" && isToolError(error) && error.partial;
  const message = partial ? `${said}\nSome of it may have happened; check before you repeat it.` : said;
  const observation = yield* observe(held, tool.source, errorText("tool_failed", message));
  return { ...observation, ...(partial && { partial }), ...(logged && { cause: logged.cause }) };
});

export function runRead(held: HeldRun, open: OpenCall): Effect.Effect<CallInput> {
  const { tool, builtin } = compiledOf(held, open);
  // The runtime's own tools page their results themselves.
  const maxChars = builtin ? Infinity : undefined;
  const deferral: Deferral = {};
  const execute = callTool(held.host, tool.timeoutMs, async (signal) => {
    const input = await inputFor(held, open);
    const context = contextFor(held, open, signal, deferral);
    return resultOf(tool.execute(input, context), signal, held.host.services, context.progress);
  });
  const observed =
    (isError: boolean) =>
    (result: Observation): CallInput => ({ type: "call.observed", result, isError });
  return Effect.matchEffect(execute, {
    onSuccess: (value) =>
      deferral.input
        ? Effect.succeed({ ...deferral.input, effects: deferral.effects })
        : Effect.map(observeResult(held, tool, value, deferral, maxChars), (result) =>
            observed(false)(withEffects(result, deferral)),
          ),
    onFailure: (error) => Effect.map(observeError(held, open, error), observed(true)),
  });
}
