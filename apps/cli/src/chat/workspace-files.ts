import { ripgrepPath } from "@zq/runtime";

const FRESH_MS = 10_000;
const PATIENCE_MS = 2000;
const MAX_BYTES = 8_000_000;

/** Lists the files that are not ignored, for completion. In a huge folder it gives those that it found in time. */
export function workspaceFiles(workspace: string): () => Promise<string[]> {
  let cached: { at: number; files: Promise<string[]> } | undefined;

  async function list(): Promise<string[]> {
    const [program, { execFile }] = await Promise.all([ripgrepPath(), import("node:child_process")]);
    if (!program) return [];
    const args = [
      "--no-config",
      "--files",
      "--hidden",
      "--no-require-git",
      "--null",
      "--path-separator=/",
      "--glob=!.git",
    ];
    const env = { HOME: process.env.HOME, XDG_CONFIG_HOME: process.env.XDG_CONFIG_HOME };
    return new Promise((resolve) => {
      const options = { cwd: workspace, env, timeout: PATIENCE_MS, maxBuffer: MAX_BYTES };
      execFile(program, args, options, (_, stdout) => resolve(stdout.split("\0").slice(0, -1).sort()));
    });
  }

  return () => {
    if (!cached || Date.now() - cached.at > FRESH_MS) cached = { at: Date.now(), files: list() };
    return cached.files;
  };
}
