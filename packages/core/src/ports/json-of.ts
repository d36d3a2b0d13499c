import { assignProperty } from "effect/Record";
import { messageOf } from "../errors.ts";
import type { Json } from "../records/content.ts";

const MAX_DEPTH = 200;
/** Objects that share their parts can unfold to far more than they hold. */
const MAX_OBJECTS = 5_000_000;

/** Starts the note that stands where a value was left out. */
export const NOT_SHOWN = "[NOT SHOWN: ";

export const notShown = (what: string): string => `${NOT_SHOWN}${what}]`;

/** Gives the JSON for an object that it knows better, or nothing. `inner` converts the object's parts. */
export type JsonOverride = (value: object, inner: (part: unknown) => Json) => Json | undefined;

const kindOf = (value: object): string => Object.prototype.toString.call(value).slice(8, -1);
const has = (value: object, method: PropertyKey): boolean => typeof Reflect.get(value, method) === "function";

/** A plain object that has no `toJSON`, and is no promise, stream or iterable. Most are. */
function isPlainData(value: object): boolean {
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  const its = value as Record<PropertyKey, unknown>;
  return !(
    its.toJSON ||
    its.then ||
    its.pipe ||
    its[Symbol.iterator] ||
    its[Symbol.asyncIterator] ||
    its[Symbol.toStringTag]
  );
}

/** What `JSON.stringify` would turn into `{}` or into digits, as something that it keeps. Else the value itself. */
function standIn(value: object): unknown {
  if (isPlainData(value)) return value;
  const kind = kindOf(value);
  if (value instanceof Error || kind === "Error") {
    const { name, message, cause, errors } = value as AggregateError;
    const fields = has(value, "toJSON") ? (value as { toJSON(): object }).toJSON() : value;
    return { name, message, ...fields, cause, errors, stack: undefined };
  }
  if (kind === "Date") return (value as Date).toJSON() ?? "Invalid Date";
  if (/^(Number|String|Boolean|BigInt)$/.test(kind)) return value.valueOf();
  if (value instanceof Uint8Array) return btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join(""));
  if (ArrayBuffer.isView(value) && Symbol.iterator in value) return [...(value as Uint8Array)];
  if (has(value, "toJSON")) return (value as { toJSON(): unknown }).toJSON();
  if (kind === "Map") {
    const entries = [...(value as Map<unknown, unknown>)];
    return entries.every(([key]) => typeof key === "string") ? Object.fromEntries(entries) : entries;
  }
  // Awaiting or reading one of these could start work, or never end.
  if (has(value, "then")) return notShown("a promise that was not awaited");
  if (has(value, Symbol.asyncIterator) || has(value, "pipe")) return notShown("a stream that was not read");
  if (has(value, Symbol.iterator) && has(value, "next")) return notShown("an iterator that was not read");
  if (Array.isArray(value) || Object.keys(value).length > 0) return value;
  if (has(value, Symbol.iterator)) return [...(value as Iterable<unknown>)];
  const name = value.constructor?.name ?? "Object";
  if (name === "Object" && kind === "Object") return value;
  const text = String(value);
  return text.startsWith("[object ") ? notShown(`an instance of ${name}, which has no public fields`) : text;
}

/** One walk through a value. */
interface Walk {
  readonly override: JsonOverride | undefined;
  readonly within: Set<object>;
  objects: number;
}

const threw = (error: unknown): string =>
  notShown(`reading it threw ${JSON.stringify(messageOf(error).slice(0, 200))}`);

function ofField(owner: object, key: string, walk: Walk): Json | undefined {
  try {
    return convert(Reflect.get(owner, key), walk);
  } catch (error) {
    return threw(error);
  }
}

function ofObject(value: object, walk: Walk): Json | undefined {
  const known = walk.override?.(value, (part) => convert(part, walk) ?? null);
  if (known !== undefined) return known;
  const shown = standIn(value);
  if (shown !== value) return convert(shown, walk);
  if (Array.isArray(value)) return Array.from(value, (item) => convert(item, walk) ?? null);
  const json: Record<string, Json> = {};
  for (const key of Object.keys(value)) {
    const inner = ofField(value, key, walk);
    if (inner !== undefined) assignProperty(json, key, inner);
  }
  return json;
}

function convert(value: unknown, walk: Walk): Json | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value || 0 : String(value);
  if (typeof value === "bigint" || typeof value === "symbol") return value.toString();
  if (typeof value === "function") return notShown("a function");
  if (typeof value !== "object" || value === null) return value as Json | undefined;
  const { within } = walk;
  if (within.has(value)) return notShown("a reference to an object that contains it");
  if (within.size >= MAX_DEPTH || ++walk.objects > MAX_OBJECTS) return notShown("too deep or too large");
  within.add(value);
  try {
    return ofObject(value, walk);
  } catch (error) {
    return threw(error);
  } finally {
    within.delete(value);
  }
}

/** Any value as JSON that is true to it: what JSON cannot hold becomes text, or a note that says what is missing. */
export const jsonOf = (root: unknown, override?: JsonOverride): Json =>
  typeof root === "string" ? root : (convert(root, { override, within: new Set(), objects: 0 }) ?? null);
