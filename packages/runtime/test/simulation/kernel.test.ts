import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decide } from "../../dist/kernel/decide.js";
import { MOVE_NAMES, play } from "./moves.ts";
import { Simulation } from "./simulation.ts";

const { KERNEL_STEPS = 3000, KERNEL_SEED = 1 } = process.env;
const MOVES_PER_GAME = 100;

const move = fc.tuple(fc.constantFrom(...MOVE_NAMES), fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 2 }))));
const games = fc.array(move, { maxLength: 2 * MOVES_PER_GAME, size: "max" });
const settings = { seed: Number(KERNEL_SEED), unbiased: true };

test("the kernel keeps the promises, changes no argument, and decides the same from stored rows", {
  timeout: 0,
}, () => {
  const seen = new Set();
  const numRuns = Math.ceil(KERNEL_STEPS / MOVES_PER_GAME);
  const compareEvery = numRuns > 100 ? 7 : 1;
  fc.assert(
    fc.property(games, (moves) => void play(new Simulation(decide, { seen, compareEvery }), moves)),
    { ...settings, numRuns },
  );
  // The games prove something only if they reach these.
  const waits = ["approval", "unknown_outcome", "reconcile", "backoff", "child", "question", "result"];
  const reasons = ["answered", "user_cancelled", "interrupted", "parent_cancelled", "max_wall_clock_exceeded"];
  const facts = [
    "run.recovered",
    "tool.resolved",
    "child.verified",
    "context.compacted",
    "tool.pending",
    "returned",
    "returned in line",
  ];
  const wanted = ["outdated", ...waits.map((kind) => `wait:${kind}`), ...reasons, ...facts];
  expect(wanted.filter((name) => !seen.has(name))).toEqual([]);
});

test("a seed replays to the same Commits", () => {
  const commitsOf = (seed) =>
    fc.sample(games, { ...settings, seed, numRuns: 2 }).flatMap((moves) => play(new Simulation(decide), moves).commits);
  const first = commitsOf(7);
  expect(JSON.stringify(commitsOf(7))).toBe(JSON.stringify(first));
  expect(JSON.stringify(commitsOf(8))).not.toBe(JSON.stringify(first));
});

describe("the simulation catches a kernel that", () => {
  const failureOf = (faulty, more) =>
    fc.check(
      fc.property(games, (moves) => void play(new Simulation(faulty), moves)),
      { seed: 1, unbiased: true, endOnFailure: true, ...more },
    );

  test.each([
    ["changes its state", (state, ...rest) => state.path.push({}) && decide(state, ...rest), /not extensible/],
    [
      "changes a state that it made itself",
      (state, inputs, ...rest) => {
        if (!inputs.some(({ type }) => type === "claimed")) Object.assign(state.run, { agent: state.run.agent });
        return decide(state, inputs, ...rest);
      },
      /read only/,
    ],
    ["reads the real dice", (...args) => decide(...args.with(3, { ...args[3], random: Math.random })), /restored Run/],
    [
      "misses deadlines",
      (state, ...rest) => decide({ ...state, run: { ...state.run, deadlineAt: null } }, ...rest),
      /P[45]/,
    ],
    [
      "takes a write for a read after a crash",
      (state, ...rest) => {
        const snapshot = state.run.snapshot?.replaceAll('"write":true', '"write":false') ?? null;
        return decide({ ...state, run: { ...state.run, snapshot } }, ...rest);
      },
      /P2/,
    ],
  ])("%s", (_, faulty, said) => {
    expect(failureOf(faulty).errorInstance?.message).toMatch(said);
  });

  test("loses the input that it takes, and shrinks the failure", () => {
    const forgetful = (...args) => {
      const { commit, ...rest } = decide(...args);
      const messages = commit?.messages.filter(({ body }) => !body.steer);
      return { ...rest, commit: commit && { ...commit, messages } };
    };
    const { counterexample, numShrinks } = failureOf(forgetful, { endOnFailure: false });
    expect(numShrinks).toBeGreaterThan(0);
    expect(counterexample[0].map(([name]) => name)).toEqual(["send"]);
  });
});
