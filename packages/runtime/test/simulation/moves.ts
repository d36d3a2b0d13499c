import assert from "node:assert/strict";
import { EMPTY_COMMIT } from "@zhoutian/core/stored";
import { joinLine } from "../../dist/api/input/line.js";
import { newRun, queuedMessage, takesMore } from "../../dist/kernel/new-run.js";
import { BUDGETS, rules } from "./cast.ts";

/** A move on one of the things that `among` lists. It gives false when there is none. */
const on = (among, act) => (sim) => {
  const chosen = sim.pick(among(sim));
  if (chosen) act(sim, chosen);
  return chosen !== undefined;
};

const holds = (sim) => [...sim.holds.values()];
const liveRuns = (sim) => sim.tables.live();
const underWay = (sim) => holds(sim).flatMap((hold) => [...hold.work.values()].map((work) => ({ hold, work })));

function cancel({ tables }, { id, admitted, parentId }, reason) {
  for (const each of tables.subtree(id)) {
    tables.sendMail(each, { type: "cancel", reason: each === id ? reason : "parent_cancelled" });
  }
  if (!admitted && !parentId && tables.conversation.activeRunId) {
    tables.sendMail(tables.conversation.activeRunId, { type: "followed" });
  }
}

/** `more` is added to the spec of a Run that it starts. */
export function send(sim, more) {
  const { tables, now: createdAt } = sim;
  const how = sim.pick(["queue", "queue", "queue", "steer", "steer", "single", "single", "interrupt"]);
  const line = tables.live().filter(({ parentId, released }) => !parentId && !released);
  line.sort((a, b) => b.admitted - a.admitted || a.createdAt - b.createdAt);
  const last = line.at(-1);
  const joins =
    last && (last.stopAt ?? Infinity) > createdAt && (how === "steer" || (how === "queue" && takesMore(last)));
  const { name: agent, digest: agentDigest, grants } = sim.pick([...rules.agents.values()]);
  const spec = { agentDigest, grants, budget: sim.pick(BUDGETS), single: how === "single", ...more };
  const owner = { conversationId: tables.conversation.id, tenant: "default", userId: "ann" };
  const run = joins
    ? { ...last, inboxSeq: last.inboxSeq + 1 }
    : newRun({ id: sim.newId("run"), kind: "root", ...owner, agent, spec, createdAt });
  const body = { parts: [{ type: "text", text: "Refund 订单 42" }], ...(how === "steer" && { steer: true }) };
  const message = queuedMessage(run, { id: sim.newId("msg"), role: "user", body, createdAt });
  if (how === "interrupt") for (const each of line) cancel(sim, each, "interrupted");
  const mail = [{ runId: run.id, mail: { type: "input", messageId: message.id } }];
  const commit = joins ? { ...EMPTY_COMMIT, mail } : joinLine(tables.conversation, line, run);
  tables.commit({ ...commit, messages: [message] });
  sim.accepted.push(message.id);
  return true;
}

/** What workers do when nothing goes wrong. */
const WORKERS = {
  claim: on(
    (sim) => sim.claimable(),
    (sim, run) => sim.claim(run),
  ),
  work: on(underWay, (sim, { hold, work }) => {
    sim.finish(hold, work);
    // Otherwise its Input shares a decision with later ones.
    if (sim.random() < 0.8) sim.advance(hold);
  }),
  poll: on(
    (sim) => holds(sim).filter(({ id, inputs }) => inputs.length > 0 || sim.tables.inbox.some((m) => m.runId === id)),
    (sim, hold) => sim.tellOfMail(hold) ?? sim.advance(hold),
  ),
};

/** How Waits end from outside. A new kind of Wait adds its answer here. */
const ANSWERS = {
  approve: on(
    ({ tables }) => tables.all("approvals", ({ status }) => status === "pending"),
    (sim, pending) => {
      const status = sim.pick(["approved", "approved", "approved", "denied"]);
      const approval = { ...pending, status, decidedBy: "ops", decidedAt: sim.now };
      sim.tables.approvals.set(approval.id, approval);
      sim.tables.sendMail(approval.runId, { type: "resolve", waitId: approval.id, approval });
    },
  ),
  resolve: on(
    ({ tables }) => {
      const answered = ({ id, attempts }) => tables.receipts.some((r) => r.toolCallId === id && r.attempt === attempts);
      return tables.all("toolCalls", (call) => call.status === "unknown_outcome" && !answered(call));
    },
    (sim, call) => {
      const undone = call.resultId === null ? sim.pick(["failed", "not_done"]) : "failed";
      sim.tables.addReceipt(sim.receipt(call, "person", sim.tookEffect(call.id) ? "done" : undone));
    },
  ),
  // A call that is still at work is among these, so a callback may come before its `defer`.
  complete: on(
    ({ tables }) => {
      const answered = ({ id, attempts }) => tables.receipts.some((r) => r.toolCallId === id && r.attempt === attempts);
      const mayWait = ({ name, awaits }) => awaits !== null || ["look", "note"].includes(name);
      return tables.all("toolCalls", (call) => call.status === "running" && mayWait(call) && !answered(call));
    },
    (sim, call) => {
      const outcome = call.effect === "read" || sim.tookEffect(call.id) ? "done" : "failed";
      sim.tables.addReceipt(sim.receipt(call, "completion", outcome));
    },
  ),
  lateReceipt: on(
    (sim) =>
      sim.writes.filter(
        (write) => !underWay(sim).some(({ work }) => work.type === "tool" && work.call.id === write.toolCallId),
      ),
    (sim, write) => sim.tables.addReceipt(...sim.writes.splice(sim.writes.indexOf(write), 1)),
  ),
  resume: on(
    (sim) => liveRuns(sim).filter(({ detail }) => detail.pausedBy),
    (sim, { id, parentId, detail }) => {
      // The API refuses an end user for the Run that they name, but not for the Runs below it.
      const isOperators = sim.tables.readInbox(id).mail.length > 0 || detail.pausedBy === "operator";
      const role = sim.calm || (isOperators && !parentId) ? "operator" : sim.pick(["operator", "user"]);
      sim.tables.sendMail(id, { type: "resume", by: role, role });
    },
  ),
};

const TROUBLES = {
  send,
  cancel: on(liveRuns, (sim, run) => cancel(sim, run, "user_cancelled")),
  pause: on(liveRuns, (sim, { id }) => {
    const [scope, role] = [sim.pick(["self", "tree"]), sim.pick(["operator", "user"])];
    const ids = scope === "tree" ? sim.tables.subtree(id) : [id];
    for (const each of ids) sim.tables.sendMail(each, { type: "pause", scope, by: role, role });
  }),
  crash: on(holds, (sim, hold) => sim.release(hold)),
  crashInTool: on(
    (sim) => underWay(sim).filter(({ work }) => work.type === "tool"),
    (sim, { hold }) => sim.release(hold),
  ),
  drain: on(holds, (sim, hold) => {
    hold.inputs.unshift({ type: "drain" });
    sim.advance(hold);
  }),
  wait(sim) {
    sim.now += sim.pick([1, 100, 1000, 4000, 4000, 25_000, 70_000]);
  },
  stopOverdue: (sim) => sim.stopOverdue(),
};

const MOVES = { ...WORKERS, ...ANSWERS, ...TROUBLES };
const WEIGHTS = {
  work: 40,
  claim: 20,
  poll: 6,
  send: 4,
  approve: 8,
  resolve: 3,
  complete: 2,
  resume: 4,
  crash: 2,
  crashInTool: 4,
  wait: 2,
};

/** Each name as often as it should come up. */
export const MOVE_NAMES = Object.keys(MOVES).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));

/** Gives false when nothing is left that could move a Run. */
function calmStep(sim) {
  if (Object.values({ ...WORKERS, ...ANSWERS }).some((move) => move(sim))) return true;
  const wakeAt = Math.min(...liveRuns(sim).map((run) => run.wakeAt ?? Infinity));
  if (wakeAt === Infinity) return false;
  sim.now = wakeAt;
  return true;
}

/** Plays the moves, and then lets every Run end. Each move has a seed of its own, so that a failure shrinks well. */
export function play(sim, moves) {
  for (const [name, seed] of [["send", 1], ...moves]) {
    sim.seed = seed;
    sim.random();
    // A move with nothing to act on gives way to the workers.
    if (MOVES[name](sim) === false) Object.values(WORKERS).some((move) => move(sim));
  }
  sim.check();
  sim.calm = true;
  for (let steps = 0; calmStep(sim); steps++) assert(steps < 5000, "P1: the Runs never come to rest");
  sim.check();
  assert.deepEqual(liveRuns(sim), [], "P1: a Run never ends");
  return sim;
}
