import { mkdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Extension, HookContext, Root } from "@zq/core";
import { realOrSame } from "@zq/host";

/** Where a session may keep files that are no part of the project. */
export function scratchRoot(dataDir: string, sessionId: string): Root {
  return { path: join(dataDir, "sessions", sessionId, "scratch"), writable: true };
}

/** Whether a path lies in the scratch folder of any session. The roots keep each session to its own. */
export function isScratch(dataDir: string, path: string): boolean {
  return [dataDir, realOrSame(dataDir)].some((folder) => {
    const [top, , name] = relative(folder, path).split(sep);
    return top === "sessions" && name === "scratch";
  });
}

/** Gives each session its scratch folder. `tells` is false for a model that would only be confused by it. */
export function scratchFolder(dataDir: string, tells: (session: HookContext) => boolean): Extension {
  return {
    roots: ({ sessionId }) => [scratchRoot(dataDir, sessionId)],
    reminders(session) {
      const { path } = scratchRoot(dataDir, session.sessionId);
      const told = session.hasTool("write_file") && tells(session);
      return { scratch: told ? `Keep throwaway scripts and notes out of the project, in ${path}` : "" };
    },
    beforeEffect(_, { sessionId }) {
      mkdirSync(scratchRoot(dataDir, sessionId).path, { recursive: true, mode: 0o700 });
    },
  };
}
