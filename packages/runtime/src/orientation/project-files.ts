import { existsSync } from "node:fs";
import { join } from "node:path";
import { AgentError } from "@zq/core";
import { readConfigText } from "../config/read-config-text.js";
import { type ProjectCommands, projectCommands } from "./project-commands.js";

/** Whether a deny rule covers this absolute path. */
export type Hidden = (path: string) => boolean;

/** How the workspace is built and tested, going by the files that the model may read. */
export function commandsIn(workspace: string, hidden: Hidden): ProjectCommands[] {
  const has = (name: string): boolean => existsSync(join(workspace, name)) && !hidden(join(workspace, name));
  return projectCommands(has, (name) => (has(name) ? readIfPossible(workspace, name) : undefined));
}

function readIfPossible(workspace: string, name: string): string | undefined {
  try {
    return readConfigText(join(workspace, name), workspace);
  } catch (error) {
    // The model learns why when it reads the file itself.
    if (AgentError.is(error)) return undefined;
    throw error;
  }
}
