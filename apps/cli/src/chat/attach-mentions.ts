import { realpathSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import type { Agent } from "@zq/runtime";

const MAX_ATTACHED = 8;
const MAX_CHECKED = 200;
const MENTION = /(?<![\w@/])@(?:"([^"\n]{1,1000})"|([^\s，。；：！？、）]{1,1000}))/g;

interface Mentions {
  attachment?: string;
  attached: string[];
  /** Outside the workspace, unreadable, or past the limit. */
  skipped: string[];
}

/** Reads the files and folders that a message names with `@`, as the model's own tools would. */
export async function attachMentions(text: string, { workspace, tools }: Agent): Promise<Mentions> {
  const found = new Map<string, string>();
  for (const [, inQuotes, word = ""] of [...text.matchAll(MENTION)].slice(0, MAX_CHECKED)) {
    for (const name of inQuotes ? [inQuotes] : [word, word.replace(/[.,;:!?)'"`]+$/, "")]) {
      const path = name && realPath(resolve(workspace, name));
      if (path && !found.has(path)) found.set(path, name);
    }
  }
  const [parts, attached, skipped]: [string[], string[], string[]] = [[], [], []];
  for (const [path, name] of found) {
    // Pasted text can hold a mention too, so nothing is read from outside the workspace.
    const allowed = (path + sep).startsWith(workspace + sep) && parts.length < MAX_ATTACHED;
    const tool = statSync(path).isDirectory() ? "list_files" : "read_file";
    const result = allowed ? await tools.execute(tool, { path }) : undefined;
    if (result?.success) parts.push(`<attached path=${JSON.stringify(name)}>\n${result.content}\n</attached>`);
    (result?.success ? attached : skipped).push(name);
  }
  return { attachment: parts.join("\n\n") || undefined, attached, skipped };
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    return undefined;
  }
}
