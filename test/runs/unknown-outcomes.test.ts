import { ToolError } from "@zhoutian/runtime";
import { describe, expect, test, vi } from "vitest";
import { calls, eventOf, gate, setUp, tool } from "../support/runtime.ts";
import { delegate, team } from "./team.ts";

const script = (_, { results }) => results[0]?.text ?? calls("pay");
const reset = () => Promise.reject(new Error("socket hang up"));

async function pay(execute, toolOptions = {}, agentOptions = {}, runtimeOptions = {}) {
  const spy = vi.fn(execute);
  const tools = [tool("pay", spy, { effect: "write", approval: false, ...toolOptions })];
  const place = await setUp(script, { tools, ...agentOptions }, runtimeOptions);
  return { ...place, spy, ...(await place.runtime.send({ agent: "a", text: "Pay" })) };
}

describe("P2: a write that throws", () => {
  test.each([
    ["ToolError", () => Promise.reject(new ToolError("Declined")), {}],
    ["an error that the tool classifies", reset, { classifyError: () => "failed" }],
  ])("%s has failed", async (_, execute, options) => {
    const { runtime, runId } = await pay(execute, options);
    expect(await runtime.wait(runId)).toMatchObject({
      status: "completed",
      text: expect.stringContaining("tool_failed"),
    });
  });

  test.each([
    ["done", { result: { id: 7 } }, '{"id":7}', 1],
    ["failed", {}, expect.stringContaining("was not done"), 1],
    ["retry", {}, "paid", 2],
  ])("anything else waits until a person resolves it as %s", async (outcome, extra, text, starts) => {
    const told = gate();
    const { runtime, runId, spy } = await pay(
      (_, { attempt }) => (attempt === 1 ? reset() : "paid"),
      {},
      {},
      { onNeedsPerson: told.open },
    );
    expect((await runtime.wait(runId)).status).toBe("unknown_outcome");
    const [call] = await runtime.unknownOutcomes.list({ runId });
    expect(call.doubt).toContain("socket hang up");
    expect(await told).toMatchObject({ type: "unknown_outcome", toolCallId: call.id });

    await runtime.resolve(call.id, { by: "ops", outcome, ...extra });
    expect(await runtime.wait(runId)).toMatchObject({ status: "completed", text });
    expect(spy.mock.calls.map(([, { idempotencyKey }]) => idempotencyKey)).toEqual(Array(starts).fill(call.id));
    expect((await runtime.trace(runId)).toolCalls[0].receipts[0]).toMatchObject({ source: "person", by: "ops" });
    await expect(runtime.resolve(call.id, { by: "ops", outcome: "retry" })).rejects.toMatchObject({
      code: "already_resolved",
    });
  });

  test("is settled by reconcile when that proves it done", async () => {
    const { runtime, runId, spy } = await pay(reset, { reconcile: (key) => ({ status: "done", result: key }) });
    expect((await runtime.wait(runId)).text).toBe(spy.mock.calls[0][1].idempotencyKey);
    expect(spy).toHaveBeenCalledOnce();
  });

  test("goes to a person when reconcile throws, or keeps finding it not done", async () => {
    for (const [reconcile, starts] of [
      [reset, 1],
      [() => ({ status: "not_done" }), 3],
    ]) {
      const { runtime, runId, spy } = await pay(reset, { reconcile, timeoutMs: 100 });
      await eventOf(runtime, runId, "run.waiting");
      expect((await runtime.wait(runId)).status).toBe("unknown_outcome");
      expect(spy).toHaveBeenCalledTimes(starts);
    }
  });

  test("may be told to the model, which then cannot repeat it without approval", async () => {
    const { runtime, agent, runId, conversationId, spy } = await pay(reset, {}, { onUnknownOutcome: "continue" });
    expect((await runtime.wait(runId)).text).toContain("unknown_outcome");
    const again = await runtime.run(agent, { text: "Pay", conversationId });
    expect(again.status).toBe("waiting_approval");
    expect((await runtime.approvals.list())[0].reason).toMatch(/unknown outcome/);
    expect(spy).toHaveBeenCalledOnce();

    const [call] = await runtime.unknownOutcomes.list();
    await expect(runtime.resolve(call.id, { by: "ops", outcome: "retry" })).rejects.toMatchObject({
      code: "cannot_retry",
    });
    await runtime.resolve(call.id, { by: "ops", outcome: "done" });
    expect(await runtime.unknownOutcomes.list()).toEqual([]);
  });
});

describe("P2: a write that follows an unknown outcome of the same tool needs approval", () => {
  // The first write succeeds, so the Run has already found its Conversation free of doubts.
  const pays = () => {
    const spy = vi.fn().mockResolvedValueOnce("paid").mockImplementation(reset);
    return {
      spy,
      options: { tools: [tool("pay", spy, { effect: "write", approval: false })], onUnknownOutcome: "continue" },
    };
  };
  const inTurn =
    (...steps) =>
    (request) =>
      steps[request.messages.filter(({ role }) => role === "assistant").length] ?? "Done";

  test.each([
    ["in the same Run", ["pay", "pay", "pay"]],
    ["in its child", ["pay", delegate("helper"), "pay"]],
  ])("%s", async (_, steps) => {
    const { spy, options } = pays();
    const { runtime, send } = await team({
      lead: [inTurn(...steps.map((step) => calls(step))), { ...options, delegates: ["helper"] }],
      helper: [inTurn(calls("pay")), options],
    });
    const runId = await send();
    expect((await runtime.wait(runId)).status).toBe("waiting_approval");
    expect(await runtime.approvals.list()).toMatchObject([{ runId, reason: expect.stringMatching(/unknown outcome/) }]);
    expect(spy).toHaveBeenCalledTimes(2);
  });
});

describe("P2: a write that outlasts its timeout", () => {
  test("is unknown until its late result arrives, whatever reconcile says while it still runs", async () => {
    const late = gate();
    const { runtime, runId, spy } = await pay(() => late, { timeoutMs: 50, reconcile: () => ({ status: "not_done" }) });
    await eventOf(runtime, runId, "run.waiting");
    expect(spy.mock.calls[0][1].signal.aborted).toBe(true);
    late.open("paid late");
    await eventOf(runtime, runId, "run.completed");
    expect((await runtime.wait(runId)).text).toBe("paid late");
    expect(spy).toHaveBeenCalledOnce();
  });

  test("keeps its receipt even after its Run was cancelled, and changes no status", async () => {
    const late = gate();
    const started = gate();
    const { runtime, runId } = await pay(() => started.open() ?? late);
    await started;
    await runtime.cancel(runId);
    const ended = await runtime.wait(runId);
    late.open("paid late");
    await expect.poll(() => runtime.unknownOutcomes.list(), { timeout: 20_000 }).toEqual([]);
    const { run, toolCalls } = await runtime.trace(runId);
    expect(toolCalls).toMatchObject([{ status: "succeeded", receipts: [{ source: "tool", text: "paid late" }] }]);
    expect(run).toMatchObject({ status: "cancelled", lastSeq: ended.lastSeq });
  });
});
