import { closeSync, constants, fstatSync, lstatSync, openSync, readlinkSync, readSync, type Stats } from "node:fs";
import { basename, dirname, join } from "node:path";
import { AgentError } from "@zq/core";
import type { RootedFiles } from "@zq/host";
import { type Blob, type Put, sameContent } from "./packs.js";

/** The largest file that is kept when a tool names it. No edit tool makes a larger one. */
const MAX_NAMED_FILE_BYTES = 100_000_000;

export interface FileState {
  kind: "file" | "link" | "folder";
  mode: number;
  size: number;
  mtime: number;
  ctime: number;
  ino: number;
  /** A file's bytes or a link's target. A file that is too large or unreadable has none. */
  blob?: Blob;
}

/** `null` means that nothing is there. */
export type State = FileState | null;

/** Undefined for a FIFO, a socket or a device. */
export function stateOf(stats: Stats): FileState | undefined {
  const kind = stats.isFile() ? "file" : stats.isDirectory() ? "folder" : stats.isSymbolicLink() ? "link" : undefined;
  // A restored file may have another owner, so it never gets a set-id bit.
  const mode = stats.mode & (kind === "folder" ? 0o7777 : 0o777);
  return kind && { kind, mode, size: stats.size, mtime: stats.mtimeMs, ctime: stats.ctimeMs, ino: stats.ino };
}

export function sameState(a: State, b: State): boolean {
  if (!a || !b) return a === b;
  if (a.kind !== b.kind || (a.kind !== "link" && a.mode !== b.mode)) return false;
  if (a.kind === "folder") return true;
  return a.blob && b.blob ? sameContent(a.blob, b.blob) : a.size === b.size && a.mtime === b.mtime;
}

export function isRestorable(state: State): boolean {
  return !state || state.kind === "folder" || state.blob !== undefined;
}

/** A link's target or a regular file's bytes. It follows no link and never waits, whatever is there by now. */
export function readContent(path: string, kind: FileState["kind"], maxBytes: number): Buffer | undefined {
  let fd: number | undefined;
  try {
    if (kind === "link") return readlinkSync(path, "buffer");
    fd = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const stats = fstatSync(fd);
    if (!stats.isFile() || stats.size > maxBytes) return undefined;
    const bytes = Buffer.allocUnsafe(stats.size);
    return readSync(fd, bytes, 0, bytes.length, 0) === bytes.length ? bytes : undefined;
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** What is at an absolute path now, or undefined if that cannot be known. A path behind a link counts as empty. */
export function capture(files: RootedFiles, path: string, put: Put, known?: Blob): State | undefined {
  let found: [State | undefined, Buffer?];
  try {
    found = files.inFolder(dirname(path), (pinned) => {
      const entry = join(pinned, basename(path));
      const state = stateOf(lstatSync(entry));
      return [
        state,
        state && state.kind !== "folder" ? readContent(entry, state.kind, MAX_NAMED_FILE_BYTES) : undefined,
      ];
    });
  } catch (error) {
    if (!AgentError.is(error)) throw error;
    return ["file_not_found", "not_a_directory", "invalid_path"].includes(error.code) ? null : undefined;
  }
  const [state, bytes] = found;
  return state && bytes ? { ...state, blob: put(bytes, known) } : state;
}
