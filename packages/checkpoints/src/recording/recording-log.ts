import { rmSync, statSync, utimes } from "node:fs";
import type { Root } from "@zq/core";
import type { State } from "../snapshots/file-state.js";
import type { Blob } from "../storage/contents.js";
import { appendRecords, LineReader } from "../storage/record-file.js";

export const HEARTBEAT_MS = 1000;

export type RecordingLine =
  | { type: "start"; turnSeq: number; at: number }
  /** The first one has git's `head` and `stashes`. */
  | { type: "snapshot"; tree: Blob; at: number; head?: string; stashes?: string[] }
  /** The latest state of a path that a tool named. It stands above the snapshots. Without `state`, it no longer does. */
  | { type: "seen"; path: string; state?: State }
  | { type: "writing"; paths: string[]; roots: Root[] }
  | { type: "written"; paths: string[] }
  /** The first command since the latest snapshot. */
  | { type: "command"; at: number };

/** What the next process needs to finish a recording, if this one is killed. */
export class RecordingLog {
  #unsaved: RecordingLine[] = [];
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(private readonly file: string) {}

  /** The lines that a killed process left, and until when it lived. */
  read(): { lines: RecordingLine[]; aliveUntil: number } {
    const beat = statSync(this.file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return { lines: new LineReader(this.file).newRecords(), aliveUntil: beat + HEARTBEAT_MS };
  }

  add(line: RecordingLine): void {
    this.#unsaved.push(line);
  }

  save(): void {
    appendRecords(this.file, this.#unsaved);
    this.#unsaved = [];
  }

  startHeartbeat(): void {
    this.#heartbeat = setInterval(
      () => utimes(this.file, new Date(), new Date(), () => undefined),
      HEARTBEAT_MS,
    ).unref();
  }

  stopHeartbeat(): void {
    clearInterval(this.#heartbeat);
  }

  remove(): void {
    rmSync(this.file, { force: true });
  }
}
