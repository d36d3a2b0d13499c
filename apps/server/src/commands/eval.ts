import type { FeedbackFilter } from "@zhoutian/core";
import type { Runtime } from "@zhoutian/runtime";
import { type Command, InvalidArgumentError } from "commander";
import type { Scorer } from "../eval/scorer.ts";
import type { Config } from "../index.ts";
import { jsonCommand, notEmpty, wholeNumber } from "../setup/flags.ts";
import { type OwnerFlags, ownerOf, withOwner } from "../setup/memory.ts";
import type { OpenOptions } from "../setup/open.ts";
import { complain, print, printJson } from "../terminal/output.ts";
import { printResult, scoreOf } from "../terminal/replays.ts";
import { counted, tokensOf } from "../terminal/words.ts";

interface Flags extends OwnerFlags {
  readonly from?: number;
  readonly to?: number;
  readonly feedback?: FeedbackFilter;
  readonly limit: number;
  readonly withAgent?: string;
  readonly withModel?: string;
  readonly freshBrief?: boolean;
  readonly scorer?: ReadonlyArray<string>;
  readonly maxTokens?: number;
  readonly maxCost?: number;
  readonly concurrency: number;
  readonly threshold?: number;
}

const BUILT_IN: Readonly<Record<string, Scorer>> = { sameCalls: ({ sameCalls }) => sameCalls };

function moment(text: string): number {
  const at = /^\d{4}-\d\d-\d\d(T|$)/.test(text) ? Date.parse(text) : Number.NaN;
  if (at >= 0) return at;
  throw new InvalidArgumentError("Write a day in UTC or a time, as in 2026-05-01 or 2026-05-01T09:00+08:00.");
}

const between = (least: number, most: number) => (text: string) => {
  if (/^\d*\.?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
};

function scorersOf({ scorers = {} }: Config, names: Flags["scorer"]): Record<string, Scorer> {
  const all = new Map(Object.entries({ ...BUILT_IN, ...scorers }));
  const own = Object.keys(scorers);
  const entries = (names ?? (own.length > 0 ? own : Object.keys(BUILT_IN))).map((name) => {
    const scorer = all.get(name);
    if (typeof scorer === "function" || scorer?._tag === "Agent") return [name, scorer] as const;
    if (all.has(name)) throw new Error(`The scorer "${name}" must be a function, or an agent from defineAgent.`);
    throw new Error(`There is no scorer "${name}"; name one of: ${[...all.keys()].join(", ")}.`);
  });
  return Object.fromEntries(entries);
}

async function pick(runtime: Runtime, ids: ReadonlyArray<string>, flags: Flags) {
  const { from, to, feedback, limit } = flags;
  const filter = { ...ownerOf(flags), from, to, feedback };
  if (ids.length === 0) return runtime.runs.list({ ...filter, limit });
  if (Object.values(filter).some((value) => value !== undefined)) throw new Error("Give Run ids or filters, not both.");
  return Promise.all([...new Set(ids)].map((id) => runtime.runs.get(id)));
}

async function run(ids: ReadonlyArray<string>, flags: Flags): Promise<void> {
  const { claimingOnly, withRuntime } = await import("../setup/open.ts");
  const { evaluate } = await import("../eval/evaluate.ts");
  const { maxTokens: tokens, maxCost, threshold = null, json } = flags;
  const opening: OpenOptions = {
    worker: claimingOnly({}, []).worker,
    // It never migrates, since a newer release would then lock out the workers that use this database.
    adjust: (options) => ({ ...options, retentionMs: undefined, migrate: "check" }),
  };
  const report = await withRuntime(flags, opening, async ({ runtime, config, isDemo }) => {
    const scorers = scorersOf(config, flags.scorer);
    const runs = (await pick(runtime, ids, flags)).map(({ id, agent }) => {
      const name = flags.withAgent ?? agent;
      // Given a definition, only this process plays it: deployed workers have the old one.
      return { id, agent: config.agents.find((each) => each.name === name) ?? name };
    });
    if (runs.length === 0) throw new Error("No Run matches; widen the filters, and check the database in use.");
    if (isDemo) complain("The demo model answers; name a model in the config, or with --model.");
    return evaluate(runtime, {
      runs,
      scorers,
      model: flags.withModel,
      freshBrief: flags.freshBrief,
      budget: { tokens, costMicros: maxCost === undefined ? undefined : Math.round(maxCost * 1e6) },
      concurrency: Math.floor(flags.concurrency),
      progress(result, done) {
        const line = `${done}/${runs.length} ${result.runId}: ${scoreOf(result.score)}`;
        if (json) return complain(line);
        print(line, "bold");
        printResult(result);
      },
    });
  });

  const { score, results, usage, outOfBudget } = report;
  // A mean of thirds must not fail by its last bit.
  const passed = score !== null && score + 1e-9 >= (threshold ?? 0);
  const replays = results.flatMap(({ replay }) => replay ?? []);
  const same = replays.filter(({ sameCalls }) => sameCalls).length;
  if (json) printJson({ passed, threshold, ...report });
  else
    print(
      `Replayed ${replays.length} of ${counted(results.length, "Run")}, ${same} with the same calls: ${scoreOf(score)}. Spent: ${tokensOf(usage)}.`,
      "bold",
    );
  if (outOfBudget) complain("The budget ran out, and the Runs that it did not cover scored 0.");
  if (score === null) throw new Error("No Run was scored, so nothing has been checked.");
  if (!passed) throw new Error(`The ${scoreOf(score)} is under the threshold of ${threshold}.`);
}

export function evalRuns(program: Command): void {
  withOwner(
    jsonCommand(program, "eval [run...]", "answer past Runs again with your agents as they are now, and score that"),
  )
    .option("--from <date>", "only Runs created on or after it", moment)
    .option("--to <date>", "only Runs created before it", moment)
    .option("--feedback <kind>", "only those with negative, positive or any feedback")
    .option("--limit <count>", "at most this many, newest first", wholeNumber, 50)
    .option("--with-agent <name>", "the agent that answers (default: each Run's own)", notEmpty)
    .option("--with-model <name>", "another of the config's models", notEmpty)
    .option("--fresh-brief", "ask the agent's brief again, in place of the recorded one")
    .option(
      "--scorer <name>",
      "repeatable (default: the config's scorers, else sameCalls)",
      (name, all: string[] = []) => [...all, name],
    )
    .option("--max-tokens <count>", "for all replays and judges together", wholeNumber)
    .option("--max-cost <amount>", "the same, in the currency of the routes' prices", between(0, 1e6))
    .option("--concurrency <count>", "replays at once, when there is no budget", between(1, 100), 4)
    .option("--threshold <score>", "exit with 1 if the mean score, from 0 to 1, is under this", between(0, 1))
    .action(run);
}
