import type { Message } from "../model/messages.js";
import { estimateTokens } from "./compaction/estimate-tokens.js";
import { measureContext } from "./compaction/measure-context.js";
import type { Scope } from "./scope.js";

/** One share of the next request. */
export interface ContextPart {
  kind: "instructions" | "tools" | "reminders" | "summary" | "user" | "assistant" | "results";
  /** For `tools` and `results`, the tool. */
  name?: string;
  tokens: number;
}

/** The estimates are scaled so that they add up to the measured size. */
export function contextParts(scope: Scope): ContextPart[] {
  const parts = new Map<string, ContextPart>();
  let estimate = 0;
  const add = (kind: ContextPart["kind"], name: string | undefined, tokens: number): void => {
    const key = `${kind} ${name}`;
    parts.set(key, { kind, name, tokens: (parts.get(key)?.tokens ?? 0) + tokens });
    estimate += tokens;
  };
  add("instructions", undefined, estimateTokens(scope.systemMessages()));
  for (const schema of scope.schemas()) add("tools", schema.function.name, estimateTokens([schema]));
  for (const message of scope.log.state.conversation.messages) {
    add(kindOf(message), message.tool_call_name, estimateTokens([message]));
  }
  const scale = measureContext(scope).tokens / (estimate || 1);
  return [...parts.values()].map((part) => ({ ...part, tokens: Math.round(part.tokens * scale) }));
}

function kindOf({ role, source }: Message): ContextPart["kind"] {
  if (source?.summary) return "summary";
  if (source?.reminder) return "reminders";
  if (role === "tool") return "results";
  return role === "assistant" ? "assistant" : "user";
}
