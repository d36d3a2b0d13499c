import { describe, expect, test } from "vitest";
import { plan, request } from "../simulation/cast.js";
import { eventOf, postgresUrl } from "../support/runtime.ts";
import { HANGS, site, until } from "./support.ts";

describe.skipIf(!postgresUrl)("a tree on two workers", () => {
  test.for([
    ["whose clock is an hour ahead", HANGS, false],
    ["whose clock is an hour behind", -HANGS, false],
    ["that is dead", 0, true],
  ])("ends at the parent's deadline when its child is on a worker %s", async ([, wallSkewMs, dies]) => {
    const { spawn, local, skip, sql, check } = await site({ worker: { leaseMs: HANGS, concurrency: 1 } });
    const there = await spawn({ wallSkewMs });
    // The parent fills this worker until the other has the child, whose model ignores its abort signal.
    const runtime = await local({ work: () => there.started("model") });
    const tree = plan([{ child: { ms: HANGS }, background: true }]);
    const { runId } = await runtime.send(request(tree, { budget: { wallClockMs: 600_000 } }));
    await eventOf(runtime, runId, (event) => event.type === "run.waiting" && event.runId === runId);
    if (dies) await there.kill();
    const [{ deadlineAt }, { status }] = await runtime.runs.tree(runId);
    expect(status).toBe("running");
    const [{ now }] = await sql("select $schema.now_ms() as now");
    await skip(deadlineAt - now - 200);

    await runtime.wait(runId);
    const [parent, child] = await runtime.runs.tree(runId);
    expect(child).toMatchObject({ status: "cancelled", reason: "max_wall_clock_exceeded", deadlineAt });
    expect(parent).toMatchObject({ status: "completed", verifications: [{ verification: "unverified" }] });
    // On the database's clock, and so neither an hour nor a lease away.
    expect(child.endedAt).toBeGreaterThanOrEqual(deadlineAt);
    expect(parent.endedAt).toBeLessThan(deadlineAt + 60_000);
    await check();
  });

  test("is cancelled on three levels: every model call aborts, and children end before their parents", async () => {
    const { client, spawn, local, check } = await site({ worker: { leaseMs: HANGS, concurrency: 2 } });
    const runtime = await client();
    const there = await spawn();
    const here = { started: 0, aborted: 0 };
    function work({ signal }) {
      here.started++;
      signal.addEventListener("abort", () => here.aborted++);
      return new Promise(() => {});
    }
    await local({ work });
    const thinker = (...children) => ({ steps: children.length ? [children] : [], ms: HANGS });
    const leaf = { child: thinker(), background: true };
    const { runId } = await runtime.send(request(thinker({ child: thinker(leaf, leaf), background: true })));
    await until(() => here.started === 2 && there.count("started", "model") === 2);

    await runtime.cancel(runId);
    await runtime.wait(runId);
    await until(() => here.aborted === 2 && there.count("aborted", "model") === 2);
    const reasons = (await runtime.runs.tree(runId)).map(({ reason }) => reason);
    expect(reasons).toEqual(["user_cancelled", "parent_cancelled", "parent_cancelled", "parent_cancelled"]);
    // The checker holds each parent's final event to come after its children's.
    await check();
  });
});
