import type { RunStatus, Stage } from "@zhoutian/core";
import { type RunSnapshot, statePath, type TurnSnapshot, turnOf } from "./actors.ts";
import { type Call, isAtWork, isUnjudged } from "./calls.ts";
import { isDue } from "./code.ts";
import { backgroundKind, mayStep } from "./run-context.ts";
import { WAIT_KINDS, type Wait } from "./waits.ts";

// Everything here follows from the snapshot alone, so that starting a Run and recovering one are the same path.

/** What a state calls for that touches nothing outside, and so joins the Commit that is being drafted. */
export type Action = "start" | "open_turn" | "hold" | "go" | "begin_step" | "dispatch" | "close_calls";

/** What a state has under way. It starts only after the Commit, once for each `key`. */
export type Work =
  | { readonly type: "ask" | "recall" | "clear" | "model" | "grace"; readonly key: string }
  | { readonly type: "judge" | "tool" | "reconcile"; readonly key: string; readonly call: Call }
  | { readonly type: "play"; readonly key: string; readonly round: number }
  | { readonly type: "guard"; readonly key: string; readonly messageId: string }
  | { readonly type: "timer"; readonly key: string; readonly at: number };

const turnIn = (run: RunSnapshot): TurnSnapshot | undefined => turnOf(run)?.getSnapshot();

export function statusOf(run: RunSnapshot): RunStatus {
  const state = typeof run.value === "string" ? run.value : run.value.live;
  return state === "stopping" || state === "verdicts" || state === "sorting" ? "running" : state;
}

/** Every open Wait of a Run, in the background and in its Turn. */
export function waitsOf(run: RunSnapshot): Wait[] {
  const waits = [...run.context.waits];
  const turn = turnIn(run)?.context;
  if (turn?.wait) waits.push(turn.wait);
  for (const { wait } of run.context.calls) if (wait) waits.push(wait);
  for (const { wait } of turn?.calls ?? []) if (wait) waits.push(wait);
  return waits;
}

const isAllowed = ({ allowed }: Call): boolean => allowed;

/** The calls that may start now, in the order asked. */
export function startable({ context: { calls, code } }: TurnSnapshot, maxParallelTools: number): Call[] {
  if (code && !code.checked) return [];
  const room = maxParallelTools - calls.filter((call) => call.status === "running" && isAtWork(call)).length;
  return calls.filter(isAllowed).slice(0, Math.max(0, room));
}

/** Whether `dispatch` would start all these steps at once: the Run is not paused, and has no open call. */
export function startAtOnce(run: RunSnapshot, steps: ReadonlyArray<Call>, maxParallelTools: number): boolean {
  const turn = turnIn(run);
  const isFree = run.hasTag("working") && !run.context.pause && turn?.hasTag("executing") === true;
  return isFree && turn.context.calls.length === 0 && steps.length <= maxParallelTools && steps.every(isAllowed);
}

/** A stopping Turn closes every call but those that wait for a child, which must end first. */
export const isClosable = ({ wait }: Call): boolean => wait?.kind !== "child";

export function nextAction(run: RunSnapshot, maxParallelTools: number): Action | undefined {
  const turn = turnIn(run);
  if (run.value === "queued") return "start";
  if (turn?.hasTag("closing")) {
    const { modelCallId, calls } = turn.context;
    return modelCallId !== null || calls.some(isClosable) ? "close_calls" : undefined;
  }
  if (!run.hasTag("working")) return undefined;
  if (!turn) return "open_turn";
  if (turn.value === "ready") return mayStep(run.context) ? "begin_step" : "hold";
  if (turn.hasTag("held")) return "go";
  if (run.context.pause && turn.hasTag("starting")) {
    const { calls } = turn.context;
    return calls.some(({ status }) => status === "pending") && !calls.some(isAtWork) ? "hold" : undefined;
  }
  return turn.hasTag("executing") && startable(turn, maxParallelTools).length > 0 ? "dispatch" : undefined;
}

export function outstandingWork(run: RunSnapshot): Work[] {
  const turn = turnIn(run);
  if (!turn) return [];
  const { turnId, modelCallId, calls } = turn.context;
  if (turn.hasTag("stopping")) return turn.hasTag("grace") ? [{ type: "grace", key: "grace" }] : [];
  if (turn.context.checking) return [{ type: "guard", ...turn.context.checking }];
  if (turn.value === "recalling") return [{ type: "recall", key: turnId }];
  if (turn.value === "clearing") return [{ type: "clear", key: `clear/${turn.context.clearingId}` }];
  if (modelCallId !== null) return [{ type: "model", key: modelCallId }];
  const work: Work[] = [];
  const { code } = turn.context;
  if (code && turn.hasTag("starting") && isDue(turn.context)) {
    work.push({ type: "play", key: `play/${code.plays}`, round: code.plays });
  }
  for (const call of calls) {
    const key = `${call.id}/${call.round}`;
    if (isAtWork(call)) work.push({ type: call.status === "running" ? "tool" : "reconcile", key, call });
    else if (isUnjudged(call) && turn.hasTag("starting")) {
      work.push({ type: "judge", key, call });
    }
  }
  return work;
}

/** When the first of a live Run's Waits runs out. */
export function nextExpiry(run: RunSnapshot): number | null {
  const earliest = run.hasTag("live") ? Math.min(...waitsOf(run).map(({ until }) => until ?? Infinity)) : Infinity;
  return earliest === Infinity ? null : earliest;
}

const STAGE_OF_TURN: Record<string, Stage> = {
  guarding: "guard",
  "model.calling": "model",
  "model.compacting": "compaction",
  backoff: "backoff",
  permit: "permit",
  "tools.approval": "approval",
  "tools.unknown_outcome": "unknown_outcome",
  "tools.children": "children",
  "tools.question": "question",
  "tools.result": "result",
  "code.approval": "approval",
  "code.unknown_outcome": "unknown_outcome",
  "code.question": "question",
  "code.result": "result",
  "code.sleeping": "sleep",
};

/** What the Run is doing or waiting for. */
export function stageOf(run: RunSnapshot): Stage {
  const status = statusOf(run);
  if (status === "queued") return "queue";
  if (status === "paused") return "pause";
  if (status === "waiting_children") return "children";
  const turn = turnIn(run);
  if (!turn) {
    const kind = backgroundKind(run.context);
    return kind ? WAIT_KINDS[kind].stage : "context";
  }
  const { calls } = turn.context;
  const named = STAGE_OF_TURN[statePath(turn.value)];
  if (named || calls.length === 0) return named ?? "context";
  if (!calls.some(isClosable)) return "children";
  const reconciles = ({ status, wait }: Call): boolean => status === "unknown_outcome" && wait?.kind !== status;
  return calls.some(reconciles) ? "reconcile" : "tool";
}
