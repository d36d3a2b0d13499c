import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import * as Schema from "effect/Schema";
import { InvalidConfig, messageOf } from "../errors.ts";
import type { JsonSchema } from "../records/content.ts";

/** An Effect Schema, a Standard Schema that can describe itself (Zod 4, ArkType), or plain JSON Schema. */
export type InputSchema = Schema.Top | StandardSchemaV1 | JsonSchema;

export type Infer<S> = S extends Schema.Top
  ? S["Type"]
  : S extends StandardSchemaV1
    ? StandardSchemaV1.InferOutput<S>
    : Record<string, unknown>;

export interface DescribedSchema<Value = unknown> {
  readonly jsonSchema: JsonSchema;
  /** Applies what JSON Schema cannot say: refinements, defaults and transforms. */
  readonly parse: (value: unknown) => StandardSchemaV1.Result<Value> | Promise<StandardSchemaV1.Result<Value>>;
}

/** `owner` names the schema in errors, such as `The input of tool "refund"`. */
export function describeSchema<S extends InputSchema>(schema: S, owner: string): DescribedSchema<Infer<S>> {
  try {
    const described = describe(schema);
    if (described.jsonSchema.type !== "object") throw new Error("it must describe an object");
    return described as DescribedSchema<Infer<S>>;
  } catch (error) {
    throw new InvalidConfig({ message: `${owner} is not a usable schema: ${messageOf(error)}.` });
  }
}

function describe(schema: InputSchema): DescribedSchema {
  if (Schema.isSchema(schema)) {
    const document = Schema.toJsonSchemaDocument(schema);
    const $defs = document.definitions;
    // Providers want the object itself at the root, not a reference to it.
    const root = $defs[String(document.schema.$ref).replace("#/$defs/", "")] ?? document.schema;
    const codec = Schema.toCodecJson(schema as Schema.Codec<unknown, unknown>);
    return {
      jsonSchema: Object.keys($defs).length > 0 ? { ...root, $defs } : root,
      parse: Schema.toStandardSchemaV1(codec)["~standard"].validate,
    };
  }
  if (!(schema instanceof Object)) throw new Error("give a Zod, Effect or JSON Schema");
  if (!("~standard" in schema)) return { jsonSchema: schema, parse: (value) => ({ value }) };
  const standard = schema["~standard"] as StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props>;
  if (!standard.jsonSchema) {
    throw new Error(`this version of ${standard.vendor} cannot produce JSON Schema, so upgrade it or pass JSON Schema`);
  }
  return { jsonSchema: standard.jsonSchema.input({ target: "draft-2020-12" }), parse: standard.validate };
}
