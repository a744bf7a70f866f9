import { flattenRoot, type Json, object, objects } from "@zq/core/provider";
import type { Dialect } from "../vendors/dialect.js";

const SCHEMA_MAPS = ["properties", "patternProperties", "$defs", "definitions"];
const SUBSCHEMAS = ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not"];
const EXCLUSIVE_BOUNDS = Object.entries({ exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" });
/** llama.cpp writes a bound out as repetitions in a grammar, and gives the whole grammar up if there are too many. */
const MAX_BOUND = 500;

/** A tool's parameters in a form that the vendor accepts. It may be looser: calls are checked against the original. */
export function wireSchema(schema: Json, { schemaLimits }: Dialect): Json {
  const flat = flattenRoot(schema);
  return schemaLimits ? object(rewrite(flat, schemaLimits)) : flat;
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
  for (const [exclusive, plain] of limits.includes("exclusive-bounds") ? EXCLUSIVE_BOUNDS : []) {
    if (typeof schema[exclusive] === "number") schema[plain] ??= schema[exclusive];
    schema[exclusive] = undefined;
  }
  for (const key of SUBSCHEMAS) if (key in schema) schema[key] = rewrite(schema[key], limits);
  for (const key of SCHEMA_MAPS.filter((name) => name in schema)) {
    const entries = Object.entries(object(schema[key]));
    schema[key] = Object.fromEntries(entries.map(([name, child]) => [name, rewrite(child, limits)]));
  }
  return schema;
}
