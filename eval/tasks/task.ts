export interface Task {
  name: string;
  prompt: string;
  files: Record<string, string>;
  /** A shell command that succeeds once the task is done. The model does not see it. */
  check: string;
  /** What passes the check, to test the check itself: a command, or files, where `null` is one that is gone. */
  solution: string | Record<string, string | null>;
}

/** A check in JavaScript, with `same` and `read`. */
export const node = (code: string): string =>
  `node -e 'const { deepStrictEqual: same } = require("assert"), read = (path) => require("fs").readFileSync(path, "utf8"); ${code}'`;

export const python = (code: string): string => `python3 -B -c '${code}'`;

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
