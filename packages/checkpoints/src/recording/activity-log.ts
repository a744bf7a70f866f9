import { hostname } from "node:os";
import { join } from "node:path";
import { isAlive, processIdentity } from "@zq/host";
import { appendRecords, LineReader } from "../storage/record-file.js";

const HOUR_MS = 3_600_000;
/** No command runs longer than an hour, so what began before the last three files has ended. */
const FILES_READ = 3;

/** A time in which zqagent was changing the workspace. */
export interface Activity {
  /** Missing for what belongs to no turn, such as an upload. */
  sessionId?: string;
  /** What it wrote. Missing if it may have written anything, as a command may. */
  paths?: readonly string[];
  from: number;
  /** Missing while it goes on. */
  to?: number;
}

type Line = Partial<Activity> & { id: string; process?: string; host?: string };

/** Tells each turn what the other sessions and processes of a workspace did meanwhile. It has a file for each hour. */
export class ActivityLog {
  readonly #prefix = Math.random().toString(36).slice(2, 10);
  readonly #readers = new Map<number, LineReader>();
  readonly #known = new Map<string, Line>();
  #count = 0;

  constructor(private readonly folder: string) {}

  /** Returns what to call at its end. */
  begin(activity: Pick<Activity, "sessionId" | "paths">): () => void {
    const from = Date.now();
    const id = `${this.#prefix}-${++this.#count}`;
    const file = this.#file(Math.floor(from / HOUR_MS));
    const append = (line: Line): void => {
      try {
        appendRecords(file, [line]);
      } catch {
        // The work itself must go on. At worst another turn takes it for its own, and what undo replaces is kept.
      }
    };
    append({ id, ...activity, from, process: processIdentity(), host: hostname() });
    return () => append({ id, to: Date.now() });
  }

  /** What anyone but this session has done since a time. */
  ofOthers(sessionId: string, since: number): Activity[] {
    this.#catchUp();
    return [...this.#known.values()].filter((line): line is Line & Activity => {
      if (line.from === undefined || line.sessionId === sessionId) return false;
      if (line.to !== undefined) return line.to >= since;
      return line.from >= since || line.host !== hostname() || isAlive(line.process ?? "");
    });
  }

  #catchUp(): void {
    const now = Math.floor(Date.now() / HOUR_MS);
    const oldest = now - FILES_READ + 1;
    for (const hour of this.#readers.keys()) if (hour < oldest) this.#readers.delete(hour);
    for (const [id, { from = 0 }] of this.#known) if (from < oldest * HOUR_MS) this.#known.delete(id);
    for (let hour = oldest; hour <= now; hour++) {
      const reader = this.#readers.get(hour) ?? new LineReader(this.#file(hour));
      this.#readers.set(hour, reader);
      for (const line of reader.newRecords<Line>()) this.#known.set(line.id, { ...this.#known.get(line.id), ...line });
    }
  }

  #file(hour: number): string {
    return join(this.folder, `${hour}.jsonl`);
  }
}
