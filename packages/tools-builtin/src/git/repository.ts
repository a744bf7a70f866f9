import { dirname, join, relative } from "node:path";
import { AgentError, type ToolContext } from "@zq/core";
import { isInside } from "@zq/host";
import { callFiles, refuseHidden } from "../files/call-files.js";
import { type RecordsEnd, readRecords } from "../process/read-records.js";
import { repositoryOf } from "../search/search-scope.js";

const TIMEOUT_MS = 30_000;

/** Every setting through which status, diff, log or blame would start a program or write, apart from filters. */
const SETTINGS = [
  "core.fsmonitor=",
  "core.hooksPath=/dev/null",
  "diff.autoRefreshIndex=false",
  "log.showSignature=false",
  "protocol.allow=never",
  "status.submoduleSummary=false",
  "submodule.recurse=false",
  // A config could name any file on the machine here.
  "mailmap.file=/dev/null",
  // These only keep the output in one shape.
  "color.ui=false",
  "core.quotePath=false",
];

const ENVIRONMENT = {
  GIT_OPTIONAL_LOCKS: "0",
  // A partial clone fetches what it lacks, through whatever program its config names.
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "none",
  GIT_TERMINAL_PROMPT: "0",
  LC_ALL: "C",
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_CONFIG: undefined,
  GIT_LITERAL_PATHSPECS: undefined,
};

/** A repository that can only be read, whatever its config says. */
export interface Repository {
  /** Where git runs: the workspace, or a repository or root that the path lies in. */
  folder: string;
  /** The way from the top of the work tree to `folder`, with a slash at its end, or empty. */
  prefix: string;
  pathspec: string;
  hasCommits: boolean;
  /** Whether a deny rule covers this path, given from `folder`. */
  hidden(path: string): boolean;
  /** The records that git prints, and whether there were more than `maxCharacters` of them. */
  read(args: string[], separator: "\n" | "\0", maxCharacters: number): Promise<{ records: string[]; more: boolean }>;
}

/** The repository of a path, or undefined if it is in none. With `files`, it is safe to compare the work tree too. */
export async function openRepository(
  path: string,
  files: boolean,
  context?: ToolContext,
): Promise<Repository | undefined> {
  const rooted = callFiles(context);
  const [real, workspace] = [rooted.resolve(path), rooted.resolve(".")];
  refuseHidden(real, path, context);
  const roots = [workspace, ...(context?.roots.map((root) => rooted.resolve(root.path)) ?? [])];
  const root =
    roots.find((folder) => isInside(folder, real)) ?? (rooted.stat(real)?.isDirectory() ? real : dirname(real));
  const nearest = repositoryOf(real);
  const folder = nearest && isInside(root, nearest) ? nearest : root;

  const settings = [...SETTINGS];
  const run = async (
    args: string[],
    separator: "\n" | "\0",
    max: number,
  ): Promise<RecordsEnd & { records: string[] }> => {
    const records: string[] = [];
    let size = 0;
    const take = (record: string): boolean => {
      size += record.length + 1;
      return size <= max && records.push(record) > 0;
    };
    const all = ["--no-pager", ...settings.flatMap((setting) => ["-c", setting]), ...args];
    const spec = { command: "git", args: all, cwd: folder, env: ENVIRONMENT };
    const end = await readRecords(spec, { separator, timeoutMs: TIMEOUT_MS, take }, context).catch(missingGit);
    if (end.stopped && end.stopped !== "enough")
      throw new AgentError("timeout", "git was stopped before it ended. Name a smaller path.");
    return { ...end, records };
  };

  const [where, filters] = await Promise.all([
    run(["rev-parse", "--is-inside-work-tree", "--show-prefix", "--verify", "--quiet", "HEAD"], "\n", 10_000),
    files ? run(["config", "--null", "--name-only", "--get-regexp", "^filter\\."], "\0", 20_000) : undefined,
  ]);
  const [inside, prefix = ""] = where.records;
  // core.worktree can point anywhere, and git would then read the files there.
  if (inside === "false" || /not a git repository/i.test(where.stderr)) return undefined;
  if (inside !== "true") throw gitFailed(where);
  if (filters) settings.push(...withoutFilters(filters));
  return {
    folder,
    prefix,
    pathspec: `:(literal)${relative(folder, real) || "."}`,
    hasCommits: where.code === 0,
    hidden: (file) => context?.hidden?.(join(folder, file)) ?? false,
    async read(args, separator, maxCharacters) {
      const end = await run(args, separator, maxCharacters);
      if (end.code !== 0 && !end.stopped) throw gitFailed(end);
      return { records: end.records, more: end.stopped !== undefined };
    },
  };
}

/** Git has no switch for filters as a whole, so each one that the config names is emptied. */
function withoutFilters(end: RecordsEnd & { records: string[] }): string[] {
  const listed = !end.stopped && (end.code === 0 || end.code === 1);
  if (!listed || end.records.some((key) => /[=\ufffd]/.test(key))) {
    throw new AgentError(
      "git_failed",
      "This repository's config names filters that cannot be turned off. Use run_shell.",
    );
  }
  const drivers = new Set(end.records.map((key) => key.slice(0, key.lastIndexOf("."))));
  return [...drivers].flatMap((driver) =>
    ["clean=", "smudge=", "process=", "required=false"].map((end) => `${driver}.${end}`),
  );
}

function gitFailed({ stderr, code }: RecordsEnd): AgentError {
  return new AgentError("git_failed", `git failed: ${stderr || `status ${code}`}`);
}

function missingGit(error: unknown): never {
  if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  throw new AgentError("no_git", "git is not installed here. Use the file tools.");
}
