import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { MemoryJournal } from "@zq/core";
import type { SessionStore } from "../session/session-store.js";
import { FileSessionStore } from "./file-session-store.js";

export interface EphemeralStore extends SessionStore {
  /** For files that its sessions need while they last, such as checkpoints. */
  readonly folder: string;
  /** Deletes that folder, and what the sessions' tools wrote in theirs. */
  remove(): void;
}

/** Keeps its sessions in memory, and lists only the saved ones, which can be forked into it. */
export function createEphemeralStore(dataDir: string): EphemeralStore {
  const journals = new Map<string, MemoryJournal>();
  const folder = join(dataDir, "sessions", `ephemeral-${randomUUID()}`);
  const saved = new FileSessionStore(dataDir);
  const journalOf = (id: string): MemoryJournal => {
    const journal = journals.get(id) ?? new MemoryJournal();
    journals.set(id, journal);
    return journal;
  };
  return {
    folder,
    has: async (id) => journals.has(id),
    open: async (id) => ({ journal: journalOf(id), subagentJournal: journalOf, close: async () => undefined }),
    peek: async (id) => journals.get(id) ?? saved.peek(id),
    list: (workspace, limit) => saved.list(workspace, limit),
    remove() {
      const folders = [...journals.keys()].map((id) => join(dataDir, "sessions", id));
      for (const path of [folder, ...folders]) rmSync(path, { recursive: true, force: true });
    },
  };
}
