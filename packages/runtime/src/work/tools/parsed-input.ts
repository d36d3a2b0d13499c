// A call's input is parsed when it is judged, and again when it runs, perhaps days later on another worker. What the
// first parse gave is stored, so that Policy, the approver and every attempt get the same (P3).

import { isDeepStrictEqual } from "node:util";
import { type Json, type JsonObject, jsonOf, NOT_SHOWN } from "@zhoutian/core";
import type { ApprovalRow, StoredCall } from "@zhoutian/core/stored";
import * as Records from "effect/Record";
import type { CompiledTool } from "../../define/tools.ts";
import { parsedInput } from "../../kernel/calls/judgement.ts";

/** `value` is for the tool, and `shown` is the same as JSON, for Policy and people. */
export type ParsedInput =
  { readonly value: unknown; readonly shown: Json; readonly problem?: undefined } | { readonly problem: string };

/** The call as it is stored once it has been judged. */
export function withParsed({ parsed: _, ...call }: StoredCall, { digest }: CompiledTool, shown: Json): StoredCall {
  const parsed = { toolDigest: digest, ...(!isDeepStrictEqual(shown, call.input) && { input: shown }) };
  // With the spread first, Node 20 gives every call a shape of its own, and each walk over a history is ten times slower.
  return { parsed, ...call };
}

/** What an earlier parse gave. It is void once the tool has changed, and release 0.1 stored none. */
function settledInput(call: StoredCall, digest: string, approval?: ApprovalRow): Json | undefined {
  const ofRelease01 = !call.parsed && isDeepStrictEqual(approval?.input, call.input);
  if (approval?.toolDigest === digest && !ofRelease01) return approval.input;
  return call.parsed?.toolDigest === digest ? parsedInput(call) : undefined;
}

/** `fresh`, with the settled value wherever the two differ, as they do for a default such as `() => Date.now()`. */
function restored(fresh: unknown, settled: unknown): unknown {
  if (isDeepStrictEqual(jsonOf(fresh), settled)) return fresh;
  if (typeof settled === "string") {
    if (fresh instanceof Date) return new Date(settled);
    if (fresh instanceof URL) return new URL(settled);
    if (typeof fresh === "bigint") return BigInt(settled);
  }
  if (!(fresh instanceof Object && settled instanceof Object)) return typeof fresh === typeof settled ? settled : fresh;
  if (Array.isArray(fresh) && Array.isArray(settled)) return settled.map((item, i) => restored(fresh[i] ?? item, item));
  if (Symbol.iterator in fresh) return fresh;
  const fields = Object.entries(fresh).map(([key, inner]) => [key, restored(inner, Reflect.get(settled, key))]);
  // A copy of a class's instance would lack its private fields.
  return Object.assign(fresh.constructor === Object ? {} : fresh, Object.fromEntries(fields));
}

/** Where a schema made something that has no JSON, Policy and people are shown what it was made from. */
function legible(json: Json, given: unknown): Json {
  if (typeof json === "string") return given !== undefined && json.startsWith(NOT_SHOWN) ? (given as Json) : json;
  if (!(json instanceof Object && given instanceof Object)) return json;
  if (Array.isArray(json)) return json.map((item, i) => legible(item, Reflect.get(given, i)));
  return Records.map(json as JsonObject, (item, key) => legible(item, Reflect.get(given, key)));
}

const CHANGED = "The tool's schema now makes something else of this input than when it was judged; ask for it again.";

/** It runs users' code, and throws what that throws. Most of that answers at once, and then so does this. */
export function inputOf(
  tool: CompiledTool,
  call: StoredCall,
  approval?: ApprovalRow,
): ParsedInput | Promise<ParsedInput> {
  const settled = settledInput(call, tool.digest, approval);
  const given = approval?.edit ? { ...(call.input as object), ...approval.edit } : call.input;
  const conclude = (parsed: Awaited<ReturnType<CompiledTool["parse"]>>): ParsedInput => {
    if (parsed.problem !== undefined) return parsed;
    const fresh = jsonOf(parsed.value);
    if (settled === undefined) return { value: parsed.value, shown: legible(fresh, given) };
    if (isDeepStrictEqual(fresh, settled)) return { value: parsed.value, shown: fresh };
    const value = restored(parsed.value, settled);
    const shown = legible(jsonOf(value), given);
    return isDeepStrictEqual(shown, settled) ? { value, shown } : { problem: CHANGED };
  };
  const parsed = tool.parse(given);
  return parsed instanceof Promise ? parsed.then(conclude) : conclude(parsed);
}
