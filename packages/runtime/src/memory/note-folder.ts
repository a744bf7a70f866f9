import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { AgentError, errorMessage, type Note, type NoteStore, redact } from "@zq/core";
import { writeWhole } from "@zq/host";
import type { AgentConfig } from "../config/load-config.js";
import { readConfigText } from "../config/read-config-text.js";

const MAX_NOTES = 500;
const MAX_NOTE_LENGTH = 10_000;

/** One project's notes, as a Markdown file each. A person may edit, add and delete them. */
export class NoteFolder implements NoteStore {
  readonly path: string;
  readonly #parent: string;
  readonly #config: AgentConfig;
  readonly #secrets: () => readonly string[];

  constructor(parent: string, config: AgentConfig, secrets: () => readonly string[]) {
    this.path = folderOf(parent, config.project ?? config.workspace);
    this.#parent = parent;
    this.#config = config;
    this.#secrets = secrets;
  }

  async list(): Promise<Note[]> {
    return this.listSync();
  }

  listSync(): Note[] {
    return this.#names()
      .map((name) => ({ name, time: statSync(this.#file(name), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time || (a.name < b.name ? -1 : 1))
      .flatMap(({ name }) => {
        const text = this.#config.warnings.attempt(() => readConfigText(this.#file(name)))?.trim();
        return text ? [{ name, text }] : [];
      });
  }

  async save(given: string, wanted?: string): Promise<string> {
    const text = redact(given, this.#secrets()).trim();
    if (!text || text.length > MAX_NOTE_LENGTH) {
      throw new AgentError(
        "invalid_note",
        `A note has 1 to ${MAX_NOTE_LENGTH} characters, and this has ${text.length}.`,
      );
    }
    const names = this.#names();
    const chosen = wanted && (names.includes(wanted) ? wanted : slug(redact(wanted, this.#secrets()), 60));
    const name = chosen || `${slug(text, 32) || "note"}-${shortHash(text, 6)}`;
    if (names.length >= MAX_NOTES && !names.includes(name)) {
      throw new AgentError("too_many_notes", `There are ${MAX_NOTES} notes already. Replace or delete one.`);
    }
    try {
      mkdirSync(this.path, { recursive: true, mode: 0o700 });
      writeWhole(this.#file(name), `${text}\n`, { mode: 0o600 });
    } catch (error) {
      throw new AgentError("write_failed", `Could not save a note in ${this.path}: ${errorMessage(error)}.`);
    }
    return name;
  }

  async delete(name: string): Promise<boolean> {
    if (!this.#names().includes(name)) return false;
    rmSync(this.#file(name), { force: true });
    return true;
  }

  /** Copies the notes that were saved while the workspace lay at another path. */
  adoptWorkspace(oldPath: string): void {
    const old = folderOf(this.#parent, oldPath);
    if (existsSync(old)) cpSync(old, this.path, { recursive: true, force: false, preserveTimestamps: true });
  }

  #names(): string[] {
    if (!existsSync(this.path)) return [];
    return readdirSync(this.path).flatMap((file) => (file.endsWith(".md") ? [file.slice(0, -3)] : []));
  }

  #file(name: string): string {
    return join(this.path, `${name}.md`);
  }
}

/** The files are bare text, so the folder carries the format's version. */
function folderOf(parent: string, workspace: string): string {
  return join(parent, "v1", `${slug(basename(workspace), 40)}-${shortHash(workspace, 12)}`);
}

function slug(text: string, length: number): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, length).join("").replace(/-$/, "");
}

function shortHash(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}
