import type { Stats } from "node:fs";
import { dirname } from "node:path";
import { AgentError, errorMessage, type ToolContext } from "@zq/core";
import type { RootedFiles } from "@zq/host";
import { fileError } from "@zq/host";
import { callFiles, refuseHidden } from "../call-files.js";
import { lastSeen, markSeen, stampOf } from "../read-stamps.js";
import { decodeFile, encodeFile, type Text, type TextFile } from "../text/text-file.js";
import { keepSecrets } from "./keep-secrets.js";

const MAX_FILE_BYTES = 20_000_000;
const MAX_TOTAL_BYTES = 100_000_000;
const PREVIEWED = "files:previewed";

/** One file of a change: what is on disk, and what will be. */
export interface Staged {
  path: string;
  real: string;
  stats?: Stats;
  before?: Buffer;
  after?: Buffer;
  mode?: number;
  /** No match vouches for the change, so the file must be the one that the model read, or that the user approved. */
  guard?: "read" | "approved";
}

/** The changes of one call. They are worked out in memory, and then written all or not at all. */
export class ChangeSet {
  readonly #context: ToolContext | undefined;
  readonly #files: RootedFiles;
  readonly #staged = new Map<string, Staged>();
  #bytes = 0;

  constructor(context?: ToolContext) {
    this.#context = context;
    this.#files = callFiles(context);
  }

  get changes(): Staged[] {
    const differs = ({ before, after, mode }: Staged): boolean =>
      mode !== undefined || (before && after ? !before.equals(after) : before !== after);
    return [...this.#staged.values()].filter(differs);
  }

  /** The file as the changes so far leave it. With `follow: false` a link is staged as itself, without content. */
  stage(path: string, follow = true): Staged {
    if (/^~[\\/]/.test(path) && !this.#files.stat("~")) {
      throw new AgentError("invalid_path", `"~" is not expanded in ${path}. Give the full path.`);
    }
    if (/[\\/]$/.test(path)) throw fileError("EISDIR", path);
    const real = this.#files.resolve(path, { write: true, follow });
    refuseHidden(real, path, this.#context);
    const staged = this.#staged.get(real) ?? this.#load(path, real, follow);
    this.#staged.set(real, staged);
    return staged;
  }

  /** Changes the text of an existing file, in its own encoding. */
  async edit(staged: Staged, change: (file: TextFile) => Text): Promise<TextFile> {
    if (!staged.after) throw fileError("ENOENT", staged.path);
    const file = await decodeFile(staged.path, staged.after);
    staged.after = encodeFile(file, keepSecrets(file, change(file), this.#context?.redact));
    return file;
  }

  /** Notes what the user is about to be shown, so that a save during their wait is noticed. */
  markPreviewed(): void {
    this.#checkGuards();
    const stamps = this.changes.flatMap((staged) => (staged.guard ? [[staged.real, stampBefore(staged)]] : []));
    if (stamps.length === 0) return;
    this.#context?.data.set(PREVIEWED, { callId: this.#context.callId, stamps: Object.fromEntries(stamps) });
  }

  commit(): void {
    this.#checkGuards();
    // Removals come last: if we are killed in a move, both names exist rather than neither.
    const changes = this.changes.sort((a, b) => Number(!a.after) - Number(!b.after));
    for (const staged of changes) this.#checkUnchanged(staged);
    const newFolders = changes.flatMap(({ real, before }) => (before ? [] : this.#missingFolders(real)));
    const done: Staged[] = [];
    try {
      for (const staged of changes) {
        const { path, after, before, mode } = staged;
        if (after) this.#files.write(path, after, { mode, overwrite: before !== undefined });
        else this.#files.remove(path);
        done.push(staged);
      }
    } catch (error) {
      throw new AgentError("write_failed", `${errorMessage(error)} ${this.#rollBack(done, newFolders)}`);
    }
    for (const staged of changes) this.#markWritten(staged);
  }

  #load(path: string, real: string, follow: boolean): Staged {
    const link = follow ? undefined : this.#files.stat(path);
    if (link?.isSymbolicLink()) return { path, real, stats: link, before: Buffer.alloc(0), after: Buffer.alloc(0) };
    try {
      const { bytes, stats } = this.#files.read(path, MAX_FILE_BYTES);
      this.#bytes += bytes.length;
      if (this.#bytes <= MAX_TOTAL_BYTES) return { path, real, stats, before: bytes, after: bytes };
    } catch (error) {
      if (AgentError.is(error, "file_not_found")) return { path, real };
      throw error;
    }
    throw new AgentError("too_large", "One call changes at most 100 MB of files. Split it.");
  }

  #checkGuards(): void {
    const context = this.#context;
    const previewed = context?.data.get(PREVIEWED) as { callId: string; stamps: Record<string, string> } | undefined;
    for (const staged of this.changes) {
      if (!staged.guard || !staged.before) continue;
      const read = staged.guard === "read" ? lastSeen(staged.real, context) : undefined;
      const approved = previewed?.callId === context?.callId ? previewed?.stamps[staged.real] : undefined;
      const stamp = stampBefore(staged);
      if ((approved ?? stamp) !== stamp) throw changed(staged, "while the approval waited");
      if ((read ?? stamp) !== stamp) throw changed(staged, "after you last read it");
    }
  }

  #checkUnchanged(staged: Staged): void {
    const [was, now] = [staged.stats, this.#files.stat(staged.real)];
    if (was?.ino !== now?.ino || was?.size !== now?.size || was?.mtimeMs !== now?.mtimeMs) {
      throw changed(staged, "just now");
    }
    if (was?.isFile() && staged.after && !(was.mode & 0o222)) {
      throw new AgentError(
        "permission_denied",
        `${staged.path} is read-only. Ask the user before you change its mode.`,
      );
    }
  }

  #missingFolders(real: string): string[] {
    const folder = dirname(real);
    return this.#files.stat(folder) ? [] : [folder, ...this.#missingFolders(folder)];
  }

  #rollBack(done: Staged[], newFolders: string[]): string {
    const stuck: string[] = [];
    for (const { path, before, stats } of done.reverse()) {
      try {
        if (stats?.isSymbolicLink()) stuck.push(path);
        else if (before) this.#files.write(path, before, { mode: stats?.mode });
        else this.#files.remove(path);
      } catch {
        stuck.push(path);
      }
    }
    for (const folder of newFolders.sort().reverse()) {
      try {
        this.#files.remove(folder);
      } catch {
        // It was never made, or someone else has put a file in it.
      }
    }
    return stuck.length > 0
      ? `These files were changed and could not be put back: ${stuck.join(", ")}.`
      : "Nothing was changed.";
  }

  /** After a partial edit of a file that the model has not seen in its present form, it still has not. */
  #markWritten(staged: Staged): void {
    const { real, before, after } = staged;
    const seen = lastSeen(real, this.#context);
    if (after && before && seen !== undefined && seen !== stampBefore(staged)) return;
    const stats = after && this.#files.stat(real);
    markSeen(real, stats ? stampOf(stats, after) : null, this.#context);
  }
}

function stampBefore({ stats, before }: Staged): string {
  return stats ? stampOf(stats, before) : "absent";
}

function changed({ path }: Staged, when: string): AgentError {
  return new AgentError(
    "file_changed",
    `${path} changed ${when}. Nothing was written. Read it again, and keep that change.`,
  );
}
