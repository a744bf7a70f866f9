import { type CallToJudge, matchesName, type SessionSettings } from "@zq/core";
import { checkRule, PermissionEngine } from "@zq/permissions";
import { CLAUDE_TOOLS, ourTools } from "./claude-tools.js";

const RULE = /^(\w+)\s*(?:\((.*)\))?$/s;
const PATH_TOOLS = /^(read|glob|grep|edit|write|multiedit|notebookedit)$/i;
/** `@zq/permissions` reads these names itself. */
const KNOWN_ALONE = /^(Bash|Read|Edit|Write|WebFetch|WebSearch|mcp__.*)$/;

export interface Translation {
  /** Rules that `@zq/permissions` reads. They cover nothing that the original does not. */
  rules: string[];
  /** Whether the original covers more, which `fitsRule` can tell. */
  hasPattern: boolean;
}

/** A rule of Claude Code's in our terms. `folder` is where its paths start, if that is not the workspace. */
export function translateRule(text: string, folder?: string): Translation {
  const [, tool = "", inner] = RULE.exec(text) ?? [];
  if (text === "NotebookEdit") return { rules: ["Edit(**/*.ipynb)"], hasPattern: false };
  if (text.startsWith("mcp__") || (inner === undefined && KNOWN_ALONE.test(text))) {
    return { rules: [text].filter(isReadable), hasPattern: false };
  }
  if (inner === undefined || (inner.trim() === "*" && !PATH_TOOLS.test(tool))) {
    // A side name, such as `MultiEdit` or `KillShell`, stands for only a part of our tool.
    const isMainName = (name: string): boolean =>
      CLAUDE_TOOLS[name]?.names[0]?.toLowerCase() === tool.toLowerCase() || tool === "Task";
    return { rules: ourTools(tool).flatMap((name) => (isMainName(name) ? `tool:${name}` : [])), hasPattern: false };
  }
  const rule = folder && PATH_TOOLS.test(tool) ? `${tool}(${fromFolder(inner.trim(), folder)})` : text;
  if (isReadable(rule)) return { rules: [rule], hasPattern: false };
  // `Bash(git diff*)` covers at least the commands that start with those words.
  const wholeWords = tool === "Bash" ? [`Bash(${inner.trim().replace(/\*$/, " *")})`] : [];
  return { rules: wholeWords.filter(isReadable), hasPattern: ourTools(tool).length > 0 };
}

/** Whether a rule of Claude Code's covers a call, also where it has a `*` that our own rules may not have. */
export async function fitsRule(
  text: string,
  call: CallToJudge,
  settings: SessionSettings,
  folder?: string,
): Promise<boolean> {
  const { rules, hasPattern } = translateRule(text, folder);
  const [, tool = "", inner = ""] = RULE.exec(text) ?? [];
  if (hasPattern && ourTools(tool).includes(call.tool.name)) {
    const pattern = inner.trim().replace(/:\*$/, "*").replace(/\s+/g, " ");
    const fits = (subject: string): boolean => matchesName(pattern, subject) || matchesName(pattern, `${subject} `);
    if (subjectsOf(call).some(fits)) return true;
  }
  if (rules.length === 0) return false;
  const { rule } = await new PermissionEngine().decide(call, { ...settings, allow: [], deny: rules });
  return rule.startsWith("deny:");
}

/** What the text in a rule's brackets is compared with: each command of a line, an address, an agent or a skill. */
function subjectsOf({ tool, arguments: args }: CallToJudge): string[] {
  const subject = String(args.command ?? args.url ?? args.agent ?? args.name ?? args.query ?? tool.name);
  return [subject, ...subject.split(/&&|\|\||[;\n]/), ...subject.split(/[;&|\n`()]/)].map((part) =>
    part.trim().replace(/\s+/g, " "),
  );
}

function fromFolder(glob: string, folder: string): string {
  const startsElsewhere = /^(\/\/|~|\*\*)/.test(glob) || !glob.includes("/");
  return startsElsewhere ? glob : `/${folder}/${glob.replace(/^\.?\//, "")}`;
}

function isReadable(rule: string): boolean {
  try {
    checkRule(rule);
    return true;
  } catch {
    return false;
  }
}
