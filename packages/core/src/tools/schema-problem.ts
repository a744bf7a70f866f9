const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];
const MAX_DEPTH = 64;

import { isRecord } from "../is-record.js";

/** Why a tool's parameters are no usable JSON Schema, or undefined if they are one. */
export function schemaProblem(schema: unknown): string | undefined {
  if (!isRecord(schema)) return "they must be a JSON Schema object";
  return problemAt(schema, "#", 0, schema);
}

function problemAt(schema: unknown, path: string, depth: number, root: object): string | undefined {
  if (typeof schema === "boolean") return undefined;
  if (!isRecord(schema)) return `${path} must be a schema object`;
  if (depth > MAX_DEPTH) return `they nest deeper than ${MAX_DEPTH} levels`;

  const { type, required, pattern, $ref } = schema;
  const unknownType = [type ?? []].flat().find((name) => !TYPES.includes(name as string));
  if (unknownType !== undefined) return `${path}/type is "${unknownType}", but must be one of ${TYPES.join(", ")}`;
  if (required !== undefined && !(Array.isArray(required) && required.every((name) => typeof name === "string"))) {
    return `${path}/required must be a list of names`;
  }
  if (pattern !== undefined && !isPattern(pattern) && !isPattern(pattern, "u"))
    return `${path}/pattern is not a regular expression`;
  if (typeof $ref === "string" && $ref.startsWith("#/") && !resolves($ref, root)) {
    return `${path}/$ref points at ${$ref}, which does not exist`;
  }

  const children: [string, unknown][] = [];
  for (const [keyword, value] of Object.entries(schema)) {
    if (value === undefined) continue;
    if (["enum", "anyOf", "oneOf", "allOf", "prefixItems"].includes(keyword) && !Array.isArray(value)) {
      return `${path}/${keyword} must be a list`;
    }
    if (/^(min|max)(imum|Length|Items|Properties)$/.test(keyword) && typeof value !== "number") {
      return `${path}/${keyword} must be a number`;
    }
    if (["properties", "$defs", "definitions", "patternProperties"].includes(keyword)) {
      if (!isRecord(value)) return `${path}/${keyword} must be an object`;
      for (const [name, child] of Object.entries(value)) children.push([`${keyword}/${name}`, child]);
    } else if (["anyOf", "oneOf", "allOf", "prefixItems", "items", "not", "additionalProperties"].includes(keyword)) {
      for (const child of [value].flat()) children.push([keyword, child]);
    }
  }
  for (const [name, child] of children) {
    const problem = problemAt(child, `${path}/${name}`, depth + 1, root);
    if (problem) return problem;
  }
  return undefined;
}

export function isPattern(pattern: unknown, flags?: string): boolean {
  try {
    return typeof pattern === "string" && Boolean(new RegExp(pattern, flags));
  } catch {
    return false;
  }
}

function resolves(reference: string, root: object): boolean {
  let node: unknown = root;
  for (const step of reference.slice(2).split("/")) {
    const name = decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~");
    node = (node as Record<string, unknown> | undefined)?.[name];
  }
  return node !== undefined;
}
