import { hash, randomUUID } from "node:crypto";
import { closeSync, fsync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

const WRITE_BYTES = 1_048_576;

/** Content and where it lies: `<hash>.<pack>.<offset>.<length>`. The hash alone names content that is not stored. */
export type Blob = string;

export function hashOf(bytes: Uint8Array): string {
  return hash("sha256", bytes, "base64url").slice(0, 22);
}

export function sameContent(a: Blob, b: Blob): boolean {
  return a.slice(0, 22) === b.slice(0, 22);
}

export function packOf(blob: Blob): string {
  return blob.split(".")[1] ?? "";
}

/** The content, or undefined if it was pruned or damaged. */
export function readBlob(packs: string, blob: Blob): Buffer | undefined {
  const [, pack = "", offset, length] = blob.split(".");
  let fd: number | undefined;
  try {
    fd = openSync(join(packs, pack), "r");
    const bytes = Buffer.allocUnsafe(Number(length));
    readSync(fd, bytes, 0, bytes.length, Number(offset));
    return sameContent(hashOf(bytes), blob) ? bytes : undefined;
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** Stores content, unless it is what `known` already holds. */
export type Put = (bytes: Buffer, known?: Blob) => Blob;

/**
 * Gives `work` a new pack to fill. A pack is contents end to end, and never changes once it is written: one file costs
 * far less than one for each content, and processes need no lock to share a store.
 */
export async function withPack<T>(
  packs: string,
  work: (put: Put) => T | Promise<T>,
): Promise<{ value: T; size: number }> {
  const name = randomUUID().replaceAll("-", "").slice(0, 12);
  const waiting: Buffer[] = [];
  let [size, written] = [0, 0];
  let fd: number | undefined;
  const flush = (): number => {
    if (fd === undefined) mkdirSync(packs, { recursive: true, mode: 0o700 });
    fd ??= openSync(join(packs, name), "wx", 0o600);
    writeFileSync(fd, Buffer.concat(waiting.splice(0)));
    written = size;
    return fd;
  };
  const put: Put = (bytes, known) => {
    const id = hashOf(bytes);
    if (known && sameContent(known, id)) return known;
    if (size - written > WRITE_BYTES) flush();
    waiting.push(bytes);
    size += bytes.length;
    return `${id}.${name}.${size - bytes.length}.${bytes.length}`;
  };
  try {
    const value = await work(put);
    if (waiting.length > 0) await promisify(fsync)(flush());
    return { value, size };
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
