import { isAbsolute, relative } from "node:path";
import { isInside } from "@zq/host";

export function relativePath(path: string, workspace: string): string {
  return isAbsolute(path) && isInside(workspace, path) ? relative(workspace, path) || "." : path;
}
