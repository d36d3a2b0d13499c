import { expect, test } from "vitest";
import { fitting, judgeTriggers } from "../src/rules/triggers.ts";

const idle = {
  runs: 3,
  reflections: 1,
  backlog: 0,
  sinceLastMs: 10,
  recentCycles: 0,
  on: true,
  running: false,
  stalled: false,
};
const judge = (triggers, measures = {}, requestedBy = null) =>
  judgeTriggers({ at: 0, triggers, measures: { ...idle, ...measures }, cap: { cycles: 2, perMs: 1 }, requestedBy });

test("thresholds combine as any, or as all", () => {
  expect(judge({ runs: 3, reflections: 2 })).toMatchObject({ fired: ["runs"], heldBy: null });
  expect(judge({ runs: 3, reflections: 2, when: "all" }).heldBy).toBe("below_thresholds");
  expect(judge({ runs: 3, reflections: 1, when: "all" }).heldBy).toBeNull();
  expect(judge({ when: "all" }).heldBy).toBe("below_thresholds");
});

test("a manual request passes thresholds and a stall, and nothing else", () => {
  const holds = [{ stalled: true }, { on: false }, { running: true }, { runs: 0 }, { recentCycles: 2 }];
  expect(holds.map((measures) => judge({}, measures, "ops").heldBy)).toEqual([
    null,
    "switched_off",
    "cycle_running",
    "no_signals",
    "frequency_cap",
  ]);
});

test("an item that does not fit leaves room for later ones", () => {
  expect(fitting([4, 7, 5, 2, 1], (size) => size, 10)).toEqual([4, 5, 1]);
});
