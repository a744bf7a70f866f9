import { AgentError, matchesName, type ToolFilter } from "@zq/core";
import type { ConfigValue } from "../config/config-value.js";
import type { SettingsScope } from "../config/settings.js";

const MAX_PROMPT_LENGTH = 100_000;
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u;

/** A role that a session or a subagent can take. */
export interface AgentDefinition {
  name: string;
  prompt: string;
  /** Tells users and the model what it is for. */
  description?: string;
  /** A session that switches to the agent switches to this model. */
  model?: string;
  /** The connection that serves it, by name. Without `model`, it uses that connection's own. */
  connection?: string;
  /** The tools that it gets. `*` stands for any text, and a leading `!` leaves tools out. The default is all. */
  tools?: string[];
}

export interface RegisteredAgent extends AgentDefinition {
  /** Where this definition comes from. A project's hides the user's of the same name, and that a built-in one. */
  source: "builtin" | SettingsScope;
  /** The Markdown or TOML file that defines it. Such a file is never written. */
  file?: string;
}

/** What is wrong with a definition, if anything is. */
export function problemWith({ name, prompt }: AgentDefinition): string | undefined {
  if (!NAME.test(name)) return "is not a valid name. Use up to 64 letters, digits, dots, hyphens and underscores.";
  if (!prompt?.trim()) return "has no prompt. Give it one.";
  if (prompt.length <= MAX_PROMPT_LENGTH) return undefined;
  return `has a prompt of over ${MAX_PROMPT_LENGTH} characters. Shorten it.`;
}

export function checkDefinition(definition: AgentDefinition): void {
  const problem = problemWith(definition);
  if (problem) throw new AgentError("invalid_agent", `The agent "${definition.name}" ${problem}`);
}

export function readDefinition(name: string, value: ConfigValue): AgentDefinition {
  const prompt = value.get("prompt");
  const tools = value.get("tools");
  const definition = {
    name: name.trim(),
    prompt: Array.isArray(prompt.raw) ? prompt.strings().join("\n") : (prompt.string() ?? ""),
    description: value.get("description").string() || undefined,
    model: value.get("model").string() || undefined,
    connection: value.get("connection").string() || undefined,
    tools: tools.missing ? undefined : tools.strings(),
  };
  const problem = problemWith(definition);
  if (problem) throw value.problem(problem);
  return definition;
}

export function toolFilterOf({ tools }: AgentDefinition): ToolFilter {
  if (!tools) return () => true;
  const wanted = tools.filter((word) => !word.startsWith("!"));
  const unwanted = tools.filter((word) => word.startsWith("!")).map((word) => word.slice(1));
  const onlyLeavesOut = wanted.length === 0 && unwanted.length > 0;
  return ({ name }) =>
    (onlyLeavesOut || wanted.some((word) => matchesName(word, name))) &&
    !unwanted.some((word) => matchesName(word, name));
}
