import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { HookContext, StepContext } from "@zq/core";
import { listShallow } from "@zq/host";
import type { AgentConfig } from "../config/load-config.js";
import { projectFolders } from "../prompt/project-folders.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { commandsIn, type Hidden } from "./project-files.js";

const KEY = "orientation";
const MAX_PATHS = 60;
const MAX_TREE_LENGTH = 1500;
const MAX_STATUS_LINES = 16;
const MAX_STATUS_LENGTH = 800;
const GIT_WAIT_MS = 1500;

/** Gives the model a picture of the project with its first message. It is told once, and outlasts a compaction. */
export function orientation(
  config: AgentConfig,
  hiddenFor: (session: HookContext) => Promise<Hidden>,
): RuntimeExtension {
  const pictures = new Map<string, string>();
  return {
    async beforeMessage(_, session) {
      // A model that cannot read files has no use for it, and its user may want them unseen.
      if (session.state.conversation.reminders.has(KEY) || !session.hasTool("read_file")) return;
      pictures.set(session.sessionId, await describeProject(config, session, await hiddenFor(session)));
    },
    reminders: ({ sessionId, state }) => ({
      [KEY]: state.conversation.reminders.get(KEY) ?? pictures.get(sessionId) ?? "",
    }),
    closeSession(sessionId) {
      pictures.delete(sessionId);
    },
  };
}

async function describeProject(config: AgentConfig, session: StepContext, hidden: Hidden): Promise<string> {
  const { workspace } = config;
  const inGit = existsSync(join(projectFolders(config)[0], ".git"));
  const status = inGit && session.hasTool("git_status") ? gitStatus(session) : undefined;
  const commands = commandsIn(workspace, hidden).map(
    ({ file, test, others }) => `Commands, going by ${file}: ${[test ?? [], others].flat().join(", ")}`,
  );
  return [tree(workspace, hidden), ...commands, await status].filter(Boolean).join("\n");
}

function tree(workspace: string, hidden: Hidden): string {
  const { paths, complete } = listShallow(workspace, { maxEntries: MAX_PATHS, hidden });
  if (paths.length === 0) return complete ? "The workspace had no files when this session began." : "";
  const fitting = firstThatFit(paths.map(plainName), MAX_TREE_LENGTH);
  const isOpened = (path: string): boolean => fitting.some((other) => other !== path && other.startsWith(path));
  const shown = fitting.filter((path) => !(path.endsWith("/") && isOpened(path))).sort();
  const which =
    complete && fitting.length === paths.length ? "The files" : "The top of the tree, with more in its folders,";
  return `${which} when this session began:\n${shown.join("\n")}`;
}

async function gitStatus(session: StepContext): Promise<string | undefined> {
  const result = await Promise.race([session.read("git_status", {}), sleep(GIT_WAIT_MS, undefined, { ref: false })]);
  if (!result?.success) return undefined;
  const lines = result.content.split("\n");
  const shown = firstThatFit(lines.slice(0, MAX_STATUS_LINES).map(plainName), MAX_STATUS_LENGTH);
  const more = lines.length > shown.length ? [`[${lines.length - shown.length} more.]`] : [];
  return ["git status then:", ...shown, ...more].join("\n");
}

/** A file's name must not pass for a line of ours, or for the end of the reminder. */
function plainName(name: string): string {
  return /[\p{Cc}<]/u.test(name) ? JSON.stringify(name).replaceAll("<", "\\u003c") : name;
}

function firstThatFit(lines: string[], maxLength: number): string[] {
  const fitting: string[] = [];
  let length = 0;
  for (const line of lines) {
    length += line.length + 1;
    if (length > maxLength) break;
    fitting.push(line);
  }
  return fitting;
}
