import { readModelJson } from "@zhoutian/core";
import { type Commit, type RunRow, TAKEOVER_GRACE_MS } from "@zhoutian/core/stored";
import * as Effect from "effect/Effect";
import { Feed } from "../feed/feed.ts";
import type { RunCommit } from "../kernel/commit.ts";
import type { Decision } from "../kernel/decide.ts";
import { outboxOf } from "../kernel/outbox.ts";
import { agentOf, type RunState } from "../kernel/state.ts";
import { Extensions, type Milestone } from "../work/extension.ts";
import { Committer } from "./committer.ts";
import type { Fibers } from "./fibers.ts";
import type { Birth } from "./hold.ts";
import { Outbox } from "./outbox.ts";

/** Adds what the send would have stored. The Run's row is inserted as it stands, so its lease must be right already. */
function withEntry(commit: RunCommit, { entry: { entry, messages } }: Birth): RunCommit {
  const { workerId, wakeAt, stopAt } = commit.run;
  const shortened = workerId !== null && stopAt !== null && Math.min(wakeAt ?? Infinity, stopAt + TAKEOVER_GRACE_MS);
  const run: RunRow = shortened === false ? commit.run : { ...commit.run, wakeAt: shortened };
  const untaken = messages.filter(({ id }) => !commit.messages.some((taken) => taken.id === id));
  return { ...commit, run, entry, messages: [...untaken, ...commit.messages] };
}

function milestoneOf({ turns, events }: Commit, { run, answer, path }: RunState): Milestone | undefined {
  const turn = turns.find(({ reason }) => reason === "answered");
  // An extension hears of what a user said and the agent answered, and so of no event and nothing left to a person.
  const role = turn && path.findLast(({ id }) => id === turn.inputId)?.role;
  const isOfEvent = turn && turn.id === run.detail.eventTurnId;
  if (isOfEvent || role === "assistant" || (run.reason === "handed_over" && run.usage.modelCalls === 0)) return;
  const started = events?.facts.some(({ type }) => type === "run.started") ?? false;
  if (!turn && !started && run.endedAt === null) return undefined;
  // A background Run answers in JSON, which its model may have fenced.
  const text = (turn && run.kind === "background" && readModelJson(answer ?? "").json) || (answer ?? "");
  return { run, started, answered: turn && { turn, text, path } };
}

/** Stores a decision, with whatever the agent's extension writes alongside, and then tells the readers. */
export const commitDecision = Effect.fnUntraced(function* (
  { host, hold: { birth } }: Fibers,
  { commit: own, state }: Decision,
) {
  if (!own) return "committed";
  const { rules, newId } = host;
  const outbox = yield* Outbox;
  const listeners = outbox.listeners();
  const told = listeners.length > 0 ? { ...own, outbox: outboxOf(own, listeners, newId) } : own;
  const commit = birth ? withEntry(told, birth) : told;
  const extension = agentOf(state, rules)?.definition.memory?.extension;
  const hooks = extension && (yield* Extensions).get(extension);
  const milestone = hooks && milestoneOf(commit, state);
  const write = milestone && (yield* hooks.prepare(milestone));

  const committer = yield* Committer;
  const verdict = yield* (birth ? committer.submit : committer.submitPersistently)(commit, write);
  if (verdict !== "committed") return verdict;
  const feed = yield* Feed;
  feed.publish(commit, state);
  for (const { topic } of commit.outbox) outbox.wake(topic);
  write?.committed?.();
  // The extension may have queued a background Run.
  if (write) feed.wakeWorkers();
  return verdict;
});
