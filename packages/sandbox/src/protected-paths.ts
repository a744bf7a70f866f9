import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isInside } from "@zq/host";

const MAX_GIT_FOLDERS = 200;
const MAX_CONFIG_BYTES = 1_000_000;

const CREDENTIALS = [
  ".ssh",
  ".gnupg",
  ".aws",
  ".azure",
  ".kube",
  ".docker",
  ".netrc",
  ".npmrc",
  ".pypirc",
  ".pgpass",
  ".git-credentials",
  ".password-store",
  ".vault-token",
  ".cargo/credentials.toml",
  ".config/gcloud",
  ".config/gh",
  ".config/git/credentials",
  ".local/share/keyrings",
  "Library/Keychains",
];

export function credentialPaths(): string[] {
  const home = homedir();
  return CREDENTIALS.map((name) => join(home, name));
}

/** What in a writable root would later run outside the sandbox. Some of the paths may not exist. */
export function protectedPaths(root: string): string[] {
  // The repository of a linked worktree is a root of its own.
  const git = basename(root).endsWith(".git") && statOf(join(root, "HEAD")) ? root : join(root, ".git");
  const agents = [".agent", ".claude", ".codex", ".pi"].map((name) => join(root, name));
  // In a linked worktree or a submodule, `.git` is a file that names the real folder.
  const linked = /^gitdir: *(.+?)\s*$/m.exec(readSmallFile(git))?.[1];
  const folder = linked ? resolve(root, linked) : git;
  const common = resolve(folder, readSmallFile(join(folder, "commondir")).trim());
  const hooks = /^\s*hooksPath\s*=\s*"?(.+?)"?\s*$/im.exec(readSmallFile(join(common, "config")))?.[1];
  const inner = gitFolders(folder)
    .filter((found) => found === folder || !isDisposableWorktree(found, root))
    .flatMap((found) => ["hooks", "config", "config.worktree", "commondir", "gitdir"].map((name) => join(found, name)));
  return [...agents, ...(linked ? [git] : []), ...inner, ...(hooks ? [resolve(root, hooks)] : [])];
}

/**
 * Whether this is the record of a worktree that lies in the root, or is gone. Guarding it would gain nothing, since a
 * command can rewrite that worktree's own `.git` file, and it would stop `git worktree remove` half way.
 */
function isDisposableWorktree(gitFolder: string, root: string): boolean {
  const link = readSmallFile(join(gitFolder, "gitdir")).trim();
  if (!link || basename(dirname(gitFolder)) !== "worktrees") return false;
  const path = resolve(gitFolder, link);
  return isInside(root, path) || !statOf(path);
}

/** A git folder, with those of its submodules and worktrees. */
function gitFolders(top: string): string[] {
  const found = [top];
  for (const folder of found) {
    const isRepository = folder === top || statOf(join(folder, "HEAD"))?.isFile();
    // A submodule named `a/b` lies in `modules/a/b`.
    const parents = isRepository ? [join(folder, "modules"), join(folder, "worktrees")] : [folder];
    found.push(...parents.flatMap(foldersIn).slice(0, MAX_GIT_FOLDERS - found.length));
  }
  return found;
}

function foldersIn(parent: string): string[] {
  if (!statOf(parent)?.isDirectory()) return [];
  return readdirSync(parent, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? join(parent, entry.name) : [],
  );
}

function readSmallFile(path: string): string {
  const stats = statOf(path);
  return stats?.isFile() && stats.size <= MAX_CONFIG_BYTES ? readFileSync(path, "utf8") : "";
}

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
