import { isRecord } from "../is-record.js";
import type { ToolCall } from "../protocol/calls.js";
import { parseJson } from "../provider/json.js";

const MAX_NESTING = 100;
/** The closing quote is optional, so that a string that was cut short is passed over once. */
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/gs;

/** For providers: makes a `ToolCall` from arguments as a model wrote them. Empty text counts as no arguments. */
export function parseToolCall(id: string, name: string, text: string): ToolCall {
  const parsed = parseModelJson(text.trim() || "{}");
  if (isRecord(parsed) && !nestsDeeper(parsed, MAX_NESTING)) return { id, name, arguments: parsed };
  return { id, name, arguments: {}, invalidArguments: text };
}

/** JSON whose strings may hold raw tabs and newlines. Nothing is ever completed: what was cut short is undefined. */
export function parseModelJson(text: string): unknown {
  return parseJson(text) ?? parseJson(text.replace(JSON_STRING, escapeControls));
}

function escapeControls(literal: string): string {
  // An escape is matched as a whole, so that a backslash before a raw newline stays the error that it is.
  return literal.replace(/\\.|[\t\n\r]/gs, (found) => (found.length > 1 ? found : JSON.stringify(found).slice(1, -1)));
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1));
}
