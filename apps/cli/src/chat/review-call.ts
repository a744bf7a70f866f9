import { execFile } from "node:child_process";
import { AgentError, type Command } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";
import { keylessEnvironment } from "../programs/keyless-environment.js";

const MAIN_BRANCHES = ["origin/HEAD", "main", "master", "trunk", "develop"];

type Git = (...args: string[]) => Promise<string | undefined>;

/** The command for `/review [branch] [what to look for]`. A mistake is found here, before it costs any tokens. */
export async function reviewCall(workspace: string, args: string, t: Catalogue): Promise<Command> {
  // Only commands that read refs are run, since no setting of a repository makes those start a program.
  const git: Git = (...words) =>
    new Promise((resolve) => {
      const options = { cwd: workspace, env: keylessEnvironment(), timeout: 10_000 };
      execFile("git", words, options, (error, stdout) => resolve(error ? undefined : stdout.trim()));
    });
  if (!(await git("rev-parse", "--git-dir"))) throw new AgentError("usage", t.review.noRepository);
  const [word = "", ...rest] = args.split(/\s+/);
  const range = word ? await rangeOf(git, word, t) : undefined;
  const looksLikeBranch = rest.length === 0 && /^[!-~]+$/.test(word);
  if (!range && looksLikeBranch) throw new AgentError("usage", t.review.noBranch(word));
  const focus = range ? rest.join(" ") : args;
  const task = [range ? t.review.range(range) : t.review.uncommitted, focus].filter(Boolean).join("\n");
  return {
    type: "call",
    text: `/review ${args}`.trim(),
    name: "spawn_subagent",
    arguments: { agent: "zq:review", task },
  };
}

/** A main branch or an ancestor is what the present work is compared with. Any other branch is itself reviewed. */
async function rangeOf(git: Git, name: string, t: Catalogue): Promise<string | undefined> {
  const commitOf = async (ref: string): Promise<string | undefined> =>
    ref.startsWith("-") ? undefined : git("rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
  const ends = name.split(/\.{2,3}/);
  const commits = await Promise.all(ends.map((end) => commitOf(end || "HEAD")));
  // A fresh clone has most branches only as the remote's.
  const remote = `origin/${name}`;
  if (ends.length === 1 && !commits[0] && (await commitOf(remote))) return rangeOf(git, remote, t);
  if (ends.length > 2 || commits.includes(undefined)) return undefined;
  if (commits[0] === commits[1]) throw new AgentError("usage", t.review.noCommits(name));
  if (ends.length === 2) return name;

  const isEmpty = async (range: string): Promise<boolean> => (await git("rev-list", "-1", range, "--")) === "";
  let range = `HEAD...${name}`;
  if (MAIN_BRANCHES.includes(name.replace(/^(origin|upstream)\/(?!HEAD)/, ""))) range = `${name}...HEAD`;
  else if (commits[0] === (await commitOf("HEAD"))) {
    const mains = await Promise.all(MAIN_BRANCHES.map(commitOf));
    range = `${MAIN_BRANCHES.find((_, at) => mains[at]) ?? name}...${name}`;
  } else if (await isEmpty(`HEAD..${name}`)) range = `${name}...HEAD`;
  if (await isEmpty(range.replace("...", ".."))) throw new AgentError("usage", t.review.noCommits(range));
  return range;
}
