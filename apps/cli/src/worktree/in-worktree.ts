import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { AgentError } from "@zq/core";
import { isInside, realOrSame } from "@zq/host";
import type { AgentOptions, Language } from "@zq/runtime";
import { localeLanguage } from "../i18n/catalogue.js";
import { en, type WorktreeTexts, zh } from "../i18n/worktree.js";
import { writeLines } from "../text/write-lines.js";
import { type Kept, Worktree } from "./worktree.js";

const MAX_NAMED_FILES = 3;

type Place = Pick<AgentOptions, "workspace" | "project">;

/** Runs `use` in the worktree that `--worktree` names, or that the workspace lies in, and tidies up after it. */
export async function inWorktree<Result>(
  options: { worktree?: string; resume?: string; fork?: string; lang?: Language },
  workspace: string | undefined,
  use: (place: Place) => Promise<Result>,
): Promise<Result> {
  const t = { en, zh }[options.lang ?? localeLanguage(process.env)];
  const say = (text: string): void => writeLines(process.stderr, [{ unbroken: text }]);
  const start = realOrSame(resolve(workspace || process.env.WORKSPACE?.trim() || "."));
  const present = Worktree.around(start, t);
  const worktree = options.worktree === undefined ? present : Worktree.named(options.worktree.trim(), start, t);
  if (!worktree) return use({ workspace: start });
  const stored = options.fork ?? options.resume;
  if (stored && present?.path !== worktree.path) throw new AgentError("usage", t.elsewhere(stored));

  const { project, path, branch } = worktree;
  const inner = relative(present?.path ?? project, start);
  const isNew = worktree.enter();
  try {
    if (!existsSync(join(path, inner))) throw new AgentError("usage", t.notCommitted(inner, branch));
    say(t.entered(branch, path));
    if (isNew && worktree.hasUncommittedProject()) say(t.leftBehind);
    return await use({ workspace: join(path, inner), project: join(project, inner) });
  } finally {
    // The user's own shell may stand in it.
    const kept = worktree.leave(!isInside(path, realOrSame(process.cwd())));
    say(kept ? t.kept(branch, reasonFor(kept, t)) : t.removed(branch));
    if (kept) say(t.howToRemove(path));
  }
}

function reasonFor(kept: Kept, t: WorktreeTexts): string {
  if (typeof kept === "string") return t.reasons[kept];
  const names = kept.ignored.slice(0, MAX_NAMED_FILES);
  if (kept.ignored.length > names.length) names.push("…");
  return t.ignored(names.join(", "));
}
