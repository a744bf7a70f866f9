import { randomUUID } from "node:crypto";
import {
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  linkSync,
  lstatSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { systemPath } from "./system-path.js";

type SystemPath = string | Buffer;

export interface WriteOptions {
  /** Permission bits. The default keeps those of an existing file. */
  mode?: number;
  /** `false` fails with `file_exists` instead of replacing a file. */
  overwrite?: boolean;
  /** `false` does not wait for the disk. */
  durable?: boolean;
  /** The name of the temporary file beside it, from a `WriteLog`. The default is a random one. */
  temporary?: string;
}

export function temporaryName(): string {
  return `.zq-${randomUUID().slice(0, 13)}.tmp`;
}

/** Writes a file so that it is never seen half written. Its folder must exist. A link at `path` is replaced. */
export function writeWhole(path: string, content: Uint8Array | string, options: WriteOptions = {}): void {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  const present = lstatSync(systemPath(path), { throwIfNoEntry: false });
  const old = present?.isFile() ? present : undefined;
  // A rename would part the file from its other names.
  let inPlace = old !== undefined && old.nlink > 1;
  try {
    if (!inPlace) writeAndRename(path, bytes, old, options);
  } catch (error) {
    // The folder is not ours to write, the file's owner cannot be kept, or the file is a mount point.
    inPlace = old !== undefined && ["EACCES", "EPERM", "EBUSY"].includes((error as NodeJS.ErrnoException).code ?? "");
    if (!inPlace) throw error;
  }
  if (inPlace) writeInPlace(systemPath(path), bytes, options);
}

function writeAndRename(path: string, bytes: Uint8Array, old: Stats | undefined, options: WriteOptions): void {
  const temporary = systemPath(join(dirname(path), options.temporary ?? temporaryName()));
  const mode = options.mode ?? old?.mode;
  const fd = openSync(temporary, "wx", mode === undefined ? 0o666 : 0o600);
  try {
    try {
      const made = fstatSync(fd);
      if (old && (old.uid !== made.uid || old.gid !== made.gid)) fchownSync(fd, old.uid, old.gid);
      writeAll(fd, bytes, 0, bytes.length);
      if (mode !== undefined) fchmodSync(fd, mode & 0o7777);
      if (options.durable !== false) fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    if (options.overwrite === false) claimName(temporary, systemPath(path));
    else renameSync(temporary, systemPath(path));
  } finally {
    rmSync(temporary, { force: true });
  }
}

function claimName(temporary: SystemPath, path: SystemPath): void {
  try {
    linkSync(temporary, path);
  } catch (error) {
    if (lstatSync(path, { throwIfNoEntry: false })) throw error;
    // This file system has no hard links.
    renameSync(temporary, path);
  }
}

function writeInPlace(path: SystemPath, bytes: Uint8Array, options: WriteOptions): void {
  const fd = openSync(path, constants.O_WRONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const { size, mode } = fstatSync(fd);
    try {
      // Growing comes first, so that a full disk is met while the old bytes are still whole.
      writeAll(fd, bytes, size, bytes.length);
    } catch (error) {
      ftruncateSync(fd, size);
      throw error;
    }
    writeAll(fd, bytes, 0, Math.min(size, bytes.length));
    ftruncateSync(fd, bytes.length);
    if (options.mode !== undefined && (options.mode ^ mode) & 0o7777) fchmodSync(fd, options.mode & 0o7777);
    if (options.durable !== false) fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

function writeAll(fd: number, bytes: Uint8Array, start: number, end: number): void {
  for (let at = start; at < end; ) at += writeSync(fd, bytes, at, end - at, at);
}
