/** An error in a file. Lines and columns count from 1. */
export interface FileError {
  line: number;
  column: number;
  message: string;
  code?: string | number;
}

/** A file's text, with the errors that it has. */
export interface CheckedFile {
  text: string;
  errors: FileError[];
}

export interface FoundError {
  /** Absolute. */
  path: string;
  error: FileError;
}
