import { type Json, object, objects } from "@zq/core/provider";
import type { Dialect } from "../vendors/dialect.js";

const SCHEMA_MAPS = ["properties", "patternProperties", "$defs", "definitions"];
const SUBSCHEMAS = ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not"];
/** llama.cpp writes a bound out as repetitions in a grammar, and gives the whole grammar up if there are too many. */
const MAX_BOUND = 500;

/** A tool's parameters in a form that the vendor accepts. It may be looser: calls are checked against the original. */
export function wireSchema(schema: Json, { schemaLimits }: Dialect): Json {
  const flat = flattenRoot(schema);
  return schemaLimits ? object(rewrite(flat, schemaLimits)) : flat;
}

/** The root has to be a plain object with `properties`. */
function flattenRoot(schema: Json): Json {
  const { anyOf, oneOf, allOf, enum: _enum, not: _not, $schema: _dialect, ...rest } = schema;
  const always = [rest, ...objects(allOf).map(flattenRoot)];
  const choices = [...objects(anyOf), ...objects(oneOf)].map(flattenRoot);
  const forms = new Map<string, Map<string, unknown>>();
  for (const [name, form] of [...always, ...choices].flatMap(({ properties }) => Object.entries(object(properties)))) {
    forms.set(name, (forms.get(name) ?? new Map()).set(JSON.stringify(form), form));
  }
  const properties = [...forms].map(([name, byText]) => {
    const distinct = [...byText.values()];
    return [name, distinct.length === 1 ? distinct[0] : { anyOf: distinct }];
  });
  const shared = requiredOf(choices[0]).filter((name) => choices.every((choice) => requiredOf(choice).includes(name)));
  const required = [...new Set([...always.flatMap(requiredOf), ...shared])];
  return {
    ...rest,
    type: "object",
    properties: Object.fromEntries(properties),
    required: required.length > 0 ? required : undefined,
  };
}

function requiredOf(schema: Json | undefined): unknown[] {
  return Array.isArray(schema?.required) ? schema.required : [];
}

function rewrite(node: unknown, limits: NonNullable<Dialect["schemaLimits"]>): unknown {
  if (Array.isArray(node)) return node.map((item) => rewrite(item, limits));
  if (typeof node !== "object" || node === null) return node;
  let schema: Json = { ...node };
  if (limits.includes("type-arrays") && Array.isArray(schema.type)) {
    const { type, ...rest } = schema;
    const types = type.filter((name) => name !== "null");
    const { items, ...beside } = rest;
    schema =
      types.length > 1
        ? { ...beside, anyOf: types.map((name) => ({ type: name, ...(name === "array" && { items }) })) }
        : { ...rest, type: types[0] ?? "string" };
  }
  if (limits.includes("bare-arrays") && schema.type === "array") schema.items ??= { type: "string" };
  if (limits.includes("type-beside-any-of") && schema.type && Array.isArray(schema.anyOf)) {
    const { type, ...rest } = schema;
    schema = { ...rest, anyOf: objects(schema.anyOf).map((choice) => ({ type, ...choice })) };
  }
  for (const key of limits.includes("high-bounds") ? ["maxLength", "maxItems"] : []) {
    if (Number(schema[key]) > MAX_BOUND) schema[key] = undefined;
  }
  for (const key of SUBSCHEMAS) if (key in schema) schema[key] = rewrite(schema[key], limits);
  for (const key of SCHEMA_MAPS.filter((name) => name in schema)) {
    const entries = Object.entries(object(schema[key]));
    schema[key] = Object.fromEntries(entries.map(([name, child]) => [name, rewrite(child, limits)]));
  }
  return schema;
}
