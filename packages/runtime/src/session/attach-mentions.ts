import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Extension, MessageDecision, StepContext } from "@zq/core";
import { RootedFiles } from "@zq/host";
import type { AgentConfig } from "../config/load-config.js";

const MAX_ATTACHED = 8;
const MAX_CHECKED = 200;
const MENTION = /(?<![\w@/])@(?:"([^"\n]{1,1000})"|([^\s，。；：！？、）]{1,1000}))/g;

/** Reads the files and folders that a message names with `@`, as the model's own tools would. */
export function attachMentions(config: AgentConfig): Extension {
  return {
    beforeMessage({ text, attachment }, session) {
      // A program that brings its own attachment has chosen what the model gets.
      return attachment === undefined && text.includes("@") ? attach(config, text, session) : undefined;
    },
  };
}

async function attach(config: AgentConfig, text: string, session: StepContext): Promise<MessageDecision | undefined> {
  const sections: string[] = [];
  const attached: string[] = [];
  const skipped: string[] = [];
  const seen = new Set<string>();
  for (const name of mentionedNames(text)) {
    const found = find(config, name);
    if (!found || seen.has(found.path)) continue;
    seen.add(found.path);
    const { path, tool } = found;
    const result = tool && attached.length < MAX_ATTACHED ? await session.read(tool, { path }) : undefined;
    if (result?.success) sections.push(`<attached path=${JSON.stringify(name)}>\n${result.content}\n</attached>`);
    (result?.success ? attached : skipped).push(name);
  }
  return seen.size > 0 ? { append: sections.join("\n\n"), mentions: { attached, skipped } } : undefined;
}

/** A bare word is also tried without the punctuation that may end its sentence. */
function mentionedNames(text: string): string[] {
  const mentions = [...text.matchAll(MENTION)].slice(0, MAX_CHECKED);
  const names = mentions.flatMap(([, inQuotes, word = ""]) => inQuotes ?? [word, word.replace(/[.,;:!?)'"`]+$/, "")]);
  return names.filter(Boolean);
}

/** Pasted text can hold a mention too, so there is no `tool` for what lies outside the workspace. */
function find({ workspace, isolated }: AgentConfig, name: string): { path: string; tool?: string } | undefined {
  try {
    const path = new RootedFiles(workspace, [{ path: workspace, writable: false }]).resolve(name);
    return { path, tool: statSync(path).isDirectory() ? "list_files" : "read_file" };
  } catch {
    // A tenant must not learn which of the machine's files exist.
    const path = resolve(workspace, name);
    return !isolated && existsSync(path) ? { path } : undefined;
  }
}
