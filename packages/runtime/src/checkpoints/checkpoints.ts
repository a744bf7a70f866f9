import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import type { CallToJudge } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import type { Session } from "../session/session.js";
import type { Keeper } from "./keeper.js";
import { Layout } from "./layout.js";

/** What an undo or a redo does. */
export interface UndoPlan {
  /** The message that began the turn. */
  text: string;
  /** The entry that the conversation goes to. */
  toSeq: number;
  /**
   * Paths start from the workspace, and a folder's ends in a slash. `conflict` marks a file that someone else changed
   * too. It is left alone unless you `force` it.
   */
  files: { path: string; action: "restore" | "delete"; conflict: boolean }[];
  /** What cannot be put back. */
  warnings: string[];
}

export interface UndoOptions {
  /** From the preview. The call fails with `stale_undo` if the session has moved on since. */
  toSeq?: number;
  /** Overwrites conflicts too. The opposite step brings them back. */
  force?: boolean;
}

/** Takes turns back, files and conversation together. During a turn, all but `diff` fail with `busy`. */
export interface Checkpoints {
  /** What `undo` would do. Fails with `nothing_to_undo`. */
  preview(session: Session): Promise<UndoPlan>;
  /** Takes the last turn back. In the result, `conflict` marks the files that were left alone. */
  undo(session: Session, options?: UndoOptions): Promise<UndoPlan>;
  /** What `redo` would do. Fails with `nothing_to_redo`, also once a new turn has begun. */
  previewRedo(session: Session): Promise<UndoPlan>;
  redo(session: Session, options?: UndoOptions): Promise<UndoPlan>;
  /** What the session's turns changed, as a unified diff. Empty if nothing. */
  diff(session: Session): Promise<string>;
  /** Drops the checkpoints of a session that is being deleted. */
  forget(sessionId: string): Promise<void>;
}

/** A turn that only reads loads none of the code behind this. */
export function createCheckpoints(
  { workspace, settings }: AgentConfig,
  dataDir: string,
  secrets: () => readonly string[],
): { checkpoints: Checkpoints; extension: RuntimeExtension } {
  const enabled = settings.section("checkpoints", (value) => value.boolean(), { project: "never" });
  const layout = new Layout(dataDir, workspace);
  let loading: Promise<Keeper> | undefined;
  const keeper = (): Promise<Keeper> => {
    loading ??= import("./keeper.js").then(({ Keeper }) => new Keeper(layout, () => enabled.get() ?? true, secrets));
    return loading;
  };
  return {
    checkpoints: {
      preview: async (session) => (await keeper()).travel(session, "undo"),
      undo: async (session, how = {}) => (await keeper()).travel(session, "undo", how),
      previewRedo: async (session) => (await keeper()).travel(session, "redo"),
      redo: async (session, how = {}) => (await keeper()).travel(session, "redo", how),
      diff: async (session) => (await keeper()).diff(session),
      forget: (sessionId) => rm(layout.session(sessionId), { recursive: true, force: true }),
    },
    extension: {
      beforeEffect: async (call, session) =>
        staysOnline(call) ? undefined : (await keeper()).beforeEffect(call, session),
      afterEffect: async (call, session) => (await loading)?.afterEffect(call, session),
      async beforeTurnEnd(_, session) {
        // A process that was killed leaves its stretch open for the next one.
        if (loading || existsSync(layout.openStretch(session.sessionId)))
          await (await keeper()).endStretch(session.sessionId, session);
      },
      closeSession: async (sessionId) => (await loading)?.endStretch(sessionId),
    },
  };
}

function staysOnline({ tool }: CallToJudge): boolean {
  return tool.name === "web_fetch" || tool.name === "web_search";
}
