import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { writeWhole } from "@zq/host";
import type { ShellState } from "./interpreter.js";

const VERSION = 1;

export interface StoredShell extends ShellState {
  language?: string;
  /** Whether it was made in a sandbox. */
  confined?: boolean;
  /** Counts on after a resume, so that an old id never names a new job. */
  jobs?: number;
}

/** A shell's state, in a file if there is a place for one. It is read each time: another process may have had the session. */
export class StateFile {
  #state: StoredShell = {};
  #text: string | undefined;

  constructor(private readonly path: string | undefined) {}

  read(note: (text: string) => void): StoredShell {
    if (!this.path) return this.#state;
    let text: string;
    try {
      text = readFileSync(this.path, "utf8");
    } catch {
      return this.#state;
    }
    if (text === this.#text) return this.#state;
    const parsed = parse(text);
    if (parsed) this.#state = parsed;
    else {
      const aside = `${this.path}.${Date.now()}.unread`;
      renameSync(this.path, aside);
      note(`The shell's saved state is damaged or from a newer release. It was moved to ${aside}.`);
    }
    this.#text = text;
    return this.#state;
  }

  update(changes: StoredShell, note: (text: string) => void): void {
    if (Object.entries(changes).every(([key, value]) => this.#state[key as keyof StoredShell] === value)) return;
    this.#state = { ...this.#state, ...changes };
    if (!this.path) return;
    const text = JSON.stringify({ version: VERSION, ...this.#state });
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      writeWhole(this.path, text, { mode: 0o600, durable: false });
      this.#text = text;
    } catch (error) {
      note(
        `The shell's state could not be saved (${(error as NodeJS.ErrnoException).code}), and will not outlast a restart.`,
      );
    }
  }
}

function parse(text: string): StoredShell | undefined {
  try {
    const { version, ...state } = JSON.parse(text) as StoredShell & { version?: number };
    const { cwd = "", restore = "", jobs = 0 } = state;
    const sound = typeof cwd === "string" && typeof restore === "string" && Number.isInteger(jobs);
    return version === VERSION && sound ? state : undefined;
  } catch {
    return undefined;
  }
}
