import type { ModelCall, Run, StoredEvent, ToolCall } from "@zhoutian/core";
import type { Commit } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import type * as Scope from "effect/Scope";
import { approvalView, eventsOf, modelCallView, runView } from "../api/views.ts";
import type { Hosting } from "../host/host.ts";
import type { NeedsPerson } from "../host/options.ts";
import { callUser } from "../host/user-code.ts";

/** What one commit of this worker changed. It holds no message, argument or result. */
export interface Committed {
  readonly run: Omit<Run, "text" | "output" | "handoff">;
  readonly events: ReadonlyArray<StoredEvent>;
  readonly modelCalls: ReadonlyArray<ModelCall>;
  readonly toolCalls: ReadonlyArray<
    Pick<ToolCall, "id" | "name" | "effect" | "status" | "attempts" | "startedAt" | "endedAt">
  >;
}

export type Observer = (committed: Committed) => void;

export interface Observers {
  /** Gives the function that removes it. */
  add(observer: Observer): () => void;
  publish(commit: Commit): void;
}

function committedOf(commit: Commit): Committed {
  const { text: _text, output: _output, handoff: _handoff, ...run } = runView(commit.run, null);
  return {
    run,
    events: commit.events ? eventsOf(commit.events) : [],
    modelCalls: commit.modelCalls.map((row) => modelCallView({ ...row, prompt: null }, [])),
    toolCalls: commit.toolCalls.map(({ id, name, effect, status, attempts, startedAt, endedAt }) => ({
      id,
      name,
      effect,
      status,
      attempts,
      startedAt,
      endedAt,
    })),
  };
}

function needsOf({ run, approvals, events }: Commit): NeedsPerson[] {
  const where = { runId: run.id, rootRunId: run.rootId };
  const asked = approvals.filter(({ status }) => status === "pending");
  const unknown = (events?.facts ?? []).flatMap((fact) =>
    fact.type === "tool.unknown" && !fact.reconciling ? fact : [],
  );
  return [
    ...asked.map((approval) => ({ type: "approval", ...where, approval: approvalView(approval) }) as const),
    ...unknown.map(({ toolCallId, name }) => ({ type: "unknown_outcome", ...where, toolCallId, tool: name }) as const),
  ];
}

/** The application's hooks. What they throw is logged, and never reaches a Run. */
export const makeObservers = Effect.fnUntraced(function* ({
  settings,
}: Hosting): Effect.fn.Return<Observers, never, Scope.Scope> {
  const observers = new Set<Observer>();
  const hooks = yield* FiberSet.make();
  const fork = yield* FiberSet.runtime(hooks)();
  yield* Effect.addFinalizer(() => Effect.timeoutOption(FiberSet.awaitEmpty(hooks), 2000));
  const call = (name: string, hook: () => unknown): void =>
    void fork(Effect.catch(callUser(hook), (error) => Effect.logWarning(`${name} failed`, error)));
  return {
    add(observer) {
      observers.add(observer);
      return () => void observers.delete(observer);
    },
    publish(commit) {
      const { onNeedsPerson } = settings;
      if (onNeedsPerson) for (const need of needsOf(commit)) call("onNeedsPerson", () => onNeedsPerson(need));
      if (observers.size === 0) return;
      const committed = committedOf(commit);
      for (const observer of observers) call("An observer", () => observer(committed));
    },
  };
});
