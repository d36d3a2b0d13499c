// How late a three-level tree ends after its deadline, and after a cancel from another process. Two worker processes
// share the tree's seven Runs, and the four models at its leaves ignore their abort signals.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { lanes, quantile, repeat, round, startProcess } from "../harness.js";
import { startRuntime } from "../zhoutian.js";

const [WARM_UP, TREES] = [20, 200];
/** Each cause, and how many trees meet it at once. */
const ROUNDS = [
  ["afterDeadlineMs", 3],
  ["afterCancelMs", 3],
  ["afterCancelMs", 1],
];

const delegation = (levels, id) => ({ id, name: "delegate", args: { agent: "bench", task: `${levels}` } });
export const TREE = {
  agent: { delegates: ["bench"] },
  respond: (levels) =>
    levels === "1" ? new Promise(() => {}) : { calls: ["a", "b"].map((id) => delegation(levels - 1, id)) },
};

export async function measure(cluster) {
  const url = await cluster.newDatabase();
  const runtime = await startRuntime(url, { ...TREE, worker: false });
  const workers = await lanes(2, () => startProcess("scale/worker.js", url, JSON.stringify({ tree: true })));

  /** Gives the tree's root once all seven Runs have called their model. */
  async function grow(budget) {
    const { runId } = await runtime.send({ agent: "bench", text: "3", budget });
    let called = 0;
    for await (const { type } of runtime.events(runId, { tree: true }))
      if (type === "model.request.started" && ++called === 7) break;
    assert.equal(called, 7);
    return runId;
  }
  // Both are measured to the moment when this process learns of the root's end. It shares its clock with the database.
  const causes = {
    async afterDeadlineMs() {
      const { deadlineAt, reason } = await runtime.wait(await grow({ wallClockMs: 1000 }));
      assert.equal(reason, "max_wall_clock_exceeded");
      return Date.now() - deadlineAt;
    },
    async afterCancelMs() {
      const runId = await grow();
      const cancelledAt = await sleep(100).then(Date.now);
      await runtime.cancel(runId);
      assert.equal((await runtime.wait(runId)).reason, "user_cancelled");
      return Date.now() - cancelledAt;
    },
  };

  await repeat(WARM_UP, 3, causes.afterCancelMs);
  const figures = {};
  for (const [cause, atOnce] of ROUNDS) {
    const late = [];
    await repeat(TREES, atOnce, async () => late.push(await causes[cause]()));
    figures[`${cause}, ${atOnce} at once`] = {
      p50: round(quantile(late, 0.5)),
      p99: round(quantile(late, 0.99)),
      max: Math.max(...late),
    };
  }
  await Promise.all([runtime.close(), ...workers.map((worker) => worker.stop())]);
  return { trees: TREES, ...figures };
}
