import { isRecord } from "../is-record.js";
import type { ToolCall } from "../protocol/calls.js";
import { parseModelJson, parseToolCall } from "./parse-tool-call.js";

/** Nothing longer is searched for calls. */
const MAX_LENGTH = 1_000_000;
const MAX_CALLS = 64;

const OPENING_TAG = /^(?:<[\w:|-]{1,40}>|\[TOOL_CALLS\])\s*/;
const CLOSING_TAG = /^<\/[\w:|-]{1,40}>\s*/;
/** A reply in one of these tags shows a call, and does not make one. */
const QUOTING_TAG = /^<(code|pre|examples?|samp|blockquote)>/i;
const FUNCTION = /^<(?:function=|invoke name=")([\w.:-]+)"?>\s*/;
const PARAMETER = /^<parameter(?:=| name=")([\w-]+)"?>\n?(.*?)\n?<\/parameter>\s*/s;
const FUNCTION_END = /^<\/(?:function|invoke)>\s*/;
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\]]/gs;
const CALL_START = /<(?:function=|invoke name=")([\w.:-]+)|\[TOOL_CALLS\]\s*([\w.:-]+)|"name"\s*:\s*"([\w.:-]+)"/g;
const CALL_SIGN = /<function=|<invoke name=|<tool_call>|\[TOOL_CALLS\]|"(arguments|parameters)"\s*:/;
/** A call whatever tool it names. */
const TAGGED_CALL = /<tool_call>\s*(?:\{\s*"name"|<function=|[\w.:-]+\s*<arg_key>)/;
/** A fence in the middle of a line, as in a string of JSON, does not end a block. */
const QUOTED = /```[^`\n]*```|```.*?(?:\n *```|```(?=\n)|$)|`[^`\n]*`/gs;

interface Read {
  calls: ToolCall[];
  length: number;
}

/** The calls of a reply that is whole calls of these tools and nothing else, bare or in tags. Otherwise undefined. */
export function readWrittenCalls(reply: string, isTool: (name: string) => boolean): ToolCall[] | undefined {
  if (reply.length > MAX_LENGTH) return undefined;
  const calls: ToolCall[] = [];
  let rest = reply.trim();
  while (rest && calls.length <= MAX_CALLS && !QUOTING_TAG.test(rest)) {
    const tag = OPENING_TAG.exec(rest) ?? CLOSING_TAG.exec(rest);
    const read = tag ? { calls: [], length: tag[0].length } : (readJsonCalls(rest) ?? readTaggedCall(rest));
    if (!read) return undefined;
    calls.push(...read.calls);
    rest = rest.slice(read.length).trimStart();
  }
  const usable = calls.every(({ name, invalidArguments }) => isTool(name) && invalidArguments === undefined);
  return !rest && calls.length > 0 && usable ? calls : undefined;
}

/**
 * Where a reply seems to call one of these tools: in its own `words`, or in a code block that it ends on. A quotation
 * that the reply goes on from is an example.
 */
export function findWrittenCall(reply: string, isTool: (name: string) => boolean): "words" | "last-block" | undefined {
  const text = reply.slice(0, MAX_LENGTH).trim();
  const holdsCall = (part: string): boolean =>
    TAGGED_CALL.test(part) ||
    (CALL_SIGN.test(part) && [...part.matchAll(CALL_START)].some(([, ...names]) => isTool(names.find(Boolean) ?? "")));
  if (!holdsCall(text)) return undefined;
  // A call's arguments may hold backticks, but its start comes before them.
  if (holdsCall(text.replace(QUOTED, ""))) return "words";
  const last = text.match(QUOTED)?.at(-1) ?? "";
  return last.startsWith("```") && text.endsWith(last) && holdsCall(last) ? "last-block" : undefined;
}

/** `{"name": …, "arguments": …}`, or a list of them. */
function readJsonCalls(text: string): Read | undefined {
  const length = jsonLength(text);
  const items = [parseModelJson(text.slice(0, length))].flat();
  const calls: ToolCall[] = [];
  for (const item of items.slice(0, MAX_CALLS + 1)) {
    if (!isRecord(item)) return undefined;
    const { name, arguments: given, parameters, ...others } = item;
    const args = given ?? parameters;
    // A tool's schema has a name and parameters too.
    const plain = Object.keys(others).every((key) => key === "id" || key === "type");
    if (typeof name !== "string" || args === undefined || !plain) return undefined;
    calls.push(parseToolCall("", name, typeof args === "string" ? args : JSON.stringify(args)));
  }
  return calls.length > 0 && calls.length === items.length ? { calls, length } : undefined;
}

/** The length of the object or list that the text starts with, or 0. */
function jsonLength(text: string): number {
  if (!/^[{[]/.test(text)) return 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
    if (depth === 0) return index + 1;
    if (depth > 100) break;
  }
  return 0;
}

/** `<function=name>` around `<parameter=key>` tags or one JSON object. */
function readTaggedCall(text: string): Read | undefined {
  const [start, name] = FUNCTION.exec(text) ?? [];
  if (!start || !name) return undefined;
  let rest = text.slice(start.length);
  const json = rest.slice(0, jsonLength(rest));
  rest = rest.slice(json.length).trimStart();
  const args = new Map<string, string>();
  while (!json) {
    const [whole, key = "", value = ""] = PARAMETER.exec(rest) ?? [];
    if (!whole || args.has(key)) break;
    args.set(key, value);
    rest = rest.slice(whole.length);
  }
  const [end] = FUNCTION_END.exec(rest) ?? [];
  if (!end) return undefined;
  const call = parseToolCall("", name, json || JSON.stringify(Object.fromEntries(args)));
  return { calls: [call], length: text.length - rest.length + end.length };
}
