import { statSync } from "node:fs";

/** A string that changes when the file does. Empty if it cannot be seen. */
export function fileStamp(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : "";
  } catch {
    return "";
  }
}
