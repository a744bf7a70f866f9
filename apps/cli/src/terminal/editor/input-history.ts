import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeWhole } from "@zq/host";

const KEPT = 1000;
const MAX_ENTRY_LENGTH = 10_000;

/** What was entered in one workspace, as JSON Lines. It is a convenience, so a failure to read or save it is silent. */
export class InputHistory {
  /** The oldest first. */
  readonly entries: string[] = [];
  readonly #path: string;

  constructor(
    dataDir: string,
    workspace: string,
    /** An entry as it is stored, or undefined to keep it for this run alone. */
    private readonly toStore: (text: string) => string | undefined,
  ) {
    const name = createHash("sha256").update(workspace).digest("hex").slice(0, 16);
    this.#path = join(dataDir, "history", `${name}.jsonl`);
    attempt(() => {
      const lines = readFileSync(this.#path, "utf8").split("\n").filter(Boolean);
      const latest = lines.slice(-KEPT);
      for (const line of latest) {
        const text = attempt(() => (JSON.parse(line) as { text?: unknown }).text);
        if (typeof text === "string") this.entries.push(text);
      }
      if (lines.length < 2 * KEPT) return;
      writeWhole(this.#path, latest.join("\n"), { mode: 0o600, durable: false });
    });
  }

  add(text: string): void {
    if (text === this.entries.at(-1) || text.length > MAX_ENTRY_LENGTH) return;
    this.entries.push(text);
    attempt(() => {
      const stored = this.toStore(text);
      if (stored === undefined) return;
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      appendFileSync(this.#path, `\n${JSON.stringify({ v: 1, text: stored })}`, { mode: 0o600 });
    });
  }
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
