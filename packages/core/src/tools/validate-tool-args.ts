import { type OutputUnit, type Schema, Validator } from "@cfworker/json-schema";
import { errorMessage } from "../agent-error.js";
import { isRecord } from "../is-record.js";
import { checkableSchema } from "./checkable-schema.js";
import type { Tool } from "./tool.js";

export interface ValidationResult {
  valid: boolean;
  /** `path` is a JSON Pointer into the arguments, empty for the arguments as a whole. */
  errors: { path: string; message: string }[];
}

/** Keywords whose own error only says that something inside failed. */
const WRAPPERS = ["properties", "items", "prefixItems", "$ref", "allOf", "additionalProperties"];

const validators = /* @__PURE__ */ new WeakMap<object, Validator>();

export function validateToolArgs(tool: Tool, args: Record<string, unknown>): ValidationResult {
  if (!isRecord(args)) return invalid("The arguments must be a JSON object.");
  try {
    const present = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));
    const { valid, errors } = validatorFor(tool.parameters).validate(present);
    return { valid, errors: errors.filter((error) => isCause(error, errors)).map(describe) };
  } catch (error) {
    return invalid(`The arguments could not be checked: ${errorMessage(error)}`);
  }
}

function validatorFor(schema: Record<string, unknown>): Validator {
  let validator = validators.get(schema);
  if (!validator) {
    // The validator marks up the schema that it is given, and the caller's may be frozen.
    validator = new Validator(checkableSchema(JSON.parse(JSON.stringify(schema))) as Schema, "2019-09", false);
    validators.set(schema, validator);
  }
  return validator;
}

function isCause(error: OutputUnit, errors: OutputUnit[]): boolean {
  if (WRAPPERS.includes(error.keyword)) return false;
  // A known property that fails its own schema is also reported as an unknown one.
  const sibling = (other: OutputUnit): boolean =>
    other.keyword !== "false" && `${other.instanceLocation}/`.startsWith(`${error.instanceLocation}/`);
  return error.keyword !== "false" || !errors.some(sibling);
}

function describe({ instanceLocation, keyword, error }: OutputUnit): { path: string; message: string } {
  return { path: decodeURI(instanceLocation.slice(1)), message: keyword === "false" ? "Not allowed here." : error };
}

function invalid(message: string): ValidationResult {
  return { valid: false, errors: [{ path: "", message }] };
}
