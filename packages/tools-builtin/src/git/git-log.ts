import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { MAX_OUTPUT, reading } from "./reading.js";

interface Args {
  path?: string;
  max_count?: number;
}

const MAX_COUNT = 500;

export const GitLogTool: Tool = builtinTool<Args>({
  name: "git_log",
  description: "List recent commits.",
  risk: "read",
  kind: "read",
  traits: { needsProcesses: true },
  properties: { path: { type: "string" }, max_count: { type: "integer", minimum: 1 } },
  required: [],
  aliases: { file_path: "path", limit: "max_count" },
  targets: ({ path = "." }) => [{ kind: "path", path, write: false }],
  execute: reading<Args>(false, async ({ read, pathspec, hasCommits }, { path, max_count = 20 }) => {
    if (!hasCommits) return "There are no commits yet.";
    const count = Math.min(max_count, MAX_COUNT);
    const format = ["--no-patch", "--date=short", "--format=%h %ad %an: %s", `--max-count=${count + 1}`];
    const { records, more } = await read(["log", ...format, "--", ...(path ? [pathspec] : [])], "\n", MAX_OUTPUT);
    const note = more || records.length > count ? "\n[There are older commits. Raise max_count, or name a path.]" : "";
    return records.slice(0, count).join("\n") + note || "No commit changes that path.";
  }),
});
