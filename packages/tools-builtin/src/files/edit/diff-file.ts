/** Two versions of a file. A side that is missing means that the file did not exist. */
export interface FileVersions {
  path: string;
  before?: Buffer;
  after?: Buffer;
  /** Its new mode, if that changes. */
  mode?: number;
}

/** A unified diff of one file in any encoding, for people to read. */
export async function diffFile(versions: FileVersions): Promise<string> {
  return (await import("./describe-change.js")).describeChange(versions);
}
