import { readlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { AgentError, errorMessage } from "@zq/core";
import { type PlannedChange, type RootedFiles, recordWrites } from "@zq/host";
import type { Staged } from "./staged.js";

/** Writes all of the changes or none. With a `logFolder`, that also holds if the process is killed. */
export function writeStaged(files: RootedFiles, staged: readonly Staged[], logFolder: string | undefined): void {
  // Removals come last, so that both names of a moved file exist for a moment rather than neither.
  const ordered = staged.toSorted((a, b) => Number(!a.after) - Number(!b.after));
  const log = recordWrites(logFolder, {
    changes: ordered.map((change) => planned(files, change)),
    folders: [...new Set(ordered.map(({ real }) => dirname(real)))],
    newFolders: [...new Set(ordered.flatMap(({ real, before }) => (before ? [] : missingFolders(files, real))))],
  });
  try {
    for (const { path, before, after, mode } of ordered) {
      if (after) files.write(path, after, { mode, overwrite: before !== undefined, temporary: log.temporary });
      else files.remove(path);
    }
  } catch (error) {
    const stuck = log.rollBack().map((real) => ordered.find((change) => change.real === real)?.path);
    const state =
      stuck.length > 0
        ? `These files were changed and could not be put back: ${stuck.join(", ")}.`
        : "Nothing was changed.";
    throw new AgentError("write_failed", `${errorMessage(error)} ${state}`);
  } finally {
    log.close();
  }
}

function planned(files: RootedFiles, { real, stats, before, after }: Staged): PlannedChange {
  if (!stats?.isSymbolicLink()) return { path: real, before, after, mode: stats?.mode };
  const target = files.inFolder(dirname(real), (pinned) => readlinkSync(join(pinned, basename(real)), "buffer"));
  return { path: real, before: target, link: true };
}

function missingFolders(files: RootedFiles, real: string): string[] {
  const folder = dirname(real);
  return files.stat(folder) ? [] : [folder, ...missingFolders(files, folder)];
}
