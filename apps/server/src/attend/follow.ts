import type { RunEvent } from "@zhoutian/core";
import type { Runtime } from "@zhoutian/runtime";

/** The number of the last event seen, for each Run of a tree. */
export type Places = Record<string, number>;

export const placesOf = async (runtime: Runtime, runId: string): Promise<Places> =>
  Object.fromEntries((await runtime.runs.tree(runId)).map(({ id, lastSeq }) => [id, lastSeq]));

/** Hands over a tree's events, moving `seen` along, until it ends or needs a person, or the signal is aborted. */
export async function follow(
  runtime: Runtime,
  runId: string,
  { seen, signal, onEvent }: { seen: Places; signal?: AbortSignal; onEvent(event: RunEvent): Promise<void> },
): Promise<void> {
  const done = new AbortController();
  const stop = AbortSignal.any(signal ? [signal, done.signal] : [done.signal]);
  // `wait` may return before the events that led up to it have been read.
  let goal: Places | undefined;
  const stopAtGoal = (): void => {
    if (goal && Object.entries(goal).every(([id, seq]) => (seen[id] ?? 0) >= seq)) done.abort();
  };
  async function rest(): Promise<void> {
    await runtime.wait(runId, { signal: stop });
    goal = await placesOf(runtime, runId);
    stopAtGoal();
  }
  async function read(): Promise<void> {
    for await (const event of runtime.events(runId, { tree: true, after: { ...seen }, signal: stop })) {
      await onEvent(event);
      if ("seq" in event) seen[event.runId] = event.seq;
      stopAtGoal();
    }
  }
  const resting = rest().catch((error) => stop.aborted || Promise.reject(error));
  await Promise.all([resting, read()]).finally(() => done.abort());
}
