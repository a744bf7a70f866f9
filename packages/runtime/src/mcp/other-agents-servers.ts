import { readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { AgentError } from "@zq/core";
import { ConfigValue } from "../config/config-value.js";
import { fileStamp } from "../config/file-stamp.js";
import { readJsonFile } from "../config/json-file.js";
import type { AgentConfig } from "../config/load-config.js";
import { decodeConfig } from "../config/read-config-text.js";
import { projectFolders } from "../prompt/project-folders.js";
import type { OtherAgentsPaths } from "./other-agents-paths.js";
import { readCodexConfig } from "./read-codex-config.js";
import type { ServerSource } from "./server-entry.js";
import { readServerList, type ServerList, serversIn, unusedTopKeys } from "./server-list.js";

/** Claude Code also keeps its history there. */
const MAX_CLAUDE_STATE_BYTES = 100_000_000;

export interface ServerFile extends ServerList {
  path: string;
}

/** Follows the servers of other agents and of editors. The files come in the order in which they win. */
export function otherAgentsServers(agent: AgentConfig, paths: OtherAgentsPaths): () => ServerFile[] {
  const { workspace, warnings } = agent;

  /** As `ConfigFile.follow`, for files that have readers of their own. */
  function follow<T>(path: string | undefined, read: (path: string) => T): () => T | undefined {
    let stamp = "";
    let value: T | undefined;
    return () => {
      const now = path ? fileStamp(path) : "";
      if (path && now !== stamp) value = warnings.attempt(() => read(path)) ?? value;
      stamp = now;
      return value;
    };
  }

  function listed(path: string, servers: ConfigValue, source: ServerSource): ServerFile {
    return { path, ...readServerList(servers, source, warnings) };
  }

  function readProjectFile(path: string, owner: ServerSource["owner"]): ServerFile {
    const root = new ConfigValue(readJsonFile(path, workspace));
    const source = { file: relative(workspace, path).replaceAll("\\", "/"), scope: "project", owner } as const;
    // A plugin's file may list its servers at the top.
    const isServer = ({ raw }: ConfigValue): boolean => typeof raw === "object" && !Array.isArray(raw);
    if (serversIn(root).missing && root.entries().every(([, value]) => isServer(value))) {
      return listed(path, root, source);
    }
    const file = listed(path, serversIn(root), source);
    return { ...file, unused: [...unusedTopKeys(root), ...file.unused] };
  }

  const claudeProject = follow(paths.claudeProject, (path) => readProjectFile(path, "Claude Code"));
  const cursorProject = follow(paths.cursorProject, (path) => readProjectFile(path, "Cursor"));
  const vsCodeProject = follow(paths.vsCodeProject, (path) => readProjectFile(path, "VS Code"));
  const claudeUser = follow(paths.claudeUser, (path) => {
    const root = readClaudeState(path);
    const folders = projectFolders(agent).map((folder) => folder.replaceAll("\\", "/"));
    const projects = root.get("projects").entries();
    const own = folders.map((folder) => projects.find(([key]) => key.replaceAll("\\", "/") === folder)?.[1]);
    const project = own.findLast(Boolean) ?? root.absent("project");
    const source = { file: path, scope: "user", owner: "Claude Code" } as const;
    return {
      local: listed(path, project.get("mcpServers"), source),
      everywhere: listed(path, root.get("mcpServers"), source),
      off: project.get("disabledMcpServers").strings(),
      declined: project.get("disabledMcpjsonServers").strings(),
    };
  });
  const codexProject = follow(paths.codexProject, (path) => {
    const source = { file: ".codex/config.toml", scope: "project", owner: "Codex" } as const;
    return listed(path, readCodexConfig(path, workspace).get("mcp_servers"), source);
  });
  const codexUser = follow(paths.codexUser === paths.codexProject ? undefined : paths.codexUser, (path) =>
    listed(path, readCodexConfig(path).get("mcp_servers"), { file: path, scope: "user", owner: "Codex" }),
  );
  const declinedIn = (path: string | undefined, within?: string): (() => string[] | undefined) =>
    follow(path, (file) => new ConfigValue(readJsonFile(file, within)).get("disabledMcpjsonServers").strings());
  const declinedInSettings = [
    declinedIn(join(workspace, ".claude/settings.json"), workspace),
    declinedIn(join(workspace, ".claude/settings.local.json"), workspace),
    declinedIn(paths.claudeUserSettings),
  ];

  return () => {
    const { local, everywhere, off = [], declined = [] } = claudeUser() ?? {};
    const shared = claudeProject();
    const alsoDeclined = shared ? declinedInSettings.flatMap((read) => read() ?? []) : [];
    return [
      switchOff(local, off),
      switchOff(shared, [...off, ...declined, ...alsoDeclined]),
      codexProject(),
      switchOff(everywhere, off),
      codexUser(),
      // Last, since neither agent reads them: they must not take the place of a server that works there.
      cursorProject(),
      vsCodeProject(),
    ].flatMap((file) => file ?? []);
  };
}

function switchOff(file: ServerFile | undefined, names: string[]): ServerFile | undefined {
  const entries = file?.entries.map((entry) => (names.includes(entry.name) ? { ...entry, enabled: false } : entry));
  return file && entries && { ...file, entries };
}

/** `.claude.json` is large and written by a program, so the fast parser reads it, and the other explains a fault. */
function readClaudeState(path: string): ConfigValue {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size > MAX_CLAUDE_STATE_BYTES) {
    throw new AgentError("bad_config", `${path} is over the limit of 100 MB. Make it smaller.`);
  }
  try {
    const text = decodeConfig(readFileSync(path));
    const { mcpServers, projects } = JSON.parse(text);
    const problem = (at: (string | number)[], message: string): AgentError =>
      new AgentError("bad_config", `${path}, at ${at.join(" > ")}: ${message}`);
    return new ConfigValue({ value: { mcpServers, projects }, problem });
  } catch {
    return new ConfigValue(readJsonFile(path));
  }
}
