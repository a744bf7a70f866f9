import { join, resolve } from "node:path";
import { AgentError, type Root, type Tool, ToolErrorCode, toolError } from "@zq/core";
import { isInside } from "@zq/host";
import type { ServerOptions } from "../options.js";

/** Refuses a list through which one tenant could reach the others' files, the database or the master key. */
export function checkGrantable({ grantable, dataDir }: ServerOptions): void {
  const root = grantable.find(({ path }) => isInside(path, dataDir) || isInside(join(dataDir, "tenants"), path));
  if (!root) return;
  throw new AgentError(
    "bad_config",
    `${root.writable ? "--allow-write-dir" : "--allow-dir"} ${root.path} would open tenants' data in ${dataDir} to ` +
      "all of them. List a folder apart from it, or choose another --data-dir.",
  );
}

export function isGrantable(listed: readonly Root[], { path, writable }: Root): boolean {
  return listed.some((root) => root.path === path && (root.writable || !writable));
}

/**
 * `request_directory`, held to the operator's list. A listed folder is granted whole, since one inside it could later
 * be swapped for a link.
 */
export function requestListedDirectory(tool: Tool, listed: readonly Root[]): Tool {
  const names = listed.map(({ path, writable }) => `${path} (${writable ? "read or write" : "read only"})`).join(", ");
  return {
    ...tool,
    description: `Ask the user for file tools' access to one of these folders: ${names}.`,
    async execute(args, context) {
      const wanted = resolve(context?.workspace ?? "/", String(args.path));
      const root = listed.find(({ path, writable }) => (writable || !args.writable) && isInside(path, wanted));
      if (root) return tool.execute({ ...args, path: root.path }, context);
      return toolError(ToolErrorCode.APPROVAL_DENIED, `This server can grant only: ${names}. Work without the rest.`);
    },
  };
}
