import type { Argument } from "../shell/part.js";

/** What a program would read, as far as its words tell. */
export interface Reads {
  /** Words that are, or could be, paths. */
  paths: Argument[];
  /** It goes down into the folders among them, or into the current one if there are no such words. */
  walks?: Argument[];
  /** It would follow the links in a folder, so it may be given files only. */
  filesOnly?: boolean;
  /** It reads the repository that lies at or above `folders`, which are entered one after the other. */
  git?: { folders: Argument[]; showsFiles: boolean; comparesFiles: boolean };
}

/** Judges one program's arguments. Throws a `Doubt` unless it only reads with them. */
export type Reader = (args: Argument[]) => Reads;
