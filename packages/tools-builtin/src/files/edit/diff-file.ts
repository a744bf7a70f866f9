import type { FileVersions } from "./describe-change.js";

/** A unified diff of one file in any encoding, for people to read. */
export async function diffFile(versions: FileVersions): Promise<string> {
  return (await import("./describe-change.js")).describeChange(versions);
}
