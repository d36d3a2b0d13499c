import { type Awaitable, messageOf, textOf } from "@zhoutian/core";
import type { MessageRow, RunRow, TurnRow } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { callUser, within } from "../host/user-code.ts";
import type { Outcome } from "../run/outcome.ts";

export interface RecallRequest {
  readonly tenant: string;
  readonly user: string | null;
  readonly agent: string;
  readonly runId: string;
  readonly conversationId: string;
  readonly isChild: boolean;
  /** The text that the Turn answers. */
  readonly input: string;
  readonly signal: AbortSignal;
}

export interface Recalled {
  /** Joins the instructions in layer 2, so it should change rarely. */
  readonly stable?: string;
  /** Layer 4. */
  readonly memory?: string;
}

/**
 * The seam for persona, memory and knowledge. Only the references that `select` gives are stored, and `render` is
 * asked again whenever the Turn moves to a worker. So the text stays where it can be corrected and forgotten.
 */
export interface Recall {
  select(request: RecallRequest): Awaitable<ReadonlyArray<string>>;
  render(references: ReadonlyArray<string>, request: RecallRequest): Awaitable<Recalled>;
}

/** For a Turn that was recalling when a deploy took its agent's memory away. */
export const NO_RECALL: Recall = { select: () => [], render: () => ({}) };

const RECALL_TIMEOUT_MS = 30_000;

/** Fixes layers 2 and 4 for a Turn, or renders again those that it has fixed. */
export function recallFor(
  recall: Recall,
  run: RunRow,
  turn: TurnRow,
  path: ReadonlyArray<MessageRow>,
): Effect.Effect<Outcome> {
  const { tenant, userId: user, agent, id: runId, conversationId } = run;
  const input = textOf(path.findLast((message) => message.id === turn.inputId)?.body.parts ?? []);
  const request = { tenant, user, agent, runId, conversationId, isChild: run.kind === "child", input };
  return Effect.gen(function* () {
    const references = turn.recalled ?? (yield* callUser((signal) => recall.select({ ...request, signal })));
    const recalled = yield* callUser((signal) => recall.render(references, { ...request, signal }));
    return { type: "recalled", turnId: turn.id, references, recalled } satisfies Outcome;
  }).pipe(
    within(RECALL_TIMEOUT_MS),
    Effect.catch((error) =>
      Effect.succeed<Outcome>({
        type: "stop",
        reason: "context_unavailable",
        error: `Recall failed: ${messageOf(error)}`,
      }),
    ),
  );
}
