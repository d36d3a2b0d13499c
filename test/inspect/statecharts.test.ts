import { readFileSync } from "node:fs";
import { chartOf, MACHINES } from "@zhoutian/machines";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { generated } from "../../scripts/statecharts.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test.each(Object.keys(generated))("%s is up to date; if not, run `npm run statecharts`", (path) => {
  expect(read(path)).toBe(generated[path]);
});

test.each(Object.keys(MACHINES))("the exported %s machine has the real one's states and transitions", (name) => {
  const config = JSON.parse(/createMachine\((.*)\);/s.exec(read(`docs/machines/${name}.js`))[1]);
  expect(chartOf(createMachine(config))).toEqual(chartOf(MACHINES[name]));
});

test("a chart has event transitions, guarded ones, and those from any state", () => {
  expect(chartOf(MACHINES.turn).edges).toEqual(
    expect.arrayContaining([
      { from: "ready", to: "model.calling", events: ["model.started"] },
      { from: "tools.sorting", to: "tools.approval", events: [] },
      { from: "", to: "stopping", events: ["stop"] },
    ]),
  );
});
