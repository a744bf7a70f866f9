import { createHash } from "node:crypto";

/** Names what is stored for one workspace in the data folder. */
export function workspaceKey(workspace: string): string {
  return createHash("sha256").update(workspace).digest("hex").slice(0, 16);
}
