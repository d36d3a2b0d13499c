import type { ModelErrorKind, Reason, Stage } from "@zhoutian/core";
import { assertEvent, assign, not, sendParent, setup } from "xstate";
import { type Call, type CallEvent, type CallsPhase, isWriting, mayRepeat, moveCall, phaseOf } from "./calls.ts";
import { type Code, type CodePhase, codePhaseOf, NEW_CODE } from "./code.ts";
import type { Wait, WaitKind } from "./waits.ts";

const MAX_CONTINUATIONS = 8;
const MAX_REPAIRS = 2;
const MAX_OVERFLOWS = 3;

export interface TurnInput {
  readonly turnId: string;
}

/** How far a step has got with a request that is refused or too large. The runtime works out each next one. */
export interface Relief {
  /** The routes that have refused it. */
  readonly routes: ReadonlyArray<number>;
  readonly evidence?: "refusal" | "hint" | "crash";
  /** The prompt was long enough for a refusal to be an overflow in other words. */
  readonly long?: boolean;
  /** The numbers of the remedies on trial, or 0. */
  readonly content: number;
  readonly size: number;
  /** What a compaction would now be made from. An `excerpt` needs no model. */
  readonly summary: "whole" | "text" | "excerpt";
  /** The next attempt is a compaction, if there is anything to summarise. */
  readonly compact: boolean;
  /** The provider found the last attempt too large, after the step had used up its compactions. */
  readonly tooLarge?: boolean;
  /** The route failed without the suspected files too, so they are not the cause of its 500. */
  readonly acquitted?: boolean;
  /** The window, as a server that cut the input showed it. */
  readonly window?: number;
}

/** What a request has met on its routes, which are named by their index. The runtime works out each next one. */
export interface Tries {
  /** When it first failed, moved on by the time for which it was held up since. */
  readonly since: number;
  /** When the next attempt was due. */
  readonly dueAt: number;
  /** How often it has been to every route and waited. */
  readonly rounds: number;
  /** For each route, the failures that count against its attempts. */
  readonly strikes: Readonly<Record<number, number>>;
  /** The routes that are not asked again. */
  readonly spent: ReadonlyArray<number>;
  /** The routes that are out in this round, each with the time before which it asked not to be called. */
  readonly out: ReadonlyArray<{ readonly route: number; readonly until: number }>;
}

/** Where a failed request may go next. */
export interface Onward {
  readonly route: number;
  readonly tries: Tries;
  readonly wait: Wait | null;
}

/** An input can be checked more than once, so each check has a key of its own. */
export interface Checking {
  readonly messageId: string;
  readonly key: string;
}

export interface TurnContext extends TurnInput {
  readonly modelCallId: string | null;
  /** The id that the next ModelCall will have, while a quota and a permit are asked for it. */
  readonly clearingId?: string;
  /** The route in use. A Turn stays with the one that works. */
  readonly route: number;
  readonly step: {
    readonly attempts: number;
    readonly continuations: number;
    readonly overflows: number;
  };
  /** Null until the request has failed. */
  readonly tries: Tries | null;
  /** Only in a step that has had a failure. */
  readonly relief?: Relief;
  /** The input that its guards are checking. */
  readonly checking?: Checking;
  readonly repairs: number;
  /** The provider refused the context as too long, and it has not been compacted since. */
  readonly overflowed: boolean;
  /** A foreground Wait that belongs to no call, such as a backoff. */
  readonly wait: Wait | null;
  readonly calls: ReadonlyArray<Call>;
  /** Only in a workflow. */
  readonly code?: Code;
  readonly stop: { readonly reason: Reason; readonly stage: Stage } | null;
}

export type TurnEvent =
  | CallEvent
  | { type: "recall" | "recalled" | "recall.failed" | "hold" | "go" }
  | { type: "route.unusable" | "context.too_large" | "compaction.needless" }
  | { type: "budget.exhausted"; limit: Reason; stage: Stage }
  | { type: "approval.denied" | "approval.expired"; onDenied: "cancel" | "continue" }
  | { type: "model.started" | "compaction.started"; modelCallId: string }
  | { type: "model.answered" | "model.paused" | "model.invalid" | "model.refused" | "model.cut" | "compaction.done" }
  /** `cappedBy` is the limit that capped the output, if it was the budget's. */
  | { type: "model.truncated"; cappedBy: Reason | undefined }
  /** `calls.returned` brings background calls that have waited, and now have work to do. */
  | { type: "model.asked" | "calls.returned"; calls: ReadonlyArray<Call> }
  | {
      type: "model.failed";
      kind: ModelErrorKind;
      /** The next attempt after a Wait, and the one that another route could make at once. */
      retry?: Onward;
      failover?: Onward;
      deadlineAt: number | null;
      /** The step's relief with this failure noted, and the one to go on with if nothing else is left. */
      noted?: Relief;
      next?: Relief;
    }
  | { type: "code.started" | "code.moved" | "code.returned" }
  /** `starts` names those of the calls that start in this same move. */
  | { type: "code.played"; calls: ReadonlyArray<Call>; code: Partial<Code>; starts?: ReadonlyArray<string> }
  | { type: "code.failed"; reason: Reason }
  | { type: "clear"; clearingId: string }
  | { type: "cleared" }
  | { type: "permit.awaited"; wait: Wait }
  | { type: "relieve"; next: Relief }
  | { type: "check"; checking: Checking }
  | { type: "guarded" | "input.refused" | "output.refused" | "handoff.refused" }
  | { type: "reroute"; route: number }
  | { type: "wait.over" | "grace.over" | "handed.over" | "person.answered" }
  | { type: "stop"; reason: Reason; stage: Stage };

/** What a Turn can need from its Run. `step` is leave to start the next model call or tool. */
export type TurnNeed = "step" | WaitKind;

const NEW_STEP: TurnContext["step"] = { attempts: 0, continuations: 0, overflows: 0 };

const turn = setup({
  types: {
    context: {} as TurnContext,
    events: {} as TurnEvent,
    input: {} as TurnInput,
    output: {} as { reason: Reason },
    tags: {} as "held" | "starting" | "executing" | "stopping" | "grace" | "closing",
  },
  guards: {
    callsAre: ({ context }, phase: CallsPhase) => phaseOf(context.calls) === phase,
    codeIs: ({ context }, phase: CodePhase) => codePhaseOf(context) === phase,
    allReady: ({ event }) =>
      event.type === "model.asked" && event.calls.length > 0 && event.calls.every(({ allowed }) => allowed),
    mayContinue: ({ context }) => context.step.continuations < MAX_CONTINUATIONS,
    mayRepair: ({ context }) => context.repairs < MAX_REPAIRS,
    overflowed: ({ event }) => event.type === "model.failed" && event.kind === "overflow",
    mayCompact: ({ context, event }) =>
      event.type === "model.failed" && event.kind === "overflow" && context.step.overflows < MAX_OVERFLOWS,
    retryable: ({ event }) => event.type === "model.failed" && event.retry !== undefined,
    mayRetry: ({ event }) =>
      event.type === "model.failed" && (event.retry?.wait?.until ?? Infinity) < (event.deadlineAt ?? Infinity),
    mayFailOver: ({ event }) => event.type === "model.failed" && event.failover !== undefined,
    mayRelieve: ({ event }) => event.type === "model.failed" && event.next !== undefined,
    mayShrink: ({ event }) => event.type === "model.failed" && event.kind === "overflow" && event.next !== undefined,
    writing: ({ context }) => context.calls.some(isWriting),
    noneToStart: ({ context }) => !context.calls.some(({ status }) => status === "pending"),
    safeToRepeat: ({ context, event }) =>
      event.type === "call.repeated" &&
      context.calls.some((call) => call.id === event.id && mayRepeat(call, event.disproved)),
    cancelsOnDenial: ({ event }) => "onDenied" in event && event.onDenied === "cancel",
    allClosed: ({ context }) => context.modelCallId === null && context.calls.length === 0,
  },
  actions: {
    waitFor: sendParent((_, need: TurnNeed | null) => ({ type: "turn.waiting", need })),
    count: assign(({ context: { step } }, what: keyof TurnContext["step"]) => ({
      step: { ...step, [what]: step[what] + 1 },
    })),
    openModelCall: assign(({ context: { step }, event }) => {
      assertEvent(event, ["model.started", "compaction.started"]);
      return { modelCallId: event.modelCallId, step: { ...step, attempts: step.attempts + 1 } };
    }),
    closeModelCall: assign({ modelCallId: null }),
    goOn: assign(({ event }, way: "retry" | "failover") => {
      assertEvent(event, "model.failed");
      return { modelCallId: null, relief: event.noted, ...event[way] };
    }),
    noteFailure: assign({ relief: ({ event }) => (event.type === "model.failed" ? event.noted : undefined) }),
    relieve: assign(({ context: { route }, event }) => {
      assertEvent(event, ["model.failed", "relieve"]);
      const { routes = [] } = event.next ?? {};
      return {
        modelCallId: null,
        overflowed: false,
        relief: event.next,
        route: routes.includes(route) ? route : (routes[0] ?? route),
        tries: null,
      };
    }),
    takeCalls: assign(({ event }) => {
      assertEvent(event, ["model.asked", "calls.returned"]);
      return { modelCallId: null, step: NEW_STEP, tries: null, relief: undefined, calls: event.calls };
    }),
    moveCall: assign({ calls: ({ context, event }) => moveCall(context.calls, event as CallEvent) }),
    noteCode: assign(({ context }, news: Partial<Code>) => ({ code: { ...(context.code ?? NEW_CODE), ...news } })),
    takeResult: assign(({ context: { calls, code = NEW_CODE }, event }) => {
      assertEvent(event, "call.settled");
      return { calls: moveCall(calls, event), code: { ...code, unseen: true } };
    }),
    takeSteps: assign(({ context: { calls, code = NEW_CODE }, event }) => {
      assertEvent(event, "code.played");
      const steps = moveCall(event.calls, { type: "call.started", ids: event.starts ?? [] });
      return { calls: calls.concat(steps), code: { ...code, ...event.code, plays: code.plays + 1 } };
    }),
    stopFor: assign((_, stop: NonNullable<TurnContext["stop"]>) => ({ stop })),
  },
});

const giveUp = (reason: Reason, stage: Stage = "model") =>
  ({ target: "#turn.stopping", actions: { type: "stopFor", params: { reason, stage } } }) as const;

const outOfBudget = {
  target: "#turn.stopping",
  actions: turn.assign(({ event }) => {
    assertEvent(event, "budget.exhausted");
    return { stop: { reason: event.limit, stage: event.stage } };
  }),
} as const;

const awaitPermit = {
  target: "#turn.permit",
  actions: turn.assign(({ event }) => {
    assertEvent(event, "permit.awaited");
    return { wait: event.wait };
  }),
} as const;

const waitingFor = (need: TurnNeed) =>
  ({ entry: { type: "waitFor", params: need }, exit: { type: "waitFor", params: null } }) as const;

const whileCallsAre = (phase: CallsPhase) =>
  ({ always: { guard: not({ type: "callsAre", params: phase }), target: "sorting" } }) as const;

const whenCallsAre = (phase: CallsPhase) => ({ guard: { type: "callsAre", params: phase }, target: phase }) as const;

const whileCodeIs = (phase: CodePhase) =>
  ({ always: { guard: not({ type: "codeIs", params: phase }), target: "sorting" } }) as const;

const whenCodeIs = (phase: CodePhase) => ({ guard: { type: "codeIs", params: phase }, target: phase }) as const;

/** Takes one input to its answer, in steps of one model response and its tool calls. */
export const turnMachine = turn.createMachine({
  id: "turn",
  context: ({ input: { turnId } }) => ({
    turnId,
    modelCallId: null,
    route: 0,
    step: NEW_STEP,
    tries: null,
    repairs: 0,
    overflowed: false,
    wait: null,
    calls: [],
    stop: null,
  }),
  output: ({ context }) => ({ reason: context.stop?.reason ?? "answered" }),
  initial: "ready",
  on: {
    "call.allowed": { actions: "moveCall" },
    "call.gated": { actions: "moveCall" },
    "call.approved": { actions: "moveCall" },
    "call.queued": { actions: "moveCall" },
    "call.started": { actions: "moveCall" },
    "call.waiting": { actions: "moveCall" },
    "call.lost": { actions: "moveCall" },
    "call.repeated": { guard: "safeToRepeat", actions: "moveCall" },
    "call.settled": { actions: "moveCall" },
    // A person has the Conversation, so the Turn is over without an answer.
    "handed.over": {
      guard: "allClosed",
      target: ".completed",
      actions: { type: "stopFor", params: { reason: "handed_over", stage: "context" } },
    },
    stop: {
      target: ".stopping",
      actions: { type: "stopFor", params: ({ event: { reason, stage } }) => ({ reason, stage }) },
    },
  },
  states: {
    guarding: {
      exit: assign({ checking: undefined }),
      on: {
        guarded: "ready",
        "input.refused": giveUp("input_refused", "guard"),
        "permit.awaited": awaitPermit,
        "budget.exhausted": outOfBudget,
      },
    },
    recalling: {
      on: { recalled: "ready", "recall.failed": giveUp("context_unavailable", "context") },
    },
    ready: {
      on: {
        hold: "held",
        "calls.returned": { target: "tools", actions: "takeCalls" },
        relieve: { actions: "relieve" },
        reroute: { actions: assign({ route: ({ event }) => event.route }) },
        // What was recalled is not in the snapshot, so a worker that takes the Turn over asks for it again.
        recall: "recalling",
        check: { target: "guarding", actions: assign({ checking: ({ event }) => event.checking }) },
        "input.refused": giveUp("input_refused", "guard"),
        clear: { target: "clearing", actions: assign({ clearingId: ({ event }) => event.clearingId }) },
        "model.started": { target: "model.calling", actions: "openModelCall" },
        "compaction.started": { target: "model.compacting", actions: "openModelCall" },
        "compaction.needless": "completed",
        "code.started": { target: "code.working", actions: { type: "noteCode", params: {} } },
        "person.answered": "completed",
        "route.unusable": giveUp("model_error", "context"),
        "context.too_large": giveUp("context_overflow", "context"),
        "budget.exhausted": outOfBudget,
      },
    },
    /** Only where there is a quota, or the route has a limit. */
    clearing: {
      exit: assign({ clearingId: undefined }),
      on: {
        cleared: "ready",
        "permit.awaited": awaitPermit,
        "route.unusable": giveUp("model_error", "context"),
        "budget.exhausted": outOfBudget,
      },
    },
    permit: {
      exit: assign({ wait: null }),
      on: { "wait.over": "ready" },
    },
    /** The Run is paused, or has lent all its slots. */
    held: { tags: "held", ...waitingFor("step"), on: { go: "ready" } },
    model: {
      initial: "calling",
      states: { calling: {}, compacting: {} },
      on: {
        "model.answered": { target: "completed", actions: "closeModelCall" },
        "model.asked": [
          { guard: "allReady", target: "tools.executing", actions: "takeCalls" },
          { target: "tools", actions: "takeCalls" },
        ],
        "model.paused": [
          {
            guard: "mayContinue",
            target: "ready",
            actions: [assign({ modelCallId: null, tries: null }), { type: "count", params: "continuations" }],
          },
          giveUp("output_truncated"),
        ],
        "model.invalid": [
          {
            guard: "mayRepair",
            target: "ready",
            actions: assign(({ context }) => ({
              modelCallId: null,
              step: NEW_STEP,
              tries: null,
              relief: undefined,
              repairs: context.repairs + 1,
            })),
          },
          giveUp("invalid_output"),
        ],
        "model.refused": giveUp("model_refused"),
        "output.refused": giveUp("output_refused", "guard"),
        "handoff.refused": giveUp("handoff_refused", "guard"),
        "model.truncated": {
          target: "stopping",
          actions: {
            type: "stopFor",
            params: ({ event }) => ({ reason: event.cappedBy ?? "output_truncated", stage: "model" }),
          },
        },
        "budget.exhausted": outOfBudget,
        "model.cut": { target: "ready", actions: "closeModelCall" },
        relieve: { target: "ready", actions: "relieve" },
        "compaction.done": {
          target: "ready",
          actions: assign({
            modelCallId: null,
            overflowed: false,
            tries: null,
            relief: ({ context: { relief } }) => relief && { ...relief, compact: false },
          }),
        },
        "model.failed": [
          {
            guard: "mayCompact",
            target: "ready",
            actions: [
              assign({ modelCallId: null, overflowed: true }),
              "noteFailure",
              { type: "count", params: "overflows" },
            ],
          },
          { guard: "mayShrink", target: "ready", actions: "relieve" },
          { guard: "overflowed", ...giveUp("context_overflow") },
          { guard: "mayRetry", target: "backoff", actions: { type: "goOn", params: "retry" } },
          { guard: "mayFailOver", target: "ready", actions: { type: "goOn", params: "failover" } },
          { guard: "retryable", ...giveUp("max_wall_clock_exceeded", "backoff") },
          { guard: "mayRelieve", target: "ready", actions: "relieve" },
          giveUp("model_error"),
        ],
      },
    },
    backoff: {
      exit: assign({ wait: null }),
      on: { "wait.over": "ready" },
    },
    tools: {
      initial: "sorting",
      states: {
        sorting: {
          always: [
            whenCallsAre("executing"),
            whenCallsAre("approval"),
            whenCallsAre("judging"),
            whenCallsAre("unknown_outcome"),
            whenCallsAre("children"),
            whenCallsAre("question"),
            whenCallsAre("result"),
            { target: "#turn.ready" },
          ],
        },
        approval: {
          ...whileCallsAre("approval"),
          ...waitingFor("approval"),
          on: {
            "approval.denied": { guard: "cancelsOnDenial", ...giveUp("approval_denied", "approval") },
            "approval.expired": { guard: "cancelsOnDenial", ...giveUp("approval_expired", "approval") },
          },
        },
        judging: { tags: "starting", on: { hold: "held" }, ...whileCallsAre("judging") },
        /** The Run is paused, so calls that have not started do not. */
        held: {
          tags: "held",
          ...waitingFor("step"),
          on: { go: "sorting" },
          always: { guard: "noneToStart", target: "sorting" },
        },
        executing: {
          tags: ["starting", "executing"],
          on: { hold: "held" },
          always: [
            { guard: { type: "callsAre", params: "settled" }, target: "#turn.ready" },
            whileCallsAre("executing").always,
          ],
        },
        unknown_outcome: { ...whileCallsAre("unknown_outcome"), ...waitingFor("unknown_outcome") },
        question: { ...whileCallsAre("question"), ...waitingFor("question") },
        result: { ...whileCallsAre("result"), ...waitingFor("result") },
        children: { ...whileCallsAre("children"), ...waitingFor("child") },
      },
    },
    /** A workflow stays here from its first step to its last, since it may ask for one while others are open. */
    code: {
      initial: "sorting",
      on: {
        "call.settled": { actions: "takeResult" },
        "code.moved": { actions: { type: "noteCode", params: { checked: false } } },
        "code.played": { actions: "takeSteps" },
        "code.returned": "completed",
        "code.failed": {
          target: "stopping",
          actions: { type: "stopFor", params: ({ event }) => ({ reason: event.reason, stage: "tool" }) },
        },
        "budget.exhausted": outOfBudget,
        "approval.denied": { guard: "cancelsOnDenial", ...giveUp("approval_denied", "approval") },
        "approval.expired": { guard: "cancelsOnDenial", ...giveUp("approval_expired", "approval") },
      },
      states: {
        sorting: {
          always: [
            whenCodeIs("working"),
            whenCodeIs("approval"),
            whenCodeIs("unknown_outcome"),
            whenCodeIs("question"),
            whenCodeIs("result"),
            whenCodeIs("children"),
            { target: "sleeping" },
          ],
        },
        working: { tags: ["starting", "executing"], on: { hold: "held" }, ...whileCodeIs("working") },
        held: {
          tags: "held",
          ...waitingFor("step"),
          on: { go: "sorting" },
          always: { guard: "noneToStart", target: "sorting" },
        },
        approval: { ...whileCodeIs("approval"), ...waitingFor("approval") },
        unknown_outcome: { ...whileCodeIs("unknown_outcome"), ...waitingFor("unknown_outcome") },
        question: { ...whileCodeIs("question"), ...waitingFor("question") },
        result: { ...whileCodeIs("result"), ...waitingFor("result") },
        children: { ...whileCodeIs("children"), ...waitingFor("child") },
        sleeping: whileCodeIs("sleeping"),
      },
    },
    stopping: {
      tags: "stopping",
      entry: sendParent(({ context }) => ({ type: "turn.stopping", ...context.stop })),
      // The first cause wins.
      on: { stop: {}, "model.cut": { actions: "closeModelCall" } },
      initial: "grace",
      states: {
        /** An aborted write has a moment to report what became of it. */
        grace: { tags: "grace", always: { guard: not("writing"), target: "closing" }, on: { "grace.over": "closing" } },
        /** Every open call gets its result, so that the history stays valid. */
        closing: { tags: "closing", always: { guard: "allClosed", target: "#turn.stopped" } },
      },
    },
    completed: { type: "final" },
    stopped: { type: "final" },
  },
});
