import { lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";

/** A file starts with a checksum of the rest, since V8 would run damaged code. */
const CHECKSUM_BYTES = 8;

/** What V8 compiled for each chunk. V8 checks only a source's length, so a chunk's name must hold its hash. */
export interface CodeCache {
  read(chunk: string): Buffer | undefined;
  write(chunk: string, code: Buffer): void;
}

/**
 * Node 20 has no compile cache of its own, and the later ones' leaves out scripts like ours. This one lies beside
 * theirs, in the temporary folder. Undefined where it cannot be had, which only makes the start slower.
 */
export function openCodeCache(): CodeCache | undefined {
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return undefined;
  const user = process.getuid?.();
  const folder = join(tmpdir(), `zqagent-code-${user ?? "user"}-${process.version}-${process.arch}`);
  const stats = attempt(() => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return lstatSync(folder);
  });
  if (!stats?.isDirectory()) return undefined;
  // Whoever can write there chooses the code that runs.
  if (user !== undefined && (stats.uid !== user || stats.mode & 0o077)) return undefined;
  return {
    read(chunk) {
      const saved = attempt(() => readFileSync(join(folder, chunk)));
      const code = saved?.subarray(CHECKSUM_BYTES);
      return code && saved?.toString("latin1", 0, CHECKSUM_BYTES) === checksum(code) ? code : undefined;
    },
    write(chunk, code) {
      const partial = join(folder, `${chunk}.${process.pid}`);
      attempt(() => {
        writeFileSync(partial, Buffer.concat([Buffer.from(checksum(code)), code]));
        renameSync(partial, join(folder, chunk));
      });
    },
  };
}

function checksum(code: Buffer): string {
  return crc32(code).toString(16).padStart(CHECKSUM_BYTES, "0");
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
