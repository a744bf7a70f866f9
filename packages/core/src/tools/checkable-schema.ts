import { isRecord } from "../is-record.js";
import { isPattern } from "./schema-problem.js";

/** Their values are data, however much they look like a schema. */
const DATA_KEYWORDS = ["const", "enum", "default", "examples"];
const SCHEMA_MAPS = ["properties", "patternProperties", "$defs", "definitions"];
const EXCLUSIVE_BOUNDS = { exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" };

/**
 * A copy of a schema that the validator reads as its author meant it. Tools that are made from OpenAPI or in Python
 * use older forms, which would otherwise fail every call.
 */
export function checkableSchema(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(checkableSchema);
  if (!isRecord(node)) return node;
  const schema = mapValues(node, (value, key) => {
    if (DATA_KEYWORDS.includes(key)) return value;
    return SCHEMA_MAPS.includes(key) && isRecord(value) ? mapValues(value, checkableSchema) : checkableSchema(value);
  });
  if (typeof schema.pattern === "string") schema.pattern = unicodePattern(schema.pattern);
  if (schema.nullable === true && schema.type) schema.type = [schema.type, "null"].flat();
  for (const [exclusive, bound] of Object.entries(EXCLUSIVE_BOUNDS)) {
    if (typeof schema[exclusive] === "boolean") schema[exclusive] = schema[exclusive] ? schema[bound] : undefined;
  }
  return schema;
}

/** The validator sets the flag `u`, which forbids `\:` and `[\w-.]`. A pattern that cannot be mended is not checked. */
function unicodePattern(pattern: string): string | undefined {
  const mended = pattern.replace(/(\\[dsw])-|\\([^a-z\d])/giu, (_, set?: string, literal: string = "") =>
    set ? `${set}\\x2d` : `\\u{${literal.codePointAt(0)?.toString(16)}}`,
  );
  return [pattern, mended].find((candidate) => isPattern(candidate, "u"));
}

function mapValues(
  record: Record<string, unknown>,
  change: (value: unknown, key: string) => unknown,
): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
