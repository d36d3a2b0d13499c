import { messageOf, type Tool, type ToolContext, ToolError } from "@zhoutian/core";
import type { Observation } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { callUser, settleUser } from "../host/user-code.ts";
import type { HeldRun } from "../run/held-run.ts";
import type { Job } from "../run/jobs.ts";
import type { OpenCall } from "../run/ledger.ts";
import type { CallNews, Outcome } from "../run/outcome.ts";
import { headOf, readArtifact, storeArtifact } from "./artifacts.ts";
import { grantedFetch } from "./fetch.ts";
import { observe, resultText } from "./observe.ts";
import { errorText } from "./results.ts";

/** A call is dispatched only after this worker has judged it, so its tool is here. */
export function toolOf(held: HeldRun, { row }: OpenCall): Tool {
  const compiled = held.agent.tools.get(row.name);
  if (!compiled) throw new Error(`Agent "${held.ledger.run.agent}" has no tool "${row.name}"`);
  return compiled.tool;
}

export function contextFor(held: HeldRun, { row }: OpenCall, signal: AbortSignal): ToolContext {
  const { tenant, userId: user, id: runId, conversationId, spec } = held.ledger.run;
  return {
    signal,
    idempotencyKey: row.id,
    attempt: row.attempts,
    tenant,
    user,
    runId,
    conversationId,
    fetch: grantedFetch(spec.grants, signal),
    artifacts: {
      create: async (name, text) => (await Effect.runPromise(storeArtifact(held, name, text), { signal })).id,
      read: (id, page) => Effect.runPromise(readArtifact(held, id, page), { signal }),
    },
  };
}

/** The stored arguments, through the tool's own schema. They are copied, so that the tool cannot alter the history. */
export async function inputFor(tool: Tool, { part }: OpenCall): Promise<unknown> {
  const parsed = await (async () => tool.input.parse(structuredClone(part.input)))().catch((error) => ({
    issues: [{ message: messageOf(error) }],
  }));
  if (parsed.issues) throw new ToolError(`The input is invalid: ${parsed.issues[0]?.message}`);
  return parsed.value;
}

export const observeError = (held: HeldRun, tool: Tool, error: unknown): Effect.Effect<Observation> =>
  observe(held, tool.source, errorText("tool_failed", headOf(messageOf(error), 4000)));

export function runRead(held: HeldRun, open: OpenCall, report: (news: CallNews) => Outcome): Job {
  const tool = toolOf(held, open);
  // The runtime's own tools page their results themselves.
  const maxChars = held.agent.tools.get(tool.name)?.builtin ? Infinity : undefined;
  const end = (observing: Effect.Effect<Observation>, isError: boolean): Effect.Effect<Outcome> => {
    job.dueAt = Infinity;
    return Effect.map(observing, (result) => report({ type: "observed", result, isError }));
  };
  const fail = (error: unknown): Effect.Effect<Outcome> => end(observeError(held, tool, error), true);
  const execute = callUser(async (signal) => {
    const input = await inputFor(tool, open);
    return settleUser(() => tool.execute(input, contextFor(held, open, signal)), signal);
  });
  const job: Job = {
    act: Effect.matchEffect(execute, {
      onSuccess: (value) => end(observe(held, tool.source, resultText(value), maxChars), false),
      onFailure: fail,
    }),
    dueAt: held.host.clock.now() + tool.timeoutMs,
    overdue: () => fail(`It did not finish within ${tool.timeoutMs} ms`),
  };
  return job;
}
