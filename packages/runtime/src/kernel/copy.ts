// Each decision works on a copy of its state. These are classes for speed on Node 20. Spreading an object that a spread
// made is 15 times slower, and V8 would put object literals straight into the old generation.
// The compiler checks that no field is left out.
import type { RunRow } from "@zhoutian/core/stored";
import type { RunState } from "./state.ts";

export class RunCopy implements Required<RunRow> {
  id: RunRow["id"];
  kind: RunRow["kind"];
  conversationId: RunRow["conversationId"];
  rootId: RunRow["rootId"];
  parentId: RunRow["parentId"];
  tenant: RunRow["tenant"];
  userId: RunRow["userId"];
  agent: RunRow["agent"];
  spec: RunRow["spec"];
  priority: RunRow["priority"];
  createdAt: RunRow["createdAt"];
  epoch: RunRow["epoch"];
  inboxSeq: RunRow["inboxSeq"];
  admitted: RunRow["admitted"];
  stopAt: RunRow["stopAt"];
  partial: RunRow["partial"];
  status: RunRow["status"];
  reason: RunRow["reason"];
  stage: RunRow["stage"];
  detail: RunRow["detail"];
  usage: RunRow["usage"];
  format: RunRow["format"];
  snapshot: RunRow["snapshot"];
  headId: RunRow["headId"];
  modelCallId: RunRow["modelCallId"];
  eventSeq: RunRow["eventSeq"];
  version: RunRow["version"];
  inboxRead: RunRow["inboxRead"];
  recoveries: RunRow["recoveries"];
  released: RunRow["released"];
  ready: RunRow["ready"];
  workerId: RunRow["workerId"];
  wakeAt: RunRow["wakeAt"];
  deadlineAt: RunRow["deadlineAt"];
  startedAt: RunRow["startedAt"];
  endedAt: RunRow["endedAt"];

  constructor(run: RunRow) {
    this.id = run.id;
    this.kind = run.kind;
    this.conversationId = run.conversationId;
    this.rootId = run.rootId;
    this.parentId = run.parentId;
    this.tenant = run.tenant;
    this.userId = run.userId;
    this.agent = run.agent;
    this.spec = run.spec;
    this.priority = run.priority;
    this.createdAt = run.createdAt;
    this.epoch = run.epoch;
    this.inboxSeq = run.inboxSeq;
    this.admitted = run.admitted;
    this.stopAt = run.stopAt;
    this.partial = run.partial;
    this.status = run.status;
    this.reason = run.reason;
    this.stage = run.stage;
    this.detail = run.detail;
    this.usage = run.usage;
    this.format = run.format;
    this.snapshot = run.snapshot;
    this.headId = run.headId;
    this.modelCallId = run.modelCallId;
    this.eventSeq = run.eventSeq;
    this.version = run.version;
    this.inboxRead = run.inboxRead;
    this.recoveries = run.recoveries;
    this.released = run.released;
    this.ready = run.ready;
    this.workerId = run.workerId;
    this.wakeAt = run.wakeAt;
    this.deadlineAt = run.deadlineAt;
    this.startedAt = run.startedAt;
    this.endedAt = run.endedAt;
  }
}

export class StateCopy implements Required<RunState> {
  run: RunState["run"];
  turn: RunState["turn"];
  modelCall: RunState["modelCall"];
  calls: RunState["calls"];
  path: RunState["path"];
  queued: RunState["queued"];
  line: RunState["line"];
  recording: RunState["recording"];
  recalled: RunState["recalled"];
  intended: RunState["intended"];
  clearance: RunState["clearance"];
  attempt: RunState["attempt"];
  streamed: RunState["streamed"];
  guardAttempt: RunState["guardAttempt"];
  answer: RunState["answer"];
  draining: RunState["draining"];
  doubtless: RunState["doubtless"];
  hidesWrites: RunState["hidesWrites"];
  assignedAgent: RunState["assignedAgent"];
  withPerson: RunState["withPerson"];
  unreadable: RunState["unreadable"];
  stopping: RunState["stopping"];
  waits: RunState["waits"];
  handedOff: RunState["handedOff"];

  constructor(state: RunState, run: RunRow, calls: RunState["calls"]) {
    this.run = run;
    this.turn = state.turn;
    this.modelCall = state.modelCall;
    this.calls = calls;
    this.path = state.path;
    this.queued = state.queued;
    this.line = state.line;
    this.recording = state.recording;
    this.recalled = state.recalled;
    this.intended = state.intended;
    this.clearance = state.clearance;
    this.attempt = state.attempt;
    this.streamed = state.streamed;
    this.guardAttempt = state.guardAttempt;
    this.answer = state.answer;
    this.draining = state.draining;
    this.doubtless = state.doubtless;
    this.hidesWrites = state.hidesWrites;
    this.assignedAgent = state.assignedAgent;
    this.withPerson = state.withPerson;
    this.unreadable = state.unreadable;
    this.stopping = state.stopping;
    this.waits = state.waits;
    this.handedOff = state.handedOff;
  }
}
