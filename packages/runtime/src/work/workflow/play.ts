import { type Json, jsonOf, textOf, type ZhoutianError } from "@zhoutian/core";
import type { StoredCall } from "@zhoutian/core/stored";
import { findRun, messagesById } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { Agent } from "../../define/agent.ts";
import { contextOf } from "../../define/context.ts";
import type { Parsed } from "../../define/validate.ts";
import { inputIn, SLEEP, StepError } from "../../define/workflow.ts";
import type { Checked } from "../../kernel/guards/verdicts.ts";
import { firstStepIn } from "../../kernel/workflow/path.ts";
import type { CodeEnding, Played } from "../../kernel/workflow/played.ts";
import { causeOfStop } from "../causes.ts";
import { checkHandoff } from "../guards/handoff.ts";
import type { HeldRun, Holder } from "../held.ts";
import { queryPersistently } from "../query.ts";
import { judge } from "../tools/judge/judge.ts";
import { withParsed } from "../tools/parsed-input.ts";
import { observe } from "../tools/results/observe.ts";
import { parsedBy, problemFrom } from "../user-code.ts";
import { RunningCode } from "./code.ts";
import { Player } from "./player.ts";
import { pack } from "./values.ts";

/** Only a cache: a worker that takes the Run over plays it from the start. */
const players = new WeakMap<Holder, Player>();

/** Calls `run` with the Run's input. It gives words instead if it cannot. */
const begin = Effect.fnUntraced(function* (
  { host, agent, state: { run, path, turn } }: HeldRun,
  workflow: NonNullable<Agent["workflow"]>,
) {
  const first = firstStepIn(path);
  const { id, role, body } = path[first - 1] ?? {};
  if (!id || !body || (role !== "user" && role !== "event"))
    return "The steps that it was to go on from have been pruned.";
  let text = textOf(body.parts);
  // On a very long path, the store gives a note in place of a long input.
  if (first < path.length && inputIn(text) === text) {
    text = textOf((yield* queryPersistently(() => messagesById(host.store, [id]))).get(id)?.body.parts ?? []);
  }
  const input = inputIn(text);
  const parsed = yield* parsedBy<Parsed>(() => agent.parseInput?.(input) ?? { value: input });
  if (parsed.problem !== undefined) return `Its input does not fit the workflow's schema: ${parsed.problem}.`;
  const began = path[first]?.body.began ?? { at: turn?.startedAt ?? run.createdAt, seed: `${host.random()}/${run.id}` };
  return new Player(new RunningCode(workflow, parsed.value, contextOf(run), began), path, first, run.id);
});

function verified(held: HeldRun, text: string): Effect.Effect<Checked> {
  const { verifier } = held.state.run.spec;
  if (verifier === undefined) return Effect.succeed({ text, verdicts: [] });
  return checkHandoff(held, verifier, text);
}

const returning = Effect.fnUntraced(function* (held: HeldRun, value: unknown): Effect.fn.Return<CodeEnding> {
  const { run } = held.state;
  const { validateOutput } = held.agent;
  const json = jsonOf(value);
  const problem = validateOutput && (yield* problemFrom(() => validateOutput(json)));
  if (problem) return { type: "invalid_output", error: `What it returned does not fit its schema: ${problem}.` };
  const output = typeof json === "string" && json.trim() !== "" ? json : undefined;
  const whole = output ?? JSON.stringify(json);
  if (run.kind !== "child") return { type: "returned", text: whole, output };

  const { text, verdicts, refused } = yield* verified(held, whole);
  // It is not sent back, since the code would only make its writes again.
  if (refused) return { type: "handoff_refused", error: refused.refusal, verdicts };
  const conclusion = yield* observe(held, `child:${run.agent}`, text);
  const shown = text === whole ? output : (inputIn(text) as Json);
  return { type: "returned", text, output: shown, conclusion, value: run.spec.ofWorkflow && pack(value), verdicts };
});

/** A quota that stopped a child stops the code that does not catch it, so that the caller learns when it lifts. */
const throwing = Effect.fnUntraced(function* (
  { host, state }: HeldRun,
  thrown: unknown,
): Effect.fn.Return<CodeEnding, ZhoutianError> {
  const child = thrown instanceof StepError ? thrown.child : undefined;
  if (child?.reason !== "quota_exceeded") {
    return { type: "workflow_error", error: yield* causeOfStop("A workflow threw", thrown, state.run.id) };
  }
  const { error, retryAt } = (yield* queryPersistently(() => findRun(host.store, {}, child.runId)))?.detail ?? {};
  return { type: "quota_exceeded", error, retryAt };
});

function judged(
  held: HeldRun,
  { name, input, step, resumes }: ReturnType<Player["unrecorded"]>[number],
): Effect.Effect<Played["calls"][number], ZhoutianError> {
  const call: StoredCall = { type: "tool_call", id: held.host.newId("tc"), name, input, step, resumes };
  if (name === SLEEP) {
    const tool = held.agent.tools.get(SLEEP);
    return Effect.succeed({
      part: call,
      judgement: { level: "introspect", reason: "internal to the Run", tool, input },
    });
  }
  return Effect.map(judge(held, { part: call }), (judgement) => {
    const { tool, input: shown } = judgement;
    return { part: tool && shown !== undefined ? withParsed(call, tool, shown) : call, judgement };
  });
}

/** Gives a workflow's code the results that it has not seen, and judges the steps that it then asks for. */
export const play = Effect.fnUntraced(function* (
  held: HeldRun,
  round: number,
): Effect.fn.Return<Played, ZhoutianError> {
  const { holder, state, agent } = held;
  const played = (ending?: CodeEnding, steps?: Pick<Played, "calls" | "began" | "hasMore">): Played => ({
    type: "played",
    round,
    throughId: state.run.headId,
    calls: steps?.calls ?? [],
    began: steps?.began,
    hasMore: steps?.hasMore ?? false,
    ending,
  });
  const { workflow } = agent.definition;
  if (!workflow) return played({ type: "workflow_diverged", error: `"${agent.name}" is no longer a workflow.` });
  const kept = players.get(holder);
  const player = kept?.fits(state.path) ? kept : yield* begin(held, workflow);
  if (typeof player === "string") return played({ type: "workflow_error", error: player });
  players.set(holder, player);
  yield* player.follow(held);

  const { ended, began } = player.code;
  if (player.halted) return played(player.halted);
  const asked = player.unrecorded();
  if (ended && ("thrown" in ended || asked.length === 0)) {
    player.ending ??= yield* "thrown" in ended ? throwing(held, ended.thrown) : returning(held, ended.value);
    return played(player.ending);
  }
  const calls: Played["calls"][number][] = [];
  for (const each of asked) calls.push(yield* judged(held, each));
  return played(undefined, { calls, began: player.isFirst ? began : undefined, hasMore: ended !== undefined });
});
