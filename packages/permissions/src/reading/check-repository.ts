import { existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { realOrSame } from "@zq/host";
import { entriesOf } from "../rules/find-below.js";
import { doubt } from "./doubt.js";
import { hasSubmodules } from "./has-submodules.js";
import type { ReadablePaths } from "./readable-paths.js";

const MAX_FILE_BYTES = 1_000_000;

/** The settings that cannot make a reading command start a program, fetch, or read elsewhere. Any other asks. */
const HARMLESS = new RegExp(
  `^(${[
    "core\\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|autocrlf|eol)",
    "core\\.(safecrlf|quotepath|longpaths|whitespace|editor|hookspath|sshcommand|sparsecheckout(cone)?|untrackedcache)",
    "remote\\.(url|pushurl|fetch|push|tagopt|prune|gh-resolved|pushdefault)",
    "submodule\\.(url|active|branch)",
    "extensions\\.(objectformat|worktreeconfig)",
    "diff\\.(algorithm|renames|colormoved|mnemonicprefix|noprefix)",
    "(advice|alias|branch(?!\\.sort)|color|commit|credential|fetch|gc|gui|http|init|lfs|maintenance|pull|push|rebase|rerere|user)\\..*",
  ].join("|")})$`,
);

/** Doubts a repository that reaches outside the roots, or that could make git start a program. It never runs git. */
export function checkRepository(folder: string, comparesFiles: boolean, paths: ReadablePaths, home: string): void {
  const top = workTreeOf(folder);
  if (!paths.isInRoots(top)) doubt("outside", top);
  const { own, common } = gitFoldersOf(top, paths);
  const isWhole =
    /^(ref: refs\/|[\da-f]{40})/.test(textOf(join(own, "HEAD"))) &&
    ["objects", "refs"].every((name) => lstatSync(join(common, name), { throwIfNoEntry: false })?.isDirectory());
  // Git would pass a broken one by, and use another further up.
  if (!isWhole) doubt("repository", own);
  const link = [own, common].flatMap(entriesOf).find((entry) => entry.isSymbolicLink() && entry.name !== "hooks");
  if (link) doubt("repository", link.name);
  if (existsSync(join(common, "objects/info/alternates"))) doubt("repository", "objects/info/alternates");

  const configs = [join(common, "config"), join(own, "config.worktree")].map(textOf);
  const odd = configs.flatMap(settingsIn).find((name) => !HARMLESS.test(name));
  if (odd) doubt("repository", odd);
  if (!comparesFiles) return;

  // Comparing files refreshes the index, which runs this one hook.
  const users = [join(home, ".gitconfig"), join(home, ".config/git/config")].map(textOf);
  const hookFolders = [...[...configs, ...users].join("\n").matchAll(/hookspath\s*=(.*)/gi)].map(([, value = ""]) => {
    if (/["\\#;%]/.test(value)) doubt("repository", "core.hooksPath");
    return resolve(
      top,
      value.trim().replace(/^~(?=\/)/, () => home),
    );
  });
  if ([join(common, "hooks"), ...hookFolders].some((hooks) => existsSync(join(hooks, "post-index-change")))) {
    doubt("repository", "post-index-change");
  }
  // Each has a config of its own.
  if (hasSubmodules(own, /sha256/i.test(configs[0] ?? "") ? 32 : 20)) doubt("repository", "submodules");
}

function workTreeOf(start: string): string {
  for (let folder = start; ; folder = dirname(folder)) {
    if (lstatSync(join(folder, ".git"), { throwIfNoEntry: false })) return folder;
    // A clone can bring a bare repository along as plain files, with any config.
    if (lstatSync(join(folder, "HEAD"), { throwIfNoEntry: false })) doubt("repository", folder);
    if (folder === dirname(folder)) doubt("repository", "not a git repository");
  }
}

/** A git folder outside the roots counts only for a linked worktree that it knows as its own. */
function gitFoldersOf(top: string, paths: ReadablePaths): { own: string; common: string } {
  const entry = join(top, ".git");
  const linked = lstatSync(entry).isFile() ? /^gitdir: (.+)\n?$/.exec(textOf(entry))?.[1] : undefined;
  const own = paths.follow(linked ?? ".git", top);
  const shared = textOf(join(own, "commondir"));
  if (!shared) return paths.isInRoots(own) ? { own, common: own } : doubt("outside", own);
  const knowsIt = realOrSame(resolve(own, textOf(join(own, "gitdir")).trim())) === entry;
  if (shared !== "../..\n" || !knowsIt) doubt("outside", own);
  return { own, common: dirname(dirname(own)) };
}

/** As `section.key`. A line that is not plainly a section, a setting or a comment is doubted. */
function settingsIn(config: string): string[] {
  let section = "";
  return config.split(/\r?\n/).flatMap((line) => {
    if (/\\$|\r/.test(line)) doubt("repository", line.trim());
    if (/^[ \t]*([#;]|$)/.test(line)) return [];
    const header = /^[ \t]*\[([a-z-]+)(?: "[^"\\]*")?\][ \t]*$/i.exec(line)?.[1];
    const key = /^[ \t]*([a-z][\w-]*)[ \t]*(=|$)/i.exec(line)?.[1];
    if (!header && !key) doubt("repository", line.trim());
    section = header ?? section;
    return key ? [`${section}.${key}`.toLowerCase()] : [];
  });
}

function textOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !(stats.isFile() && stats.size <= MAX_FILE_BYTES)) doubt("repository", path);
  return stats ? readFileSync(path, "utf8") : "";
}
