import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { AgentError } from "@zq/core";
import { isAlive, isInside, processIdentity, realOrSame, writeWhole } from "@zq/host";
import type { WorktreeTexts } from "../i18n/worktree.js";
import { keylessEnvironment } from "../programs/keyless-environment.js";
import { worktreesFolder } from "./worktrees-folder.js";

const MAX_NAME_LENGTH = 100;
/** Names the checkout that a folder of worktrees belongs to. No branch's name starts with a dot. */
const PROJECT_FILE = ".project";
/** Folders that a mere test run leaves behind, and that the next one makes again. */
const CACHE = /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache)\//;

/** Why a worktree outlasts its session. */
export type Kept = "changes" | "commits" | "unchecked" | "inUse" | { ignored: string[] };

/** One of our linked worktrees. Its folder is its branch's name, with `+` for `/`. */
export class Worktree {
  readonly path: string;
  /** Says that this process works in it. */
  readonly #mark: string;
  #madeBranch = false;

  private constructor(
    /** The top of the checkout that it was made from. */
    readonly project: string,
    private readonly folder: string,
    readonly branch: string,
    private readonly t: WorktreeTexts,
  ) {
    this.path = join(folder, branch.replaceAll("/", "+"));
    this.#mark = join(folder, `.${basename(this.path)}@${process.pid}`);
  }

  /** The one of that name, for the repository that `start` lies in. */
  static named(name: string, start: string, t: WorktreeTexts): Worktree {
    const top = Worktree.around(start, t)?.project ?? git(start, "rev-parse", "--show-toplevel").text;
    if (!top) throw new AgentError("usage", t.noRepository(start));
    const isPlain = name.length <= MAX_NAME_LENGTH && /^[\p{L}\p{N}_][\p{L}\p{N}_./-]*$/u.test(name);
    if (!isPlain || !git(top, "check-ref-format", "--branch", name).ok) throw new AgentError("usage", t.badName(name));
    const project = realOrSame(top);
    const hash = createHash("sha256").update(project).digest("hex").slice(0, 8);
    return new Worktree(project, join(worktreesFolder(), `${basename(project)}-${hash}`), name, t);
  }

  /** The one that a path lies in, even if it has been removed. */
  static around(path: string, t: WorktreeTexts): Worktree | undefined {
    if (!isInside(worktreesFolder(), path)) return undefined;
    const [repository = "", name] = relative(worktreesFolder(), path).split(sep);
    const folder = join(worktreesFolder(), repository);
    if (!name || !existsSync(join(folder, PROJECT_FILE))) return undefined;
    const project = readFileSync(join(folder, PROJECT_FILE), "utf8").replace(/\r?\n$/, "");
    return new Worktree(project, folder, name.replaceAll("+", "/"), t);
  }

  /** Makes it if it is missing: on its branch, or on a new one from the project's HEAD. Returns whether it did. */
  enter(): boolean {
    const { project, path, branch, t } = this;
    const isMissing = !existsSync(join(path, ".git"));
    if (isMissing && !git(project, "rev-parse", "--verify", "HEAD").ok)
      throw new AgentError("usage", t.noCommit(project));
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeWhole(join(this.folder, PROJECT_FILE), `${project}\n`);
    if (isMissing) {
      // Git still lists a worktree whose folder was deleted by hand. This forgets that one alone.
      if (!existsSync(path)) git(project, "worktree", "remove", path);
      this.#madeBranch = !git(project, "show-ref", "--verify", `refs/heads/${branch}`).ok;
      const added = git(project, "worktree", "add", ...(this.#madeBranch ? ["-b", branch, path] : [path, branch]));
      if (!added.ok) throw new AgentError("git_failed", t.failed(branch, added.error));
    }
    writeFileSync(this.#mark, processIdentity());
    return isMissing;
  }

  hasUncommittedProject(): boolean {
    return git(this.project, "status", "--porcelain", "--untracked-files=no", "--ignore-submodules=all").text !== "";
  }

  /** Removes it only if it holds nothing that the project lacks. Otherwise says why it stays. */
  leave(mayRemove: boolean): Kept | undefined {
    const { project, path, branch } = this;
    rmSync(this.#mark, { force: true });
    // A sandboxed command may have made a submodule, whose config must start nothing out here.
    const status = git(
      path,
      "status",
      "--porcelain",
      "-z",
      "--ignored",
      "--untracked-files=normal",
      "--ignore-submodules=all",
    );
    const entries = status.text.split("\0").filter(Boolean);
    if (!status.ok || entries.some((entry) => !entry.startsWith("!! "))) return "changes";
    const head = git(path, "rev-parse", "HEAD").text;
    const isMerged = (commit: string): boolean => git(project, "merge-base", "--is-ancestor", commit, "HEAD").ok;
    if (!isMerged(head) || !isMerged(`refs/heads/${branch}`)) return "commits";
    // Git would delete an ignored file without a word, and it may be a .env or a database.
    const ignored = entries.map((entry) => entry.slice("!! ".length)).filter((name) => !CACHE.test(name));
    if (ignored.length > 0) return { ignored };
    // The status does not cover a submodule, nor a file that is marked as unchanged.
    if (/^([a-zS]|. 160000)/m.test(git(path, "ls-files", "-v", "--stage").text)) return "unchecked";
    if (!mayRemove || this.#hasOtherUsers()) return "inUse";
    if (!git(project, "worktree", "remove", path).ok) return "inUse";
    if (this.#madeBranch) git(project, "branch", "--delete", branch);
    return undefined;
  }

  #hasOtherUsers(): boolean {
    const marks = readdirSync(this.folder).filter((name) => name.startsWith(`.${basename(this.path)}@`));
    return marks.some((name) => isAlive(readFileSync(join(this.folder, name), "utf8")));
  }
}

function git(folder: string, ...args: string[]): { ok: boolean; text: string; error: string } {
  const env = { ...keylessEnvironment(), GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
  const all = ["-C", folder, ...args];
  const { status, stdout, stderr, error } = spawnSync("git", all, { encoding: "utf8", env, maxBuffer: 200_000_000 });
  const ok = status === 0;
  return { ok, text: ok ? stdout.trimEnd() : "", error: error?.message ?? stderr.trim().split("\n").at(-1) ?? "" };
}
