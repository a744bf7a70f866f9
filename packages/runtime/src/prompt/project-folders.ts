import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AgentConfig } from "../config/load-config.js";

/** The folders from the repository's root down to the workspace. Outside git, or isolated, the workspace alone. */
export function projectFolders({ workspace, isolated }: AgentConfig): [root: string, ...below: string[]] {
  const below: string[] = [];
  for (let folder = workspace; !isolated; folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return [folder, ...below];
    if (dirname(folder) === folder) break;
    below.unshift(folder);
  }
  return [workspace];
}
