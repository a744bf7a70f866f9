import { AgentError, type Tool, validateToolArgs } from "@zq/core";

type Arguments = Record<string, unknown>;

export interface Property {
  type: "string" | "integer" | "number" | "boolean" | "array";
  /** For an array of objects, `properties` says which fields are applied. */
  items?: { properties?: Record<string, Property>; [keyword: string]: unknown };
  [keyword: string]: unknown;
}

/** The arguments that a built-in tool applies. */
export interface Signature {
  properties: Record<string, Property>;
  /** Names that models bring from other agents, and ours for each. They hold inside a list's items too. */
  aliases: Record<string, string>;
}

/** They ask for nothing, and only say why a call is made. */
const NOTES = ["description", "explanation", "justification", "reason", "comment", "thought", "activeform"];
/** Labels that other agents put on the items of a list. */
const ITEM_NOTES = [...NOTES, "id", "priority"];

/** Gives each argument our name and type. What it cannot place stays as it came, for `checkAllApplied` to refuse. */
export function normalizeArguments(args: Arguments, signature: Signature): Arguments {
  const present = Object.entries(args).filter(([, value]) => value !== null && value !== undefined);
  // Our own names come first, so an alias never displaces one.
  present.sort(
    ([a], [b]) => Number(Object.hasOwn(signature.properties, b)) - Number(Object.hasOwn(signature.properties, a)),
  );
  const result = new Map<string, unknown>();
  for (const [given, raw] of present) {
    const name = ourName(given, signature);
    const value = name === undefined ? raw : coerce(raw, signature.properties[name], signature.aliases);
    const conflicts = name !== undefined && result.has(name) && result.get(name) !== value;
    result.set(name === undefined || conflicts ? given : name, value);
  }
  return Object.fromEntries(result);
}

/** Throws unless every one of these normalised arguments will be applied. `advertised` are the names to suggest. */
export function checkAllApplied(args: Arguments, signature: Signature, advertised: string[], notes = NOTES): void {
  for (const [name, value] of Object.entries(args)) {
    if (Object.hasOwn(signature.properties, name)) {
      checkItems(value, signature.properties[name], signature.aliases);
    } else if (!notes.includes(loose(name))) {
      const twin = ourName(name, signature);
      const problem = twin ? `and "${twin}" are one argument with two values` : "cannot be applied";
      const takes = advertised.join(", ") || "no arguments";
      throw invalid(`"${name.slice(0, 80)}" ${problem}, so nothing was done. It takes: ${takes}. Correct the call.`);
    }
  }
}

/** Checks the arguments that are applied without being advertised, and so are not in the tool's schema. */
export function checkTypes(args: Arguments, tool: Tool): void {
  const [error] = validateToolArgs(tool, args).errors;
  if (error) throw invalid(`${error.path}: ${error.message}`);
}

export function invalid(problem: string): AgentError {
  return new AgentError("invalid_arguments", problem);
}

function checkItems(value: unknown, property: Property | undefined, aliases: Signature["aliases"]): void {
  const properties = property?.items?.properties;
  if (!properties || !Array.isArray(value)) return;
  for (const item of value) checkAllApplied(item, { properties, aliases }, Object.keys(properties), ITEM_NOTES);
}

function ourName(given: string, { properties, aliases }: Signature): string | undefined {
  if (Object.hasOwn(properties, given)) return given;
  const alike = (name: string): boolean => loose(name) === loose(given);
  const name = Object.keys(properties).find(alike) ?? Object.entries(aliases).find(([alias]) => alike(alias))?.[1];
  return name !== undefined && Object.hasOwn(properties, name) ? name : undefined;
}

/** `filePath` is `file_path`. An option such as `-C` keeps its case, because `-c` means something else. */
function loose(name: string): string {
  return name.startsWith("-") ? name : name.toLowerCase().replaceAll("_", "");
}

function coerce(given: unknown, property: Property | undefined, aliases: Signature["aliases"]): unknown {
  const value = typeof given === "string" && property?.type !== "string" ? parsed(given, property) : given;
  const properties = property?.items?.properties;
  if (!properties || !Array.isArray(value)) return value;
  return value.map((item: unknown) =>
    typeof item === "object" && item !== null ? normalizeArguments(item as Arguments, { properties, aliases }) : item,
  );
}

function parsed(text: string, property: Property | undefined): unknown {
  try {
    return JSON.parse(property?.type === "boolean" ? text.toLowerCase() : text);
  } catch {
    return text;
  }
}
