import { isAbsolute, relative, resolve, sep } from "node:path";
import { type Root, type Tool, ToolErrorCode, toolError } from "@zq/core";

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
      const root = listed.find(({ path, writable }) => {
        const way = relative(path, wanted);
        return (writable || !args.writable) && way.split(sep)[0] !== ".." && !isAbsolute(way);
      });
      if (root) return tool.execute({ ...args, path: root.path }, context);
      return toolError(ToolErrorCode.APPROVAL_DENIED, `This server can grant only: ${names}. Work without the rest.`);
    },
  };
}
