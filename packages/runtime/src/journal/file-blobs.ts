import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { AgentError, type BlobStore, errorMessage } from "@zq/core";
import { writeWhole } from "@zq/host";
import { readIfPresent } from "./file-journal.js";

/** One file for each blob, named by its hash. */
export function fileBlobs(folder: string): BlobStore {
  // A journal is a file that anyone may have edited, so a hash must not be able to name another path.
  const pathOf = (hash: string): string => join(folder, hash.replace(/[^\da-f]/g, "_") || "_");
  return {
    async put(hash, bytes) {
      if (existsSync(pathOf(hash))) return;
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeWhole(pathOf(hash), bytes, { mode: 0o600 });
      } catch (error) {
        throw new AgentError("journal_write", `Could not save a part (${errorMessage(error)}). Free some disk space.`);
      }
    },
    async get(hash) {
      const bytes = readIfPresent(pathOf(hash));
      return bytes.length > 0 ? bytes : undefined;
    },
  };
}
