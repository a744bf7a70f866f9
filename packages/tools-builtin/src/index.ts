export { BUILTIN_TOOL_NAMES, BUILTIN_TOOLS, registerAllBuiltinTools, ToolRegistry } from "./builtin-tools.js";
export { GrepSearchTool } from "./files/grep.js";
export { GlobSearchTool } from "./files/list-files.js";
export { ReadFileTool } from "./files/read-file.js";
export { EditFileTool } from "./files/replace-in-file.js";
export { WriteFileTool } from "./files/write-file.js";
export type { FetchOptions } from "./http/connections.js";
export { createFetch } from "./http/create-fetch.js";
export { spawnProcess } from "./process/spawn-process.js";
