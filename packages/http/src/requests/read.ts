import { InvalidInput, LimitExceeded } from "@zhoutian/core";
import { faultOf } from "@zhoutian/runtime/extension";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import type { Limits } from "../options.ts";

export const invalid = (field: string, problem: string): InvalidInput =>
  new InvalidInput({ field, message: `Invalid ${field}: ${problem}.` });

/** Unknown keys are errors, except in the protocols of others. `name` stands for the value as a whole. */
export function decoder<A>(schema: Schema.Codec<A, unknown>, name: string, loose = false): (value: unknown) => A {
  const decode = Schema.decodeUnknownResult(schema, { onExcessProperty: loose ? "ignore" : "error" });
  return (value) =>
    Result.getOrThrowWith(decode(value), (error) => {
      const { path, problem } = faultOf(error, "field");
      return invalid(path || name, problem);
    });
}

const isDeeper = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1)));

async function readBytes({ headers, body }: Request, maxBytes: number): Promise<Uint8Array> {
  const tooLarge = (): LimitExceeded =>
    new LimitExceeded({ limit: "bodyBytes", message: `The body passes ${maxBytes} bytes; send less.` });
  if (Number(headers.get("content-length")) > maxBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    // Cancelling would close the socket before the 413 is sent.
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw invalid("body", "it could not be read to its end");
  }
  if (size > maxBytes) throw tooLarge();
  return Buffer.concat(chunks);
}

/** No body is an empty object. */
export async function readJson(request: Request, { bodyBytes, bodyDepth }: Limits): Promise<unknown> {
  const bytes = await readBytes(request, bodyBytes);
  if (bytes.length === 0) return {};
  const value: unknown = Result.getOrThrowWith(
    Result.try(() => JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes))),
    () => invalid("body", "expected JSON in UTF-8"),
  );
  if (isDeeper(value, bodyDepth)) throw invalid("body", `it is nested more than ${bodyDepth} deep`);
  return value;
}
