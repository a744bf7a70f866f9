import { join } from "node:path";
import { AgentError, type Root, type SessionSettings, type Spawn } from "@zq/core";
import { probeSandbox, type WorkspaceProfile, workspaceSandbox } from "@zq/sandbox";
import type { SandboxSettings } from "./sandbox-settings.js";

const ASK_TO_LEAVE = "If the task needs that, call run_shell again with unsandboxed: true, and the user is asked.";

export interface Confinable {
  stateDir: string;
  /** The agent's own folders, which commands must not see. */
  ours: readonly string[];
  /** For build caches, which the workspace's sessions share. */
  cache?: string;
  settings(): SessionSettings;
  /** The roots that the session has beside those in its settings. */
  extraRoots(): Root[];
  configured(): SandboxSettings | undefined;
  /** The paths that deny rules cover. */
  denied(): string[];
}

/** `guarded` takes the sandbox where there is one. `sandbox` demands it. */
export function usesSandbox({ sandbox, mode }: SessionSettings): boolean {
  return sandbox || (mode === "guarded" && probeSandbox().available);
}

/** Gives the `Spawn` that a session's settings call for now. It is the same function for as long as they are. */
export function sessionSpawn(spawn: Spawn, session: Confinable): () => Spawn {
  let current: { key: string; spawn: Spawn } | undefined;
  return () => {
    const settings = session.settings();
    const { workspace, roots, mode } = settings;
    if (spawn.sandbox || !usesSandbox(settings)) return spawn;
    const status = probeSandbox();
    if (!status.available) return refusing(status.problem);
    const { network, writable = [], readable = [], hidden = [] } = session.configured() ?? {};
    const profile: WorkspaceProfile = {
      roots: [
        ...(workspace ? [{ path: workspace, writable: true }] : []),
        ...roots,
        ...session.extraRoots(),
        ...writable.map((path) => ({ path, writable: true })),
        ...readable.map((path) => ({ path, writable: false })),
      ],
      tmp: join(session.stateDir, "tmp"),
      hidden: [...session.ours, ...hidden, ...session.denied()],
      network,
      cache: session.cache,
      advice: mode === "auto" ? undefined : ASK_TO_LEAVE,
    };
    const key = JSON.stringify(profile);
    if (current?.key !== key) current = { key, spawn: workspaceSandbox(spawn, profile) };
    return current.spawn;
  };
}

/** Refuses to open a session in a sandbox that cannot be had. */
export function checkSandbox({ sandbox }: Partial<SessionSettings>): void {
  const status = sandbox ? probeSandbox() : undefined;
  if (status?.available === false) throw new AgentError("sandbox_unavailable", status.problem);
}

function refusing(problem: string): Spawn {
  return () => {
    throw new AgentError("sandbox_unavailable", `Nothing was run. ${problem}`);
  };
}
