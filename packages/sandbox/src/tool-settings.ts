import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { isInside, writeWhole } from "@zq/host";

const EXCLUDES = ".zq-git-excludes";

/** Build tools fail when they cannot write their cache, which lies in the read-only home folder. */
const CACHES = [
  "GOCACHE",
  "GOLANGCI_LINT_CACHE",
  "STATICCHECK_CACHE",
  "CCACHE_DIR",
  "ZIG_GLOBAL_CACHE_DIR",
  "UV_CACHE_DIR",
];
/** These stay in their usual place in the home folder, if the user has made that writable. */
const USUAL_CACHES = { npm_config_cache: ".npm", PIP_CACHE_DIR: ".cache/pip", SCCACHE_DIR: ".cache/sccache" };

/** The variables that move those caches into a folder that can be written. */
export function cacheSettings(folder: string, writable: readonly string[]): Record<string, string> {
  const isStuck = (usual: string): boolean => !writable.some((root) => isInside(root, join(homedir(), usual)));
  const names = [...CACHES, ...Object.entries(USUAL_CACHES).flatMap(([name, usual]) => (isStuck(usual) ? name : []))];
  return Object.fromEntries(names.map((name) => [name, join(folder, name.toLowerCase())]));
}

let usersExcludes: string | undefined;

/**
 * The variables that let everyday tools work in the sandbox, where the folder `tmp` appears as `seenAs`. `fixed` are
 * the paths that cannot be removed there. Git is told to ignore them, or `git stash -u` and `git clean` would fail on
 * them half way.
 */
export function toolSettings(tmp: string, seenAs: string, workspace: string, fixed: string[]): Record<string, string> {
  usersExcludes ??= readUsersExcludes();
  const names = fixed.filter((path) => isInside(workspace, path) && path !== workspace);
  // The workspace may lie anywhere in its repository.
  const patterns = names.map(
    (path) =>
      `**/${relative(workspace, path)
        .replace(/[\\*?[ ]/g, "\\$&")
        .replaceAll("\n", "?")}`,
  );
  writeWhole(join(tmp, EXCLUDES), [usersExcludes, ...patterns, ""].join("\n"), { durable: false });

  const index = Number(process.env.GIT_CONFIG_COUNT) || 0;
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: "core.excludesFile",
    [`GIT_CONFIG_VALUE_${index}`]: join(seenAs, EXCLUDES),
  };
}

/** Git reads one such file, so ours must repeat the user's. */
function readUsersExcludes(): string {
  const args = ["config", "--includes", "--path", "core.excludesFile"];
  const configured = spawnSync("git", args, {
    cwd: "/",
    encoding: "utf8",
    timeout: 5000,
    env: gitEnvironment(),
  }).stdout?.trim();
  const path = configured || join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "ignore");
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

function gitEnvironment(): NodeJS.ProcessEnv {
  const { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL } = process.env;
  return { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL };
}
