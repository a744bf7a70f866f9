import { promises as fs } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { AgentError, isAllowed, type Root, type Tool } from "@zq/core";
import { isInside } from "@zq/host";
import { builtinTool } from "../builtin-tool.js";
import { inSession, unanswered } from "./in-session.js";

export const RequestDirectoryTool: Tool = builtinTool<{ path: string; reason: string; writable?: boolean }>({
  name: "request_directory",
  description: "Ask the user for access to an existing folder outside the workspace, when the task needs it.",
  risk: "read",
  kind: "other",
  traits: { parallel: false, quiet: true },
  // The calls after it in a batch count on the grant.
  properties: {
    path: { type: "string", minLength: 1, maxLength: 4096 },
    reason: { type: "string", maxLength: 2000, description: "Shown to the user" },
    writable: { type: "boolean", description: "Default: read only" },
  },
  required: ["path", "reason"],
  async execute({ path: given, reason, writable = false }, outer) {
    const context = inSession(outer, "request_directory");
    const path = await realFolder(resolve(context.workspace ?? ".", given.replace(/^~(?=$|[\\/])/, homedir)));
    const granted = `You may ${writable ? "read and write" : "read"} ${path} now.`;
    if (context.roots.some((root) => covers(root, path, writable))) return granted;
    // The key binds the answer to the folder that was shown, wherever a link leads later.
    const answer = await context.request({ kind: "directory", path, reason, writable }, { key: path });
    return isAllowed(answer) ? granted : unanswered(answer, `The user refused access to ${path}.`, "Work without it.");
  },
});

async function realFolder(path: string): Promise<string> {
  const real = await fs.realpath(path).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "ENOENT" ? "does not exist" : `cannot be opened (${error.code})`;
    throw new AgentError("no_folder", `${path} ${cause}. Request a folder that exists.`);
  });
  if ((await fs.stat(real)).isDirectory()) return real;
  throw new AgentError("no_folder", `${path} is a file. Request the folder that holds it.`);
}

function covers(root: Root, path: string, writable: boolean): boolean {
  return (root.writable || !writable) && isInside(root.path, path);
}
