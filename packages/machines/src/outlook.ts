import type { RunStatus, Stage } from "@zhoutian/core";
import { type RunSnapshot, statePath, type TurnSnapshot, turnOf } from "./actors.ts";
import type { Call } from "./calls.ts";
import { mayStep } from "./run-context.ts";

// Everything here follows from the snapshot alone, so that starting a Run and recovering one are the same path.

/** Bookkeeping that a state calls for. It touches nothing outside, so it joins the commit being drafted. */
export type Chore = "start" | "open_turn" | "hold" | "go" | "begin_step" | "dispatch" | "close_calls";

/** What a state has under way. It starts only after the commit, once for each `key`. */
export type Work =
  | { readonly type: "recall" | "model" | "grace"; readonly key: string }
  | { readonly type: "judge" | "tool" | "reconcile"; readonly key: string; readonly call: Call };

const turnIn = (run: RunSnapshot): TurnSnapshot | undefined => turnOf(run)?.getSnapshot();

export function statusOf(run: RunSnapshot): RunStatus {
  const state = typeof run.value === "string" ? run.value : run.value.live;
  return state === "stopping" || state === "verdicts" || state === "sorting" ? "running" : state;
}

export function nextChore(run: RunSnapshot, maxParallelTools: number): Chore | undefined {
  const turn = turnIn(run);
  if (run.value === "queued") return "start";
  if (turn?.hasTag("closing")) {
    const { modelCallId, calls } = turn.context;
    return modelCallId !== null || calls.some((call) => call.state !== "delegated") ? "close_calls" : undefined;
  }
  if (!run.hasTag("working")) return undefined;
  if (!turn) return "open_turn";
  if (turn.value === "ready") return mayStep(run.context) ? "begin_step" : "hold";
  if (turn.value === "held") return "go";
  return turn.hasTag("executing") && startable(turn, maxParallelTools).length > 0 ? "dispatch" : undefined;
}

/** The calls that may start now, in the order asked. */
export function startable({ context: { calls } }: TurnSnapshot, maxParallelTools: number): Call[] {
  const room = maxParallelTools - calls.filter((call) => call.state === "running").length;
  return calls.filter((call) => call.state === "ready").slice(0, Math.max(0, room));
}

const WORK_OF_CALL: Partial<Record<Call["state"], "judge" | "tool" | "reconcile">> = {
  unjudged: "judge",
  running: "tool",
  reconciling: "reconcile",
};

export function outstandingWork(run: RunSnapshot): Work[] {
  const turn = turnIn(run);
  if (!turn) return [];
  const { turnId, modelCallId, calls } = turn.context;
  if (turn.hasTag("stopping")) return turn.hasTag("grace") ? [{ type: "grace", key: "grace" }] : [];
  if (turn.value === "recalling") return [{ type: "recall", key: turnId }];
  if (modelCallId !== null) return [{ type: "model", key: modelCallId }];
  const asking = turn.hasTag("asking");
  return calls.flatMap((call) => {
    const type = WORK_OF_CALL[call.state];
    return !type || (asking && type === "judge") ? [] : { type, key: `${call.id}/${call.round}`, call };
  });
}

/** When the Run next needs attention though nothing happens: a backoff, an expiry, or its deadline. */
export function nextWakeAt(run: RunSnapshot, deadlineAt: number | null): number | null {
  if (!run.hasTag("live")) return null;
  const { retryAt = null, calls = [] } = turnIn(run)?.context ?? {};
  const times = calls.map((call) => (call.state === "asking" || call.state === "doubted" ? call.until : null));
  const earliest = Math.min(...[deadlineAt, retryAt, ...times].map((time) => time ?? Infinity));
  return earliest === Infinity ? null : earliest;
}

const STAGE_OF_TURN: Record<string, Stage> = {
  "model.calling": "model",
  "model.compacting": "compaction",
  backoff: "backoff",
  "tools.approval": "approval",
  "tools.unknown_outcome": "unknown_outcome",
  "tools.children": "children",
};

/** What the Run is doing or waiting for. */
export function stageOf(run: RunSnapshot): Stage {
  const status = statusOf(run);
  if (status === "queued") return "queue";
  if (status === "paused") return "pause";
  const turn = turnIn(run);
  if (status === "waiting_children" || (!turn && run.value === "stopping")) return "children";
  if (!turn) return "context";
  const { calls } = turn.context;
  const named = STAGE_OF_TURN[statePath(turn.value)];
  if (named || calls.length === 0) return named ?? "context";
  if (calls.every((call) => call.state === "delegated")) return "children";
  return calls.some((call) => call.state === "reconciling" || call.state === "doubted") ? "reconcile" : "tool";
}
