import { isRecord } from "../is-record.js";
import type { ToolCall } from "../protocol/calls.js";

const MAX_NESTING = 100;

/** For providers: makes a `ToolCall` from arguments as a model wrote them. Empty text counts as no arguments. */
export function parseToolCall(id: string, name: string, text: string): ToolCall {
  try {
    const parsed: unknown = JSON.parse(text.trim() || "{}");
    if (isRecord(parsed) && !nestsDeeper(parsed, MAX_NESTING)) return { id, name, arguments: parsed };
  } catch {
    // The model is told through the call's result.
  }
  return { id, name, arguments: {}, invalidArguments: text };
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1));
}
