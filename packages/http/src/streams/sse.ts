import type { Problem } from "@zhoutian/core";
import { Sse } from "effect/encoding";
import { problemOf } from "../requests/problem.ts";
import type { Slot } from "../requests/quotas.ts";
import type { Caller } from "../routes/route.ts";

export const frame = (data: unknown, id?: string): string =>
  Sse.encoder.write({ _tag: "Event", event: "message", id, data: JSON.stringify(data) });

interface EventStream {
  /** Must end soon after the slot's signal aborts. */
  readonly frames: AsyncIterable<string>;
  /** Gives what the client is sent if the frames fail. */
  lastWords(problem: Problem): string;
  readonly headers?: Record<string, string>;
}

const encoder = new TextEncoder();

/** A frame is made only when the socket has room for it, so nothing piles up behind a slow reader. */
export function sseResponse(
  { settings, report }: Caller,
  slot: Slot,
  { frames, lastWords, headers }: EventStream,
): Response {
  const iterator = frames[Symbol.asyncIterator]();
  let heartbeat: NodeJS.Timeout | undefined;
  let cancelled = false;
  let pulling = false;
  const finish = (): void => {
    clearInterval(heartbeat);
    iterator.return?.().catch(() => {});
  };
  const body = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        // Hosts hold back the headers until the first bytes.
        controller.enqueue(encoder.encode(":\n\n"));
        heartbeat = setInterval(() => {
          if (pulling && controller.desiredSize === 0) controller.enqueue(encoder.encode(":\n\n"));
        }, settings.limits.heartbeatMs);
      },
      async pull(controller) {
        pulling = true;
        const { done, value } = await iterator.next().catch((error) => {
          // A stream that was cut short fails because of that, which is nobody's fault.
          const problem = slot.signal.aborted ? problemOf(error) : report(error);
          return { done: true, value: lastWords(problem) };
        });
        pulling = false;
        if (cancelled) return;
        if (value) controller.enqueue(encoder.encode(value));
        if (!done) return;
        controller.close();
        slot.release();
      },
      cancel() {
        cancelled = true;
        slot.release();
      },
    },
    { highWaterMark: 0 },
  );
  if (slot.signal.aborted) finish();
  else slot.signal.addEventListener("abort", finish);
  return new Response(body, {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
      ...headers,
    },
  });
}

/**
 * Stops `items` when the signal aborts. Passing `signal` to the runtime would do the same, but sends every delta
 * through a second fiber.
 */
export function until<A>(signal: AbortSignal, items: AsyncIterable<A>): AsyncIterable<A> {
  const iterator = items[Symbol.asyncIterator]();
  const stop = (): void => void iterator.return?.();
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  return { [Symbol.asyncIterator]: () => iterator };
}
