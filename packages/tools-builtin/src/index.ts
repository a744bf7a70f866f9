export {
  /** @deprecated Import it from `@zq/host`. */
  createFetch,
  /** @deprecated Import it from `@zq/host`. */
  createLightFetch,
  /** @deprecated Import it from `@zq/host`. */
  type FetchOptions,
  /** @deprecated Import it from `@zq/host`. */
  type FolderEntry,
  /** @deprecated Import it from `@zq/host`. */
  IgnoreRules,
  /** @deprecated Import it from `@zq/host`. */
  type OpenedFile,
  /** @deprecated Import it from `@zq/host`. */
  RootedFiles,
  /** @deprecated Import it from `@zq/host`. */
  spawnProcess,
} from "@zq/host";
export { BUILTIN_TOOL_NAMES, BUILTIN_TOOLS, registerAllBuiltinTools, ToolRegistry } from "./builtin-tools.js";
export { RequestDirectoryTool } from "./collaboration/request-directory.js";
export { createListErrorsTool } from "./factories/list-errors.js";
export { createRecallTool, createRememberTool } from "./factories/memory.js";
export { createSkillTool, type LoadedSkill, type SkillSource } from "./factories/skill.js";
export { createListSubagentsTool, createSpawnSubagentTool, type Subagent } from "./factories/subagents.js";
export { diffFile } from "./files/edit/diff-file.js";
export { ReadFileTool } from "./files/read-file.js";
export { EditFileTool } from "./files/replace-in-file.js";
export { WriteFileTool } from "./files/write-file.js";
export { ripgrepPath } from "./process/ripgrep-path.js";
export { GrepSearchTool } from "./search/grep.js";
export { GlobSearchTool } from "./search/list-files.js";
export { runInShell } from "./shell/run-in-shell.js";
export { closeShells } from "./shell/session-shells.js";
export { SEARCH_PROVIDERS, type SearchService } from "./web/search/search.js";
export { createWebSearchTool } from "./web/web-search.js";
