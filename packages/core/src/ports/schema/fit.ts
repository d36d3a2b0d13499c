// What a model means by a value that JSON, or its server, made it spell another way.
import * as Records from "effect/Record";
import type { JsonSchema } from "../../records/content.ts";
import { branchesOf, isRecord, listOf, propertiesOf, referredTo } from "./json-schema.ts";
import { STANDS_FOR } from "./libraries.ts";

interface Fitting {
  readonly root: JsonSchema;
  /** Whether a field that names no type takes null. Only its parser can tell. */
  readonly untypedTakesNull: boolean;
}

/** A time without a zone would mean something else on each worker. */
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/;

function dateOf(value: unknown): unknown {
  const day = typeof value === "string" && ISO_TIME.exec(value)?.[1];
  // `Date` would take 30 February for a day in March.
  return day && new Date(day).toJSON()?.startsWith(day) ? new Date(value) : value;
}

const bigintOf = (value: unknown): unknown => (/^-?\d+$/.test(String(value)) ? BigInt(String(value)) : value);

function takesNull(schema: unknown, fitting: Fitting, within: ReadonlyArray<unknown> = []): boolean {
  if (!isRecord(schema) || within.includes(schema)) return schema === true;
  const takes = (inner: unknown): boolean => takesNull(inner, fitting, [...within, schema]);
  const { type, $ref, allOf, anyOf, oneOf } = schema;
  const verdicts = [
    type && [type].flat().includes("null"),
    schema.enum && listOf(schema.enum).includes(null),
    "const" in schema ? schema.const === null : undefined,
    $ref && takes(referredTo($ref, fitting.root) ?? true),
    allOf && listOf(allOf).every(takes),
    anyOf && listOf(anyOf).some(takes),
    oneOf && listOf(oneOf).some(takes),
  ].filter((verdict) => verdict !== undefined);
  return verdicts.length === 0 ? fitting.untypedTakesNull : verdicts.every(Boolean);
}

/** A branch of a union whose tag names another branch says nothing of this value. */
function hasTagOf(value: Record<string, unknown>, schema: JsonSchema): boolean {
  return Object.entries(propertiesOf(schema)).every(([name, field]) => {
    const tags = isRecord(field) ? listOf("const" in field ? [field.const] : field.enum) : [];
    return tags.length !== 1 || typeof value[name] !== "string" || tags[0] === value[name];
  });
}

function fitObject(value: Record<string, unknown>, schemas: ReadonlyArray<unknown>, fitting: Fitting): unknown {
  const branches = branchesOf(schemas, fitting.root, (schema) => schemas.includes(schema) || hasTagOf(value, schema));
  const entries = Object.entries(value).flatMap(([name, inner]) => {
    const owners = branches.filter((branch) => Object.hasOwn(propertiesOf(branch), name));
    const fields = owners.map((owner) => propertiesOf(owner)[name]);
    if (inner !== null) {
      const others = branches.map(({ additionalProperties }) => additionalProperties);
      return [[name, fit(inner, owners.length > 0 ? fields : others, fitting)]];
    }
    // A union at the root is offered as all its fields, so the other forms' fields come as null too.
    const ofOtherForm =
      owners.length === 0 && branchesOf(schemas, fitting.root).some((any) => name in propertiesOf(any));
    const isOptional = branches.some((branch) => branch.properties && !listOf(branch.required).includes(name));
    const isAbsent = owners.length > 0 && isOptional && !fields.some((field) => takesNull(field, fitting));
    return isAbsent || ofOtherForm ? [] : [[name, null]];
  });
  return Object.fromEntries(entries);
}

function fit(value: unknown, schemas: ReadonlyArray<unknown>, fitting: Fitting): unknown {
  if (isRecord(value)) return fitObject(value, schemas, fitting);
  const branches = branchesOf(schemas, fitting.root);
  if (Array.isArray(value)) {
    const schemasAt = (i: number): unknown[] =>
      branches.map(({ prefixItems, items }) => listOf(prefixItems)[i] ?? items);
    return value.map((item, i) => fit(item, schemasAt(i), fitting));
  }
  const ownType = typeof value === "number" ? /number|integer/ : /string/;
  if (branches.some((branch) => !branch[STANDS_FOR] && ownType.test(String(branch.type)))) return value;
  const kinds = branches.map((branch) => branch[STANDS_FOR]);
  const dated = kinds.includes("date") ? dateOf(value) : value;
  return kinds.includes("bigint") ? bigintOf(dated) : dated;
}

const hasNull = (value: unknown): boolean =>
  typeof value === "object" && (value === null || Object.values(value).some(hasNull));

const standIns = new WeakMap<JsonSchema, boolean>();

function hasStandIns(root: JsonSchema): boolean {
  if (!standIns.has(root)) standIns.set(root, JSON.stringify(root).includes(STANDS_FOR));
  return standIns.get(root) === true;
}

/** For a value with nothing to fit, as most are. It spares the walk through the schema. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  return isRecord(value) ? Records.map(value, copyOf) : value;
}

/**
 * A copy of the value without the nulls of optional fields that refuse null, and with a Date or a bigint wherever text
 * stands for one.
 */
export const fitted = (value: unknown, root: JsonSchema, untypedTakesNull = true): unknown =>
  hasNull(value) || hasStandIns(root) ? fit(value, [root], { root, untypedTakesNull }) : copyOf(value);
