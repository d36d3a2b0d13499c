// Turns whatever a tool returns into the text and the images that a model can be shown.
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { type FilePart, type Json, type JsonOverride, jsonOf, messageOf, notShown, runToEnd } from "@zhoutian/core";
import type * as Context from "effect/Context";
import * as Predicate from "effect/Predicate";
import * as Stream from "effect/Stream";
import { bytesOf, bytesText } from "./bytes.ts";

export interface Result {
  readonly text: string;
  readonly files: ReadonlyArray<FilePart>;
  /** The value that the result was made from, which a workflow's code receives. */
  readonly value: unknown;
}

const MAX_STREAM_BYTES = 64_000_000;
const MAX_STREAM_ITEMS = 1_000_000;

type Source = AsyncIterable<unknown> | Iterable<unknown>;

/** All that a stream gives: its bytes or text joined, or else its items. One that passes a limit throws. */
async function drained(source: Source, joinsText: boolean, signal: AbortSignal): Promise<unknown> {
  const items: unknown[] = [];
  let size = 0;
  for await (const item of source instanceof ReadableStream
    ? Readable.fromWeb(source, { objectMode: true, signal })
    : source) {
    signal.throwIfAborted();
    size += typeof item === "string" ? item.length : (bytesOf(item)?.length ?? 0);
    if (items.push(item) > MAX_STREAM_ITEMS || size > MAX_STREAM_BYTES) {
      throw new Error(`Its stream passed ${MAX_STREAM_BYTES} bytes or ${MAX_STREAM_ITEMS} items`);
    }
    // One that never waits would keep its own timeout from firing.
    if (items.length % 1000 === 0) await setImmediate();
  }
  if (joinsText && items.every(Predicate.isString)) return items.join("");
  return items.length > 0 && items.every((item) => item instanceof Uint8Array) ? Buffer.concat(items) : items;
}

/** A stream that is the whole result is read, since its work may happen only then. */
function whole(value: unknown, signal: AbortSignal, services: Context.Context<never>): unknown {
  if (!Predicate.isObjectKeyword(value)) return value;
  if (Stream.isStream(value))
    return drained(Stream.toAsyncIterableWith(value as Stream.Stream<unknown>, services), false, signal);
  const flows = Symbol.asyncIterator in value || (Symbol.iterator in value && "next" in value);
  return flows ? drained(value as Source, value instanceof ReadableStream || value instanceof Readable, signal) : value;
}

/** The bytes of `{ type: "image", mediaType, data }`, or of a document in that form. */
function fileIn({ type, mediaType, mimeType, data, name, ...rest }: Record<string, unknown>) {
  const label = mediaType ?? mimeType;
  if (typeof label !== "string") return undefined;
  const base64 = typeof data === "string" && data.replace(/^data:[^,]{0,100};base64,/, "");
  const bytes = base64 && !/[^\w\s+/=-]/.test(base64) ? Buffer.from(base64, "base64") : bytesOf(data);
  return bytes && { bytes, rest, label: { mediaType: label, name: typeof name === "string" ? name : undefined } };
}

/** `bodies` holds what has been read of each Blob and Response. Any other is added to it, unread. */
function render(value: unknown, bodies: Map<Blob | Response, unknown>): Result {
  const files: FilePart[] = [];
  const bodyOf = (owner: Blob | Response, mediaType: string | undefined, name?: string): string => {
    const body = bodies.get(owner) ?? notShown("a body that was not read");
    bodies.set(owner, body);
    const bytes = bytesOf(body);
    return bytes ? bytesText(bytes, files, { mediaType, name }) : String(body);
  };
  const override: JsonOverride = (object, inner): Json | undefined => {
    const bytes = bytesOf(object);
    if (bytes) return bytesText(bytes, files);
    if (object instanceof Blob) return bodyOf(object, object.type, object instanceof File ? object.name : undefined);
    if (object instanceof Response) {
      const contentType = object.headers.get("content-type") ?? undefined;
      return inner({ status: object.status, ok: object.ok, contentType, body: bodyOf(object, contentType) });
    }
    // Nobody else will hear of its failure, which would end the process.
    if (object instanceof Promise) object.catch(() => {});
    const file = "type" in object && (object.type === "image" || object.type === "document") && fileIn({ ...object });
    if (!file) return undefined;
    const data = bytesText(file.bytes, files, file.label);
    return Object.keys(file.rest).length > 0 ? inner({ ...file.rest, data }) : data;
  };
  try {
    const json = jsonOf(value, override);
    return {
      text: typeof json === "string" ? json : JSON.stringify(json),
      files,
      value: bodies.size > 0 ? json : value,
    };
  } catch (error) {
    return {
      text: notShown(`the call succeeded, but its result is too large (${messageOf(error)})`),
      files: [],
      value,
    };
  }
}

/** Renders a value as text at once. The value must hold nothing that has to be awaited. */
export const resultText = (value: unknown): string => render(value, new Map()).text;

/** Runs what a tool returned to its end, and reads it. It throws only when the tool's own code or stream does. */
export async function resultOf(
  returned: unknown,
  signal: AbortSignal,
  services: Context.Context<never>,
  onYield?: (value: unknown) => void,
): Promise<Result> {
  const given = await returned;
  if (typeof given === "string") return { text: given, files: [], value: given };
  const value = await whole(await runToEnd(given, signal, services, onYield), signal, services);
  const bodies = new Map<Blob | Response, unknown>();
  const first = render(value, bodies);
  if (bodies.size === 0) return first;
  for (const owner of bodies.keys()) {
    const read = async (): Promise<unknown> =>
      drained((owner instanceof Blob ? owner.stream() : owner.body) ?? [], true, signal);
    bodies.set(owner, await read().catch(() => notShown("a body that could not be read")));
  }
  return render(value, bodies);
}
