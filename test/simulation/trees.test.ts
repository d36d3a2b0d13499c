import fc from "fast-check";
import { expect, test } from "vitest";
import { call, plan, request } from "./cast.js";
import { dice, grants, listOf, plans, points, some, upTo } from "./plans.js";
import { forSeeds, stage } from "./support.ts";

const limits = {
  wallClockMs: upTo(200_000, 10_000),
  tokens: upTo(400_000, 20_000),
  modelCalls: upTo(120, 4),
  toolCalls: upTo(120, 4),
};

const trees = fc.record({
  tree: plans({ depth: 3, maxMs: 10, spawns: 6, child: some({ budget: some(limits), grants }) }),
  budget: some({ ...limits, costMicros: upTo(2_000_000, 100_000), children: upTo(20, 2), depth: upTo(3, 1) }),
  concurrency: upTo(4, 1),
  narrowed: some({ grants }),
  crashes: listOf(points, 0, 4),
  random: dice,
});

/** Gives each Run's model calls and tools a label of that Run's own. */
const labelled = ({ steps, ...rest }, label = "0") => ({
  ...rest,
  label,
  steps: steps.map((step, i) =>
    step.map((each, j) =>
      each.child ? { ...each, child: labelled(each.child, `${label}.${i}${j}`) } : { ...each, label },
    ),
  ),
});

async function runTree({ tree, budget, concurrency, narrowed, crashes, random }) {
  const atWork = new Set();
  let mostAtOnce = 0;
  async function work(what, run) {
    atWork.add(what);
    what.signal.addEventListener("abort", () => atWork.delete(what));
    mostAtOnce = Math.max(mostAtOnce, new Set([...atWork].map(({ label }) => label)).size);
    try {
      return await run();
    } finally {
      atWork.delete(what);
    }
  }
  // A share that came back twice, or never, would leave something lent when no child is live.
  const stillLent = [];
  function inspect({ type, snapshot }) {
    const { liveChildren, lent, slotsLent } = (type === "@xstate.snapshot" && snapshot.context) || {};
    if (liveChildren?.length === 0) stillLent.push(...[slotsLent, ...Object.values(lent)].filter(Boolean));
  }

  const { bed, runtime, finish, verify } = await stage({ work, random, inspect });
  const workers = [bed.worker];
  for (const _ of crashes) workers.push(await bed.startWorker());
  // One at a time, so that a worker's death is all that ends its work.
  const [spare, ...doomed] = workers;
  const takeTurns = async () => {
    for (const [i, worker] of doomed.entries()) {
      worker.thaw();
      await worker.crashAt(crashes[i]);
      atWork.clear();
    }
    spare.thaw();
  };
  for (const worker of workers) worker.freeze();
  takeTurns();

  const { runId } = await runtime.send(request(labelled(tree), { budget: { ...budget, concurrency }, ...narrowed }));
  await finish();
  for (const worker of workers) worker.disarm();
  await verify();
  expect(stillLent).toEqual([]);
  expect(mostAtOnce).toBeLessThanOrEqual(concurrency);
  return { runs: await runtime.runs.tree(runId), mostAtOnce };
}

forSeeds("a random tree ends inside its root's limits, whatever crashes", 6, trees, runTree);

test("agents that each try to spawn five more stay inside the caps", async () => {
  const greedy = (depth) =>
    depth === 0 ? plan([call("lookup", { ms: 20 })]) : plan(Array(5).fill({ child: greedy(depth - 1) }));
  const budget = { depth: 2, children: 17, costMicros: 100_000_000 };
  const crashes = [{ afterCommit: "child.spawned" }, { beforeCommit: "child.ended" }];
  const { runs } = await runTree({ tree: greedy(3), budget, concurrency: 3, crashes });
  expect(runs[0].status).toBe("completed");
  expect(runs.length - 1).toBeGreaterThan(10);
  expect(runs.length - 1).toBeLessThanOrEqual(17);
});
