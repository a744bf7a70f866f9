import { dirname } from "node:path";
import { AgentError, type CallToJudge, riskOf } from "@zq/core";
import type { RootedFiles } from "@zq/host";

/** The paths that a call says it writes, with the folders that it would make. `exact`: it writes nothing else. */
export function writtenPaths(call: CallToJudge, files: RootedFiles): { paths: string[]; exact: boolean } {
  const editsFiles = riskOf(call.tool) === "write_local";
  // The judged targets have their links resolved, but deleting a link changes the link itself.
  const targets = [...call.targets, ...(editsFiles ? (call.tool.targets?.(call.arguments) ?? []) : [])];
  const written = targets.flatMap((target) =>
    target.kind === "path" && target.write ? withNewFolders(files, target.path) : [],
  );
  const paths = [...new Set(written)];
  const namesFolder = paths.some((path) => files.stat(path)?.isDirectory());
  return { paths, exact: editsFiles && paths.length > 0 && !namesFolder };
}

/** The real path, and the folders above it that do not exist yet. Empty for a path that cannot be written. */
export function withNewFolders(files: RootedFiles, given: string): string[] {
  try {
    const path = files.resolve(given, { write: true, follow: false });
    const paths = [path];
    // This throws for a path that leads through a file.
    files.stat(path);
    let folder = dirname(path);
    while (!files.stat(folder)) {
      paths.push(folder);
      folder = dirname(folder);
    }
    return paths;
  } catch (error) {
    if (AgentError.is(error)) return [];
    throw error;
  }
}
