import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readFileSync, readSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { writeWhole } from "@zq/host";

/** One of our own JSON files. One that a power cut tore is moved aside, and counts as missing. */
export function readRecord<T>(path: string): T | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError) renameSync(path, `${path}.torn`);
    else if (!isMissing(error)) throw error;
    return undefined;
  }
}

export function writeRecord(path: string, record: unknown, durable = false): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeWhole(path, JSON.stringify(record), { mode: 0o600, durable });
}

/** Adds lines in one write. A line break goes first, so that a torn line cannot spoil the next. */
export function appendLines(path: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  const append = (): void => appendFileSync(path, `\n${lines.join("\n")}\n`, { mode: 0o600 });
  try {
    append();
  } catch (error) {
    if (!isMissing(error)) throw error;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    append();
  }
}

export function appendRecords(path: string, records: readonly object[]): void {
  appendLines(
    path,
    records.map((record) => JSON.stringify(record)),
  );
}

/** Follows a file that only grows, unless it is replaced. */
export class LineReader {
  #inode = 0;
  #offset = 0;

  constructor(readonly path: string) {}

  /** The whole lines that have come since the last call. */
  newLines(): string[] {
    let fd: number;
    try {
      fd = openSync(this.path, "r");
    } catch (error) {
      if (isMissing(error)) return [];
      throw error;
    }
    try {
      const { ino, size } = fstatSync(fd);
      if (ino !== this.#inode || size < this.#offset) this.#offset = 0;
      this.#inode = ino;
      const buffer = Buffer.allocUnsafe(size - this.#offset);
      const bytes = buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, this.#offset));
      const end = bytes.lastIndexOf(10) + 1;
      this.#offset += end;
      return bytes.toString("utf8", 0, end).split("\n").filter(Boolean);
    } finally {
      closeSync(fd);
    }
  }

  /** The same as JSON, without the lines that a kill tore. */
  newRecords<T>(): T[] {
    return this.newLines().flatMap((line): T[] => {
      try {
        return [JSON.parse(line)];
      } catch {
        return [];
      }
    });
  }
}

function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ENOENT";
}
