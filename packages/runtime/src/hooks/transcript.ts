import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { HookContext, Message } from "@zq/core";
import { writeWhole } from "@zq/host";
import { CLAUDE_TOOLS } from "../setup/claude-tools.js";

/** Writes the conversation as JSON Lines in the shape of Claude Code's, which scripts search for the last answer. */
export function writeTranscript(path: string, { sessionId, state }: HookContext): void {
  const lines = state.conversation.messages.map((message) => {
    const role = message.role === "assistant" ? "assistant" : "user";
    const isMeta = message.source?.key !== undefined || undefined;
    return `${JSON.stringify({ type: role, sessionId, isMeta, message: { role, content: contentOf(message) } })}\n`;
  });
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeWhole(path, lines.join(""), { mode: 0o600 });
}

function contentOf({ role, content, tool_call_id, tool_calls = [] }: Message): unknown {
  if (role === "tool") return [{ type: "tool_result", tool_use_id: tool_call_id, content }];
  if (role !== "assistant") return content;
  const calls = tool_calls.map(({ id, function: { name, arguments: text } }) => {
    const { names, fields = {} } = CLAUDE_TOOLS[name] ?? {};
    const input = Object.entries(parseArguments(text)).map(([key, value]) => [fields[key] ?? key, value]);
    return { type: "tool_use", id, name: names?.[0] ?? name, input: Object.fromEntries(input) };
  });
  return [...(content ? [{ type: "text", text: content }] : []), ...calls];
}

function parseArguments(text: string): object {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
