// Helpers that walk a JSON Schema document.
import type { JsonSchema } from "../../records/content.ts";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const propertiesOf = ({ properties }: JsonSchema): Record<string, unknown> =>
  isRecord(properties) ? properties : {};

const NAMES_SCHEMAS = /^(properties|patternProperties|\$defs|definitions|dependentSchemas|dependencies)$/;
const HOLDS_SCHEMAS =
  /^((all|any|one)Of|not|if|then|else|contains|propertyNames|items|prefixItems|(additional|unevaluated)(Items|Properties))$/;

/** A copy with `change` applied to every subschema, outermost first. Data, such as an `enum`, is left as it is. */
export function mapSchema(schema: JsonSchema, change: (schema: JsonSchema) => JsonSchema): JsonSchema {
  const map = (inner: unknown): unknown =>
    Array.isArray(inner) ? inner.map(map) : isRecord(inner) ? mapSchema(inner, change) : inner;
  const entries = Object.entries(change(schema)).map(([keyword, value]) => {
    if (!NAMES_SCHEMAS.test(keyword) || !isRecord(value))
      return [keyword, HOLDS_SCHEMAS.test(keyword) ? map(value) : value];
    return [keyword, Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, map(inner)]))];
  });
  return Object.fromEntries(entries);
}

export const withoutKeyword = (schema: JsonSchema, keyword: string): JsonSchema =>
  mapSchema(schema, ({ [keyword]: _, ...rest }) => rest);

/** What a `$ref` points at in the same document. */
export function referredTo(ref: unknown, root: JsonSchema): unknown {
  if (typeof ref !== "string" || !/^#(\/|$)/.test(ref)) return undefined;
  const steps = decodeURIComponent(ref).split("/").slice(1);
  return steps
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce<unknown>((at, step) => (at as JsonSchema | undefined)?.[step], root);
}

/** The schemas that may say something of one value: these, what they refer to, and their branches that `fit`. */
export function branchesOf(
  schemas: ReadonlyArray<unknown>,
  root: JsonSchema,
  fit: (schema: JsonSchema) => boolean = () => true,
): JsonSchema[] {
  const found = new Set(schemas.filter(isRecord).filter(fit));
  for (const { $ref, allOf, anyOf, oneOf } of found) {
    for (const inner of [referredTo($ref, root), ...listOf(allOf), ...listOf(anyOf), ...listOf(oneOf)]) {
      if (isRecord(inner) && fit(inner)) found.add(inner);
    }
  }
  return [...found];
}
