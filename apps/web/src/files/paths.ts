/** The page of a folder or a file in the workspace. Its path is in the query, because the server routes by extension. */
export function filesPath(path: string, kind: "folder" | "file"): string {
  return path ? `/files?${new URLSearchParams({ [kind]: path })}` : "/files";
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function extensionOf(path: string): string {
  return baseName(path).split(".").at(-1)?.toLowerCase() ?? "";
}

/** A tool's path as the files API takes it, or "" if it cannot be told to lie in the workspace. */
export function inWorkspace(path: string, workspace: string | undefined): string {
  const relative = workspace && path.startsWith(`${workspace}/`) ? path.slice(workspace.length + 1) : path;
  return /^([/~]|\.\.|[a-z]:)/i.test(relative) ? "" : relative.replace(/^\.\//, "");
}
