import { expect, test } from "vitest";
import { decide } from "../../dist/kernel/decide.js";
import { judge, rules } from "./cast.ts";
import { send } from "./moves.ts";
import { Simulation } from "./simulation.ts";

/** A held workflow whose code has asked for a write, in an Input that no decision has taken yet. */
function playedLate() {
  const sim = new Simulation(decide);
  send(sim, { workflow: true });
  const [run] = sim.claimable();
  sim.claim(run);

  const { state, work } = sim.holds.get(run.id);
  const { round } = [...work.values()].find(({ type }) => type === "play");
  const part = { type: "tool_call", id: sim.newId("tc"), name: "note", input: { order: 42 }, step: 0 };
  const calls = [{ part, judgement: judge(run.agent, part) }];
  const played = { type: "played", round, throughId: state.run.headId, calls, hasMore: false };
  return { state, played, world: { now: sim.now, newId: sim.newId, random: sim.random } };
}

test.each([
  ["starts when nothing follows", [], "running", 1],
  ["does not start, and is not in doubt, when a fault follows", [{ type: "fault", error: "Broken" }], "refused", 0],
  ["does not start when its worker begins to drain", [{ type: "drain" }], "pending", 0],
])("a write that a late play asks for %s", (_, after, status, attempts) => {
  const { state, played, world } = playedLate();
  const { commit, work } = decide(state, [played, ...after], rules, world);
  expect(commit.toolCalls).toMatchObject([{ status, attempts }]);
  expect(work.filter(({ type }) => type === "tool")).toHaveLength(attempts);
});
