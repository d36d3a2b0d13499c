// Schemas as providers take them. The runtime validates against the original, so a looser form loses no check.
import type { JsonSchema } from "../../records/content.ts";
import { isRecord, listOf, mapSchema, referredTo } from "../schema/json-schema.ts";

const COMBINERS = ["anyOf", "oneOf", "allOf"];

/** Moves keywords into the description, where the model reads them and the provider does not. */
function described(schema: JsonSchema, isMoved: (keyword: string, value: unknown) => boolean): JsonSchema {
  const entries = Object.entries(schema);
  const moved = entries.filter((entry) => isMoved(...entry));
  if (moved.length === 0) return schema;
  const description = `${schema.description ?? ""}\nMust also fit: ${JSON.stringify(Object.fromEntries(moved))}`.trim();
  return { ...Object.fromEntries(entries.filter((entry) => !moved.includes(entry))), description };
}

/** llama.cpp refuses a grammar of 2,000 repetitions, and counts some of them more than once. */
const MAX_GRAMMAR_BOUND = 500;

/** For a server that compiles schemas to a grammar, which takes neither large bounds nor most regular expressions. */
export const grammarSchema = (schema: JsonSchema): JsonSchema =>
  mapSchema(schema, (node) =>
    described(
      node,
      (keyword, value) =>
        keyword === "pattern" || (/^(min|max)(Length|Items)$/.test(keyword) && Number(value) > MAX_GRAMMAR_BOUND),
    ),
  );

interface Fields {
  readonly properties: Array<[name: string, schema: unknown]>;
  readonly required: unknown[];
}

/** The properties that any variant has, and the names that every variant requires. */
function fieldsOf(schema: unknown, root: JsonSchema, followed: ReadonlyArray<unknown>): Fields {
  if (!isRecord(schema) || followed.includes(schema)) return { properties: [], required: [] };
  const referred = referredTo(schema.$ref, root);
  const inner = (variants: unknown) => listOf(variants).map((item) => fieldsOf(item, root, [...followed, schema]));
  const choices = [schema.anyOf, schema.oneOf].map(inner).map((variants) => ({
    properties: variants.flatMap(({ properties }) => properties),
    required: variants[0]?.required.filter((name) => variants.every(({ required }) => required.includes(name))) ?? [],
  }));
  const all = [...inner([referred]), ...inner(schema.allOf), ...choices];
  return {
    properties: [...Object.entries(schema.properties ?? {}), ...all.flatMap(({ properties }) => properties)],
    required: [...listOf(schema.required), ...all.flatMap(({ required }) => required)],
  };
}

/** A tool's schema with a plain object at its root. Anthropic and OpenAI refuse a whole request for one union there. */
export function objectSchema(schema: JsonSchema): JsonSchema {
  if (!COMBINERS.some((keyword) => keyword in schema)) return { ...schema, type: "object" };
  const fields = fieldsOf(schema, schema, []);
  const forms = new Map<string, Map<string, unknown>>();
  for (const [name, form] of fields.properties) {
    forms.set(name, (forms.get(name) ?? new Map()).set(JSON.stringify(form), form));
  }
  const properties = [...forms].map(([name, known]) => {
    const anyOf = [...known.values()];
    return [name, anyOf.length > 1 ? { anyOf } : anyOf[0]];
  });
  const flat = {
    ...described(schema, (keyword) => COMBINERS.includes(keyword)),
    type: "object",
    properties: Object.fromEntries(properties),
    required: [...new Set(fields.required)],
  };
  // A reference into a variant would now lead nowhere.
  return mapSchema(flat, (node) =>
    described(node, (keyword, value) => keyword === "$ref" && /^#\/(any|one|all)Of\//.test(String(value))),
  );
}

/** For a schema that the provider cannot enforce, or does not show to the model. */
export const systemWithSchema = (system: string, schema: JsonSchema): string =>
  `${system}\n\nGive your final answer as JSON alone, fitting this JSON Schema: ${JSON.stringify(schema)}`.trimStart();
