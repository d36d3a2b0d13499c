import { textOf } from "@zhoutian/core";
import type { MessageRow, RunRow, TurnRow } from "@zhoutian/core/stored";
import { findTurn } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { ownProvidersOf } from "../define/definition.ts";
import type { Recall, Recalled, RecallRequest } from "../define/recall.ts";
import { playsChild } from "../define/rules.ts";
import { timeZoneOf } from "../kernel/context/time.ts";
import type { Input } from "../kernel/input.ts";
import { briefFor } from "./brief.ts";
import { causeOfStop } from "./causes.ts";
import { Extensions } from "./extension.ts";
import type { HeldRun } from "./held.ts";
import { noticeSeenBy, storedNotice } from "./hidden-writes.ts";
import { queryPersistently } from "./query.ts";
import { callUser, within } from "./user-code.ts";

export const RECALL_TIMEOUT_MS = 30_000;

/** An agent's context providers in order, each under the name that its references are stored by. */
function providersOf({ agent: { definition } }: HeldRun, extensions: Extensions["Service"]): [string, Recall][] {
  const memory = extensions.get(definition.memory?.extension)?.recall;
  const own = ownProvidersOf(definition);
  return memory ? [["memory", memory], ...own] : own;
}

const joined = (texts: ReadonlyArray<string | undefined>): string | undefined =>
  texts.filter(Boolean).join("\n\n") || undefined;

export const joinRecalled = (texts: ReadonlyArray<Recalled>): Recalled => ({
  stable: joined(texts.map(({ stable }) => stable)),
  memory: joined(texts.map(({ memory }) => memory)),
});

export function recallRequestOf(
  run: RunRow,
  turn: TurnRow,
  path: ReadonlyArray<MessageRow>,
): Omit<RecallRequest, "signal"> {
  const { tenant, userId: user, agent, id: runId, conversationId } = run;
  const input = textOf(path.findLast(({ id }) => id === turn.inputId)?.body.parts ?? []);
  const when = { now: turn.startedAt, timeZone: timeZoneOf(path, turn) ?? null, previous: null };
  const replay = run.spec.replay && { replay: { persona: run.spec.replay.persona } };
  return { tenant, user, agent, runId, conversationId, isChild: playsChild(run), input, ...when, ...replay };
}

/** Version 0.1 had one provider, and stored no name with its references. */
const referencesOf = (turn: TurnRow | undefined, name: string, i: number): ReadonlyArray<string> | undefined =>
  turn?.recalled?.[name] ?? (i === 0 ? turn?.recalled?.[""] : undefined);

/** The Turn that ends the path before the input at this place. */
const turnBefore = Effect.fnUntraced(function* ({ host, state: { path } }: HeldRun, inputAt: number) {
  const lastBy = (role: MessageRow["role"]): MessageRow | undefined =>
    path.findLast((message, at) => at < inputAt && message.role === role);
  const [asked, answered] = [lastBy("user"), lastBy("assistant")];
  const last = asked && asked.position > (answered?.position ?? 0) ? asked : answered;
  if (!last) return undefined;
  const { runId, turnId } = last;
  return {
    input: textOf(asked?.body.parts ?? []),
    answer: last === answered ? textOf(last.body.parts) : "",
    turn: turnId === null ? undefined : yield* queryPersistently(() => findTurn(host.store, runId, turnId)),
  };
});

/**
 * Has the providers select and render what a Turn recalls. If the Turn has stored its references, they only render
 * those.
 */
const askProviders = Effect.fnUntraced(
  function* (held: HeldRun): Effect.fn.Return<Input | undefined, unknown, Extensions> {
    const { run, turn, path } = held.state;
    if (!turn) return undefined;
    const inputAt = path.findLastIndex((message) => message.id === turn.inputId);
    const asked = recallRequestOf(run, turn, path);
    const request = asked.replay
      ? { ...asked, replay: { ...asked.replay, memory: held.agent.definition.memory } }
      : asked;
    const before = turn.recalled ? undefined : yield* turnBefore(held, inputAt);

    const ask = Effect.fnUntraced(function* ([name, provider]: [string, Recall], i: number) {
      const fixed = referencesOf(turn, name, i);
      const previous = before
        ? { input: before.input, answer: before.answer, references: referencesOf(before.turn, name, i) ?? [] }
        : null;
      const references = fixed ?? (yield* callUser((signal) => provider.select({ ...request, previous, signal })));
      return {
        name,
        references,
        text: yield* callUser((signal) => provider.render(references, { ...request, signal })),
      };
    });
    const all = yield* Effect.forEach(providersOf(held, yield* Extensions), ask, { concurrency: "unbounded" });
    return {
      type: "recalled",
      turnId: turn.id,
      brief: yield* briefFor(held, turn),
      references: Object.fromEntries(all.map(({ name, references }) => [name, references])),
      recalled: joinRecalled(all.map(({ text }) => text)),
    };
  },
  within(RECALL_TIMEOUT_MS),
  (recalling, held) =>
    Effect.catch(recalling, (error) =>
      Effect.map(
        causeOfStop("Recall failed", error, held.state.run.id),
        (cause): Input => ({ type: "recall.failed", error: `Recall failed: ${cause}` }),
      ),
    ),
);

/** The Conversation's own writes are read outside the providers' timeout, since a database that is away comes back. */
export const recall = Effect.fnUntraced(function* (
  held: HeldRun,
): Effect.fn.Return<Input | undefined, unknown, Extensions> {
  const input = yield* askProviders(held);
  const { run, turn, recording } = held.state;
  const recorded = recording?.turns.find((each) => each.turn.inputId === turn?.inputId);
  if (input?.type !== "recalled" || !(recorded || run.kind === "root")) return input;
  const writes = yield* recorded ? noticeSeenBy(held.host.store, recorded.step) : storedNotice(held);
  return { ...input, recalled: { ...input.recalled, writes } };
});
