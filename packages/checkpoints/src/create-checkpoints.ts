import { existsSync, promises as fs } from "node:fs";
import { type CallToJudge, describeTool, type Extension, type HookContext } from "@zq/core";
import type { CheckpointManager } from "./checkpoint-manager.js";
import type { CheckpointOptions } from "./checkpoint-options.js";
import type { Checkpoints } from "./checkpoints.js";
import { Layout } from "./storage/layout.js";

export interface WorkspaceCheckpoints {
  checkpoints: Checkpoints;
  /** Records the turns of each engine that has it. */
  extension: Extension & {
    /** Whether the running turn has changed files so far. It is also true where its commands were not recorded. */
    mayHaveChanged(session: HookContext): Promise<boolean>;
    /** Makes what was recorded before the running turn began, as around the hooks of its message, a part of it. */
    joinTurn(session: HookContext): Promise<void>;
    /** Call it when a session is closed. */
    closeSession(sessionId: string): Promise<void>;
    /** Takes over the checkpoints that were made while the workspace lay at another path. */
    adoptWorkspace(oldPath: string): Promise<void>;
  };
}

/** A turn that only reads loads none of the code behind this. */
export function createCheckpoints(options: CheckpointOptions): WorkspaceCheckpoints {
  const layout = new Layout(options.dataDir, options.workspace);
  const firstLayout = new Layout(options.dataDir, options.workspace, 1);
  let loading: Promise<CheckpointManager> | undefined;
  const manager = (): Promise<CheckpointManager> => {
    loading ??= import("./checkpoint-manager.js").then(
      ({ CheckpointManager }) => new CheckpointManager(layout, options),
    );
    return loading;
  };
  const adoptWorkspace = async (oldPath: string): Promise<void> =>
    (await import("./storage/import-store.js")).adoptWorkspace(layout, oldPath);
  return {
    checkpoints: {
      preview: async (session, how) => (await manager()).preview(session, "undo", how),
      undo: async (session, how = {}) => (await manager()).carryOut(session, "undo", how),
      previewRedo: async (session, how) => (await manager()).preview(session, "redo", how),
      redo: async (session, how = {}) => (await manager()).carryOut(session, "redo", how),
      diff: async (session) => (await manager()).diff(session),
      patch: async (session) => (await manager()).patch(session),
      async copy(sourceId, fork, sourceWorkspace) {
        if (sourceWorkspace) await adoptWorkspace(sourceWorkspace);
        await (await manager()).copy(sourceId, fork);
      },
      recoverable: async () => (await manager()).recoverable(),
      recover: async (id, paths) => (await manager()).recover(id, paths),
      // Without a store, no turn is being recorded.
      outsideTurns: async (paths, work) =>
        existsSync(layout.store) ? (await manager()).outsideTurns(paths, work) : work(),
      async forget(sessionId) {
        await fs.rm(firstLayout.session(sessionId), { recursive: true, force: true });
        if (existsSync(layout.session(sessionId))) await (await manager()).forget(sessionId);
      },
      async prune() {
        if (existsSync(layout.store)) await (await manager()).prune();
      },
    },
    extension: {
      async beforeEffect(call, session) {
        if (!staysOnline(call)) await (await manager()).beforeEffect(call, session);
      },
      afterEffect: async (call, session) => (await loading)?.afterEffect(call, session),
      async beforeTurnEnd(_, session) {
        // A process that was killed leaves its recording open for the next one.
        const leftOpen = (each: Layout): boolean => existsSync(each.recording(session.sessionId));
        if (loading || [layout, firstLayout].some(leftOpen))
          await (await manager()).endRecording(session.sessionId, session);
      },
      mayHaveChanged: async (session) => (await manager()).mayHaveChanged(session),
      async joinTurn(session) {
        if (existsSync(layout.turn(session.sessionId, 0))) await (await manager()).joinTurn(session);
      },
      closeSession: async (sessionId) => (await loading)?.endRecording(sessionId),
      adoptWorkspace,
    },
  };
}

function staysOnline({ tool, targets }: CallToJudge): boolean {
  return describeTool(tool).kind === "fetch" && targets.every(({ kind }) => kind === "url");
}
