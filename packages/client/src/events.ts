import type { RunEvent } from "@zhoutian/core";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { type Abortable, ApiError, at, backOff, isTransient, type Transport } from "./transport.ts";

export interface EventOptions extends Abortable {
  /** Its descendants' events too. */
  readonly tree?: boolean;
  /** The number of the last event of this Run that has been seen, such as its `lastSeq`. */
  readonly after?: number;
  /** Told when the stream opens, and when it is lost and about to be resumed. */
  readonly onConnection?: (connected: boolean) => void;
}

/** Three of the server's heartbeats. A connection that a network has dropped says nothing at all. */
const SILENCE_MS = 45_000;
const FINAL = ["run.completed", "run.failed", "run.cancelled"];

/** The whole messages of one connection, until it ends, breaks or falls silent. */
async function* messagesOf({ body }: Response): AsyncGenerator<EventSourceMessage> {
  if (!body) return;
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const stop = (): Promise<void> => reader.cancel().catch(() => {});
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  try {
    for (;;) {
      const silence = setTimeout(stop, SILENCE_MS);
      const chunk = await reader.read().catch(() => undefined);
      clearTimeout(silence);
      if (!chunk || chunk.done) return;
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* messages.splice(0);
    }
  } finally {
    await stop();
  }
}

/** Each event and each character once, over as many connections as it takes. */
export async function* events(
  transport: Transport,
  runId: string,
  { tree, after, signal, onConnection }: EventOptions = {},
): AsyncGenerator<RunEvent> {
  let lastId: string | undefined;
  let lostAt = Date.now();
  for (let failures = 0; !signal?.aborted; failures++) {
    const headers = lastId ? { "last-event-id": lastId } : undefined;
    const response = await transport
      .open("GET", at`/runs/${runId}/events`, { query: { tree, after }, headers, signal })
      .catch((error) => {
        const passing = isTransient(error) || (lastId && error instanceof ApiError && error.status === 429);
        if (!signal?.aborted && !(passing && Date.now() - lostAt < transport.retryMs)) throw error;
      });
    if (response?.status === 204) return;
    if (response) {
      onConnection?.(true);
      for await (const { id, data } of messagesOf(response)) {
        if (signal?.aborted) return;
        const event: RunEvent = JSON.parse(data);
        lastId = id;
        failures = 0;
        yield event;
        if (event.runId === runId && FINAL.includes(event.type)) return;
      }
      lostAt = Date.now();
    }
    if (signal?.aborted) return;
    onConnection?.(false);
    await backOff(failures, signal);
  }
}
