import { mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(REPOSITORY, "apps/cli/bin/zqagent.js");

/** Outlasts a run, for the peers and for fixtures that are slow to make. */
export const CACHE = join(tmpdir(), "zqagent-bench");

/** A new folder, removed when the run ends. */
export function scratchFolder(): string {
  const parent = process.env.ZQ_BENCH_SCRATCH ?? CACHE;
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, "s-"));
}
