import { ToolRegistry as CoreRegistry, type Tool } from "@zq/core";
import { AskUserTool } from "./collaboration/ask-user.js";
import { ExploreTool } from "./collaboration/explore.js";
import { ProposePlanTool } from "./collaboration/propose-plan.js";
import { RequestDirectoryTool } from "./collaboration/request-directory.js";
import { TodoWriteTool } from "./collaboration/todo-write.js";
import { ReadFileTool } from "./files/read-file.js";
import { EditFileTool } from "./files/replace-in-file.js";
import { WriteFileTool } from "./files/write-file.js";
import { GitDiffTool } from "./git/git-diff.js";
import { GitLogTool } from "./git/git-log.js";
import { GitStatusTool } from "./git/git-status.js";
import { ApplyPatchTool } from "./patch/apply-patch.js";
import { ApplyUnifiedDiffTool } from "./patch/apply-unified-diff.js";
import { GrepSearchTool } from "./search/grep.js";
import { GlobSearchTool } from "./search/list-files.js";
import { RunShellTool } from "./shell/run-shell.js";
import { ShellJobTool } from "./shell/shell-job.js";
import { WebFetchTool } from "./web/web-fetch.js";
import { createWebSearchTool } from "./web/web-search.js";

export const BUILTIN_TOOLS: Tool[] = [
  ReadFileTool,
  GlobSearchTool,
  GrepSearchTool,
  WriteFileTool,
  EditFileTool,
  ApplyPatchTool,
  ApplyUnifiedDiffTool,
  RunShellTool,
  GitStatusTool,
  GitDiffTool,
  GitLogTool,
  ShellJobTool,
  createWebSearchTool(),
  WebFetchTool,
  AskUserTool,
  ProposePlanTool,
  RequestDirectoryTool,
  TodoWriteTool,
  ExploreTool,
];

export const BUILTIN_TOOL_NAMES: string[] = BUILTIN_TOOLS.map((tool) => tool.name);

export function registerAllBuiltinTools(registry: CoreRegistry): void {
  for (const tool of BUILTIN_TOOLS) registry.register(tool, "internal");
}

/** The registry of `@zq/core`, able to fill itself with the built-in tools. */
export class ToolRegistry extends CoreRegistry {
  registerAllBuiltinTools(): void {
    registerAllBuiltinTools(this);
  }
}
