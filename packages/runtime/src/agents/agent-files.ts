import { basename } from "node:path";
import { AgentError } from "@zq/core";
import { readConfigText } from "../config/read-config-text.js";
import type { Warnings } from "../config/warnings.js";
import { CLAUDE_TOOLS, ourTools } from "../setup/claude-tools.js";
import { FileSet, markdownNames } from "../setup/file-set.js";
import { firstLine, readMarkdown } from "../setup/header.js";
import type { Place } from "../setup/places.js";
import { type AgentDefinition, problemWith, type RegisteredAgent } from "./agent-definition.js";

const MAX_DESCRIPTION_LENGTH = 1024;
/** What a model reaches for beside the tool that is named. */
const COMPANIONS: Record<string, string[]> = {
  run_shell: ["shell_job", "git_*"],
  spawn_subagent: ["list_subagents"],
};
const CODEX_FIELDS = ["name", "description", "developer_instructions"];

type ReadAgent = { definition: AgentDefinition; unused: string[] } | undefined;

/** Agents in Markdown, as Claude Code has them, and in TOML, as Codex has. */
export function agentFiles(warnings: Warnings): FileSet<RegisteredAgent> {
  const pick = (names: string[]): string[] => [
    ...markdownNames(names),
    ...names.filter((name) => /\.toml$/i.test(name)),
  ];
  return new FileSet({ pick, read: readAgent }, warnings);
}

async function readAgent(path: string, place: Place): Promise<{ item?: RegisteredAgent; unused: string[] }> {
  const read = await (/\.toml$/i.test(path) ? readToml(path, place) : readMarkdownAgent(path, place));
  if (!read) return { unused: [basename(path)] };
  const { definition, unused } = read;
  const name = (definition.name || basename(path).replace(/\.\w+$/, "")).replace(/[\s:/]+/g, "-");
  const description = (definition.description || firstLine(definition.prompt)).slice(0, MAX_DESCRIPTION_LENGTH);
  const item = { ...definition, name, description, source: place.source, file: path };
  const problem = problemWith(item);
  if (problem) throw new AgentError("bad_config", `${path}, line 1: the agent "${name}" ${problem}`);
  return { item, unused };
}

async function readMarkdownAgent(path: string, { within, foreign }: Place): Promise<ReadAgent> {
  const file = await readMarkdown(path, within);
  // Without a header it is a note that lies beside the agents.
  if (!file?.header.present) return undefined;
  const { header, body } = file;
  const denied = header.list("disallowedTools")?.map((word) => `!${word}`);
  const listed = header.list("tools");
  const { tools, unused } = mapTools([...(listed ?? []), ...(denied ?? [])], foreign);
  // Another agent's `sonnet` or `opus` is no model of the connection at hand.
  const model = foreign ? "" : header.text("model");
  const definition: AgentDefinition = {
    name: header.text("name"),
    prompt: body,
    // Claude Code writes line breaks there as `\n`.
    description: header.text("description").replaceAll("\\n", " "),
    model: model && model !== "inherit" ? model : undefined,
    connection: (!foreign && header.text("connection")) || undefined,
    tools: listed || denied ? tools : undefined,
  };
  return { definition, unused: [...header.unused().filter((field) => field !== "color"), ...unused] };
}

/** A name that we do not know stays in the list: it may be a pack's, and it must not turn a short list into "all". */
function mapTools(words: string[], foreign = false): { tools: string[]; unused: string[] } {
  const tools = new Set<string>();
  const unused: string[] = [];
  for (const word of words) {
    const [, not = "", name = "", detail] = /^(!?)([^(]*)(\(.*)?$/.exec(word) ?? [];
    const ours = ourTools(name);
    const isWholeServer = /^mcp__/.test(name) && name.split("__").length === 2 && !name.includes("*");
    const mayBeOurs = /^mcp__|\*/.test(name) || Object.hasOwn(CLAUDE_TOOLS, name) || (!foreign && /^[a-z]/.test(name));
    if (detail || (ours.length === 0 && !mayBeOurs)) unused.push(`tool ${word}`);
    const companions = not ? [] : ours.flatMap((tool) => COMPANIONS[tool] ?? []);
    const names = ours.length > 0 ? [...ours, ...companions] : [isWholeServer ? `${name}__*` : name];
    for (const each of names) tools.add(not + each);
  }
  return { tools: [...tools], unused };
}

async function readToml(path: string, { within }: Place): Promise<ReadAgent> {
  const { parse, TomlError } = await import("smol-toml");
  let table: Record<string, unknown>;
  try {
    table = parse(readConfigText(path, within) ?? "");
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new AgentError("bad_config", `${path}, line ${error.line}: this is not valid TOML. Correct that line.`);
  }
  const [name = "", description, prompt = ""] = CODEX_FIELDS.map((field) => String(table[field] ?? "").trim());
  const tools =
    table.sandbox_mode === "read-only" ? ["Edit", "Write"].flatMap(ourTools).map((tool) => `!${tool}`) : undefined;
  const unused = Object.keys(table).filter((field) => !CODEX_FIELDS.includes(field));
  return { definition: { name, description, prompt, tools }, unused };
}
