import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { redact, type Spill } from "@zq/core";

const MAX_SPILL_CHARACTERS = 10_000_000;

/** Keeps long outputs as files in `folder`. */
export function createSpill(folder: string, secrets: () => readonly string[]): Spill {
  return (text, toolName) => {
    const path = join(folder, `${toolName.replace(/\W/g, "_")}-${randomUUID().slice(0, 8)}.txt`);
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(path, redact(text, secrets()).slice(0, MAX_SPILL_CHARACTERS), { mode: 0o600 });
      return path;
    } catch {
      // The result is still of use without its spill.
      return undefined;
    }
  };
}
