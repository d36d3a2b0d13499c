import assert from "node:assert/strict";
import { violationsIn } from "../../../testing/dist/promises/check.js";
import { RunCopy, StateCopy } from "../../dist/kernel/copy.js";
import { rules } from "./cast.ts";
import { stored, Tables } from "./tables.ts";
import { WORK } from "./work.ts";

const refuse = () => assert.fail("The kernel changed a Map of its arguments");

const DATA = [Array, Object, RunCopy, StateCopy].map(({ prototype }) => prototype);

/** Freezes data. Whatever is frozen already was frozen all the way down. */
function freeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  if (value instanceof Map) {
    Object.freeze(Object.assign(value, { set: refuse, delete: refuse, clear: refuse }));
    for (const each of value.values()) freeze(each);
  } else if (DATA.includes(Object.getPrototypeOf(value))) {
    for (const each of Object.values(Object.freeze(value))) freeze(each);
  }
  return value;
}

const printed = ({ commit, work, state }) => JSON.stringify({ commit, work, request: state.attempt?.request });

/** One Conversation and its workers. Time, ids and chance are its own, so the same moves give the same Commits. */
export class Simulation {
  now = 1_800_000_000_000;
  seed = 1;
  ids = 0;
  /** Models answer and tools succeed, so that every Run can end. */
  calm = false;
  holds = new Map();
  /** The receipts of writes that have started, and have yet to report. */
  writes = [];
  executions = [];
  accepted = [];
  commits = [];
  decisions = 0;

  /** `compareEvery`: how often a decision is made again from the stored rows. `seen` gathers what has happened. */
  constructor(decide, { compareEvery = 1, seen = new Set() } = {}) {
    Object.assign(this, { decide, compareEvery, seen });
    const conversation = { id: this.newId("conv"), headId: null, activeRunId: null, version: 0 };
    this.tables = new Tables(conversation, () => this.now);
  }

  random = () => {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed / 2_147_483_647;
  };
  pick = (items) => items[Math.floor(this.random() * items.length)];
  newId = (prefix) => `${prefix}_00000000-0000-7000-8000-${String(++this.ids).padStart(12, "0")}`;
  tookEffect = (id) => this.executions.some(({ idempotencyKey, done }) => idempotencyKey === id && done);

  receipt({ id: toolCallId, runId, attempts: attempt }, source, outcome) {
    return { toolCallId, runId, attempt, source, outcome, result: { source, text: outcome }, by: null, at: this.now };
  }

  /** The lease of a worker that has crashed counts as run out. */
  claimable = () =>
    this.tables
      .live()
      .filter((run) => !this.holds.has(run.id) && (run.ready || run.workerId || (run.wakeAt ?? Infinity) <= this.now));

  claim({ id }) {
    const run = this.tables.claim(id);
    const inbox = this.tables.readInbox(id);
    const inputs = [
      { type: "inbox", inbox },
      { type: "claimed", recoveries: run.recoveries },
    ];
    const hold = { id, state: this.tables.open(run, inbox), inputs, work: new Map(), started: new Set() };
    this.holds.set(id, hold);
    this.advance(hold);
  }

  /** Receipts that no Commit took are stored by their writes, some time later. */
  release(hold, taken = []) {
    this.holds.delete(hold.id);
    this.#returnReceipts(hold.inputs, taken);
  }

  #returnReceipts(inputs, taken) {
    for (const { type, receipt } of inputs)
      if (type === "receipt" && !taken.includes(receipt)) this.writes.push(receipt);
  }

  finish(hold, work) {
    assert(WORK[work.type], `Say in work.ts how Work of the type "${work.type}" ends`);
    const input = WORK[work.type](this, hold, work);
    if (!input) return;
    hold.work.delete(work.key);
    hold.inputs.push(input);
  }

  tellOfMail(hold) {
    hold.inputs.push({ type: "inbox", inbox: this.tables.readInbox(hold.id) });
  }

  #decide(state, inputs) {
    const { now, newId, random, ids, seed } = this;
    const decision = this.decide(freeze(state), freeze(inputs), rules, { now, newId, random });
    if (++this.decisions % this.compareEvery !== 0) return decision;
    // The rows hold a decision that this worker has yet to read, so its Commit will be refused.
    const read = decision.state.run.inboxRead;
    if (this.tables.inbox.some(({ runId, seq, signal }) => runId === state.run.id && seq > read && signal.approval))
      return decision;

    const { run, queued, line, recalled, attempt, streamed, answer, draining, doubtless } = state;
    const unstored = { ...stored({ recalled }), attempt, streamed, answer, draining, doubtless };
    const restored = { ...this.tables.open(run, { queued, line }), ...unstored };
    Object.assign(this, { ids, seed });
    const [warm, cold] = [decision, this.decide(restored, inputs, rules, { now, newId, random })].map(printed);
    if (warm !== cold) assert.deepEqual(JSON.parse(cold), JSON.parse(warm), "A restored Run decides otherwise");
    return decision;
  }

  /** The worker's loop, once round. */
  advance(hold) {
    let inputs = hold.inputs.splice(0);
    let decision = this.#decide(hold.state, inputs);
    if (decision.commit && !this.tables.commit(decision.commit)) {
      this.seen.add("outdated");
      const inbox = this.tables.readInbox(hold.id);
      inputs = [{ type: "inbox", inbox }, ...inputs];
      decision = this.#decide({ ...hold.state, line: inbox.line }, inputs);
      assert(this.tables.commit(decision.commit), "A decision that has read all mail is outdated");
    }
    const { state, commit, work } = decision;
    hold.state = state;
    this.#returnReceipts(inputs, commit?.receipts ?? []);
    if (commit) this.#note(commit, state);
    if (state.run.workerId === null) return this.release(hold);

    assert(work.length > 0, "A Run is held with nothing under way");
    for (const key of hold.started) {
      if (work.some((each) => each.key === key)) continue;
      hold.started.delete(key);
      hold.work.delete(key);
    }
    for (const each of work.filter(({ key }) => !hold.started.has(key))) {
      hold.started.add(each.key);
      hold.work.set(each.key, each);
      if (each.type === "tool") this.#execute(state.calls.get(each.call.id));
    }
  }

  #execute({ row, part: { name: tool, input } }) {
    const { id: idempotencyKey, effect, attempts: attempt } = row;
    const done = this.random() < 0.6;
    this.executions.push({
      tool,
      effect,
      idempotencyKey,
      attempt,
      gated: ["refund", "credit"].includes(tool),
      input,
      done,
    });
    if (effect === "write") this.writes.push(this.receipt(row, "tool", done ? "done" : "failed"));
  }

  #note(commit, { run, waits }) {
    this.commits.push(freeze(commit));
    if (commit.returns) this.seen.add(this.tables.runs.get(run.id).admitted ? "returned" : "returned in line");
    const types = commit.events?.facts.map(({ type }) => type) ?? [];
    for (const name of [...types, run.reason, ...waits.map(({ kind }) => `wait:${kind}`)]) this.seen.add(name);
    assert(!["internal_error", "snapshot_unreadable"].includes(run.reason), run.detail.error);
    if (!types.includes("tool.started") && !types.includes("model.request.started")) return;
    assert(!run.detail.pausedBy, "Work starts in a paused Run");
    assert(
      this.now < (this.tables.runs.get(run.id).stopAt ?? Infinity),
      "P5: work starts after a cancel or a deadline",
    );
  }

  /** P5: these Runs end with no help from a model, a tool or a person, and with no time passing. */
  stopOverdue() {
    const overdue = () => this.tables.live().filter(({ stopAt }) => (stopAt ?? Infinity) <= this.now);
    for (let round = 0; overdue().length > 0; round++) {
      assert(round < 20, "P5: a Run outlives its cancel or its deadline");
      for (const { id } of overdue()) {
        const hold = this.holds.get(id);
        if (hold?.work.has("grace")) this.finish(hold, hold.work.get("grace"));
        if (hold) this.tellOfMail(hold) ?? this.advance(hold);
        else if (this.claimable().some((run) => run.id === id)) this.claim({ id });
      }
    }
  }

  check() {
    const violations = violationsIn(this.tables.rows(), this.executions, this.accepted);
    assert(violations.length === 0, violations.map(({ promise, message }) => `${promise}: ${message}`).join("\n"));
  }
}
