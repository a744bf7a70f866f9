import { isRecord } from "../is-record.js";
import type { ToolSchema } from "../model/messages.js";
import { parseToolCall } from "../model/parse-tool-call.js";
import { type ToolCall, ToolErrorCode } from "../protocol/calls.js";
import { toolError, toolSuccess } from "./result.js";
import type { Tool } from "./tool.js";

/** The most that OpenAI's Chat Completions takes in a request. */
const MAX_SHOWN = 128;
const MAX_FOUND = 3;
const MAX_NAMED = 100;
const MAX_QUERY_WORDS = 20;

const FIND_TOOLS: ToolSchema["function"] = {
  name: "find_tools",
  description: "Look for more tools, if none of yours fits.",
  parameters: { type: "object", properties: { query: { type: "string", maxLength: 1000 } }, required: ["query"] },
};

const CALL_TOOL: ToolSchema["function"] = {
  name: "call_tool",
  description: "Call a tool that find_tools found.",
  parameters: {
    type: "object",
    properties: { name: { type: "string" }, arguments: { type: "object", additionalProperties: true } },
    required: ["name", "arguments"],
  },
};

/** The same whichever tools are held back, so that those can come and go without spoiling the vendor's cache. */
export const HELD_BACK_SCHEMAS: readonly ToolSchema[] = [
  { type: "function", function: FIND_TOOLS },
  { type: "function", function: CALL_TOOL },
];

/** One that is held back has no schema. */
export interface OfferedTool {
  tool: Tool;
  schema?: ToolSchema;
}

/** Holds back the tools that a request has no room for: those that were registered last. */
export function withinToolCap(offered: OfferedTool[]): OfferedTool[] {
  if (offered.length <= MAX_SHOWN && offered.every(({ schema }) => schema)) return offered;
  const shown = offered.filter(({ schema }) => schema);
  const overflow = new Set(shown.slice(MAX_SHOWN - HELD_BACK_SCHEMAS.length));
  return offered.map((one) => (overflow.has(one) ? { tool: one.tool } : one));
}

/** `find_tools` and `call_tool`, over the tools that the model is not shown. */
export function heldBackTools(heldBack: () => Tool[]): Tool[] {
  const how = 'call_tool takes a tool\'s "name" and its "arguments" as one object, and nothing else.';
  return [
    {
      ...FIND_TOOLS,
      risk: "read",
      kind: "other",
      title: ({ query }) => (typeof query === "string" ? query : undefined),
      execute: async ({ query }) => toolSuccess(search(heldBack(), String(query))),
    },
    // A call that is well formed has become a call of the inner tool before it gets here.
    { ...CALL_TOOL, risk: "read", execute: async () => toolError(ToolErrorCode.VALIDATION_ERROR, how) },
  ];
}

/** For a call of `call_tool`: the call inside it, which is all that rules, hooks and people see. */
export function innerCall(call: ToolCall): ToolCall {
  const { name, arguments: args = {}, ...others } = call.arguments;
  if (call.name !== CALL_TOOL.name || typeof name !== "string" || Object.keys(others).length > 0) return call;
  if (typeof args === "string") return { ...parseToolCall(call.id, name, args), via: call.name };
  return isRecord(args) ? { id: call.id, name, arguments: args, via: call.name } : call;
}

/** A call as the model made it. */
export function outerCall({ name, arguments: args, via }: ToolCall): Pick<ToolCall, "name" | "arguments"> {
  return via ? { name: via, arguments: { name, arguments: args } } : { name, arguments: args };
}

function search(tools: Tool[], query: string): string {
  const words = (query.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? []).slice(0, MAX_QUERY_WORDS);
  const ranked = tools.map((tool) => ({ tool, score: scoreOf(tool, words) })).sort((a, b) => b.score - a.score);
  const best = ranked.flatMap(({ tool, score }) => (score > 0 ? tool : [])).slice(0, MAX_FOUND);
  const found = [...new Set([...namedIn(query, tools), ...best])].slice(0, MAX_FOUND);
  const others = tools.flatMap((tool) => (found.includes(tool) ? [] : tool.name));
  const lines = found.map(({ name, description, parameters }) => JSON.stringify({ name, description, parameters }));
  lines.push(found.length > 0 ? "Call them with call_tool." : "No tool matches.");
  const more = others.length > MAX_NAMED ? `, and ${others.length - MAX_NAMED} more` : "";
  if (others.length > 0)
    lines.push(`To see another, search for its name: ${others.slice(0, MAX_NAMED).join(", ")}${more}.`);
  return lines.join("\n");
}

/** The tools whose very name the query has, with or without that of their MCP server. */
function namedIn(query: string, tools: Tool[]): Tool[] {
  const names = new Set(query.match(/[\w-]+/g));
  const whole = tools.filter(({ name }) => names.has(name));
  const short = tools.filter(({ name }) => /^mcp__.+?__(.+[_-].+)$/.exec(name)?.some((part) => names.has(part)));
  return [...whole, ...short];
}

/** A word counts more in a name than in a description, which has many. */
function scoreOf({ name, description }: Tool, words: string[]): number {
  const countIn = (text: string): number => words.filter((word) => text.toLowerCase().includes(word)).length;
  return countIn(name) * 4 + countIn(description);
}
