import { STATUS_OF_REASON } from "@zhoutian/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  childOf,
  createRunActor,
  newCall,
  nextAction,
  nextExpiry,
  outstandingWork,
  stageOf,
  statusOf,
  storedSnapshot,
  turnOf,
} from "../src/index.ts";

const input = { runId: "run", takesMore: true, budget: { concurrency: 2, modelCalls: 10 } };

function started(stored = null) {
  const actor = createRunActor(input, stored);
  const decisions = [];
  actor.on("*", (decision) => decisions.push(decision));
  actor.start();
  if (!stored) {
    actor.send({ type: "start" });
    actor.send({ type: "turn.open", turn: { turnId: "turn" }, verifies: false, queued: { inputs: 0, handoffs: 0 } });
  }
  return {
    actor,
    decisions,
    snapshot: () => actor.getSnapshot(),
    stored: () => storedSnapshot(actor),
    tell: (...events) => {
      for (const event of events) turnOf(actor.getSnapshot())?.send(event);
    },
  };
}

const expectStoredAsXStateWould = ({ actor, stored }) =>
  expect(JSON.parse(stored())).toEqual(JSON.parse(JSON.stringify(actor.getPersistedSnapshot())));

const ask = (...states) => [
  { type: "model.started", modelCallId: "mc" },
  {
    type: "model.asked",
    calls: states.map((state, i) =>
      newCall(
        `c${i}`,
        true,
        state === "asking" ? { id: `apr${i}`, kind: "approval", callId: `c${i}`, until: 99 } : null,
      ),
    ),
  },
];

describe("a restored Run", () => {
  test("repeats no decision, and its work and wake time follow from the snapshot", () => {
    const first = started();
    first.tell(...ask("asking", "ready"));
    const second = started(first.stored());
    expect(second.decisions).toEqual([]);
    expect([statusOf(second.snapshot()), stageOf(second.snapshot()), nextExpiry(second.snapshot())]).toEqual([
      "waiting_approval",
      "approval",
      99,
    ]);
    expect([outstandingWork(second.snapshot()), nextAction(second.snapshot(), 16)]).toEqual([[], undefined]);
  });

  test("whose state no longer exists throws at once", () => {
    expect(() => started(started().stored().replace('"ready"', '"gone"'))).toThrow(/gone/);
  });
});

test("a snapshot does not grow with the steps", () => {
  const run = started();
  const step = () =>
    run.tell(...ask("ready"), { type: "call.started", ids: ["c0"] }, { type: "call.settled", id: "c0" });
  step();
  const size = run.stored().length;
  for (let i = 0; i < 50; i++) step();
  expect(run.stored()).toHaveLength(size);
});

test("a call that awaits approval cannot be started", () => {
  const run = started();
  run.tell(
    ...ask("asking"),
    { type: "call.allowed", id: "c0" },
    { type: "call.started", ids: ["c0"] },
    { type: "call.repeated", id: "c0" },
  );
  expect(turnOf(run.snapshot()).getSnapshot().context.calls).toMatchObject([
    { status: "waiting_approval", attempts: 0 },
  ]);
});

test("a write that has started is repeated only when that very attempt is disproved", () => {
  const run = started();
  const status = () => turnOf(run.snapshot()).getSnapshot().context.calls[0].status;
  run.tell(...ask("ready"), { type: "call.started", ids: ["c0"] }, { type: "call.repeated", id: "c0" });
  expect(status()).toBe("running");
  run.tell({ type: "call.lost", id: "c0", wait: null }, { type: "call.repeated", id: "c0", disproved: 0 });
  expect(status()).toBe("unknown_outcome");
  run.tell({ type: "call.repeated", id: "c0", disproved: 1 });
  expect(status()).toBe("pending");
});

test("a child's share comes back once, however often its handoff arrives", () => {
  const run = started();
  const child = {
    childId: "kid",
    agent: "a",
    toolCallId: "c0",
    background: true,
    share: { modelCalls: 4, children: 1 },
    wants: 1,
  };
  run.actor.send({ type: "children.spawn", children: [child] });
  expectStoredAsXStateWould(run);
  for (let i = 0; i < 2; i++)
    childOf(run.snapshot(), "kid").send({ type: "handoff", spent: { modelCalls: 3 }, headId: null });
  expect(run.snapshot().context).toMatchObject({
    lent: { modelCalls: 0 },
    spent: { modelCalls: 3, children: 1 },
    slotsLent: 0,
  });
});

test("whatever happens, a Run ends for the first cause that it was told of", () => {
  const turnEvents = [...ask("ready", "asking"), { type: "model.cut" }, { type: "grace.over" }];
  const callEvents = ["approved", "allowed", "started", "settled"].flatMap((move) =>
    ["c0", "c1"].map((id) => ({ type: `call.${move}`, id, ids: [id], write: true })),
  );
  const causes = new Map([
    [{ type: "cancel", reason: "user_cancelled", stage: "model" }, "user_cancelled"],
    [{ type: "deadline.passed", stage: "model" }, "max_wall_clock_exceeded"],
    [{ type: "fault", stage: "model" }, "internal_error"],
  ]);
  const runEvents = [
    { type: "pause", scope: "self", role: "operator" },
    { type: "resume", role: "operator" },
    ...causes.keys(),
  ];
  let ended = 0;
  const property = fc.property(
    fc.array(fc.constantFrom(...turnEvents, ...callEvents, ...runEvents), { minLength: 40, maxLength: 80 }),
    (events) => {
      const run = started();
      for (const event of events) {
        if (run.snapshot().status === "done") break;
        if (runEvents.includes(event)) run.actor.send(event);
        else run.tell(event);
        expectStoredAsXStateWould(run);
      }
      // The expected cause comes from the events, and never from the machine.
      const first = causes.get(events.find((event) => causes.has(event)));
      expect(run.snapshot().context.ending?.reason).toBe(first);
      if (run.snapshot().status !== "done") return;
      ended++;
      expect(statusOf(run.snapshot())).toBe(STATUS_OF_REASON[first]);
    },
  );
  fc.assert(property, { seed: 20_261_231, numRuns: 200 });
  expect(ended).toBeGreaterThan(100);
});
