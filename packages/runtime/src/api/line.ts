import { Conflict } from "@zhoutian/core";
import {
  type ConversationRow,
  insertRun,
  lockLiveRuns,
  type RunRow,
  type Store,
  saveConversation,
  sendSignal,
} from "@zhoutian/store";

// A Conversation has one active root Run. Others wait in line, unadmitted, and each ending admits the next.

/** The root Runs of a locked Conversation that have not ended, the active one first. */
export async function lineOf(store: Store, { id, activeRunId }: ConversationRow): Promise<RunRow[]> {
  if (activeRunId === null) return [];
  return (await lockLiveRuns(store, id)).filter(({ kind }) => kind === "root" || kind === "compaction");
}

export function requireIdle({ id, activeRunId }: ConversationRow): void {
  if (activeRunId === null) return;
  throw new Conflict({
    code: "conversation_busy",
    message: `Conversation ${id} is busy with Run ${activeRunId}; wait for it or cancel it.`,
  });
}

/** Stores a new root Run: as the active one if the Conversation is idle, and otherwise at the end of its line. */
export async function joinLine(
  store: Store,
  conversation: ConversationRow,
  line: ReadonlyArray<RunRow>,
  run: RunRow,
): Promise<void> {
  const idle = conversation.activeRunId === null;
  // Strictly later than the rest, so that the line keeps the order of the sends.
  const createdAt = Math.max(run.createdAt, ...line.map((ahead) => ahead.createdAt + 1));
  await saveConversation(store, {
    ...conversation,
    activeRunId: conversation.activeRunId ?? run.id,
    updatedAt: run.createdAt,
  });
  await insertRun(store, { ...run, createdAt, admitted: idle, ready: idle, headId: conversation.headId });
  await sendSignal(
    store,
    line.map(({ id }) => id),
    { type: "followed" },
  );
}
