import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { AgentError, errorMessage, type Journal, type JournalEntry } from "@zq/core";
import { lockFolder } from "@zq/host";
import { defaultDataDir } from "../config/folders.js";
import type { OpenedJournal, SessionStore, SessionSummary } from "../session/session-store.js";
import { FileJournal, parseLine, readIfPresent } from "./file-journal.js";

const TITLE_LENGTH = 80;

/** Sessions as folders of JSON Lines files. Each workspace has an index, so opening one never scans the others. */
export class FileSessionStore implements SessionStore {
  constructor(private readonly dataDir: string = defaultDataDir(process.env)) {}

  async has(id: string): Promise<boolean> {
    return /^[\w-]{1,128}$/.test(id) && existsSync(this.#journalPath(id));
  }

  /** The workspace that a stored session belongs to. */
  async workspaceOf(id: string): Promise<string | undefined> {
    if (!(await this.has(id))) return undefined;
    const bytes = readIfPresent(this.#journalPath(id));
    const first = parseLine(bytes.toString("utf8", 0, bytes.indexOf(10)));
    return first?.type === "settings_changed" ? first.changes.workspace : undefined;
  }

  async open(id: string, workspace: string): Promise<OpenedJournal> {
    const folder = dirname(this.#journalPath(id));
    let unlock: () => void;
    try {
      unlock = await lockFolder(folder, { name: "writer", what: `Session ${id}`, patienceMs: 300 });
    } catch (error) {
      if (AgentError.is(error)) throw error;
      throw new AgentError(
        "journal_write",
        `Could not save sessions: ${errorMessage(error)}. Mend that, or set XDG_DATA_HOME.`,
      );
    }
    const file = new FileJournal(this.#journalPath(id));
    const children = new Map<string, FileJournal>();
    let used = existsSync(this.#journalPath(id));
    let indexed = false;
    const journal: Journal = {
      read: (afterSeq) => file.read(afterSeq),
      append: async (expectedSeq, entries, options) => {
        const started = !indexed && entries.find((entry) => entry.type === "turn_started");
        if (started) {
          this.#index(workspace, id, used, started);
          indexed = used = true;
        }
        await file.append(expectedSeq, entries, options);
      },
    };
    return {
      journal,
      subagentJournal(childId) {
        // Earlier subagents have mostly ended, and a long session must not keep a file open for each.
        for (const child of children.values()) child.release();
        const child = children.get(childId) ?? new FileJournal(join(folder, `${childId}.jsonl`));
        children.set(childId, child);
        return child;
      },
      async close() {
        for (const each of [file, ...children.values()]) each.close();
        // A session in which nothing was said is not worth keeping.
        if (!used) rmSync(folder, { recursive: true, force: true });
        unlock();
      },
    };
  }

  async list(workspace: string, limit: number = Number.POSITIVE_INFINITY): Promise<SessionSummary[]> {
    const lines = readIfPresent(this.#indexPath(workspace)).toString().split("\n");
    const found = new Map<string, SessionSummary>();
    for (const line of lines.toReversed()) {
      const { id, title = "" } = (line && (parseLine(line) as Partial<SessionSummary> | undefined)) || {};
      if (typeof id !== "string" || found.has(id)) continue;
      const stats = statSync(this.#journalPath(id), { throwIfNoEntry: false });
      if (stats) found.set(id, { id, title, updatedAt: Math.round(stats.mtimeMs) });
      if (found.size >= limit) break;
    }
    return [...found.values()];
  }

  #journalPath(id: string): string {
    return join(this.dataDir, "sessions", id, "journal.jsonl");
  }

  #indexPath(workspace: string): string {
    return join(
      this.dataDir,
      "workspaces",
      `${createHash("sha256").update(workspace).digest("hex").slice(0, 16)}.jsonl`,
    );
  }

  /** Adds a line each time that a process takes a session up, so the last line is the latest session. */
  #index(workspace: string, id: string, resumed: boolean, started: JournalEntry & { text?: string }): void {
    const path = this.#indexPath(workspace);
    const lines = resumed ? readIfPresent(path).toString().split("\n") : [];
    const title = started.text?.trim().slice(0, TITLE_LENGTH).replace(/\s+/g, " ").toWellFormed();
    const line =
      lines.findLast((text) => text.includes(`"id":"${id}"`) && parseLine(text)) ?? JSON.stringify({ v: 1, id, title });
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      // The newline goes first, so that a torn line cannot spoil the next.
      appendFileSync(path, `\n${line}`, { mode: 0o600 });
    } catch (error) {
      throw new AgentError(
        "journal_write",
        `Could not save the session (${errorMessage(error)}). Free some disk space.`,
      );
    }
  }
}
