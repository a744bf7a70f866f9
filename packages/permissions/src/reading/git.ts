import type { Argument } from "../shell/part.js";
import { Doubt, doubt } from "./doubt.js";
import { type ReadOptions, readOptions, type Syntax } from "./read-options.js";
import type { Reads } from "./reader.js";

interface Subcommand extends Syntax {
  /** Whether it prints what files hold, or held. */
  showsFiles?: boolean | ((options: ReadOptions) => boolean);
  /** It looks at the work tree, and so into submodules. */
  comparesFiles?: boolean;
  /** It has operands only with one of these options. Otherwise an operand would be made or changed. */
  listsWith?: string[];
}

const SUMMARIES = "--compact-summary --name-only --name-status --no-patch --numstat --shortstat --stat --summary";
const DIFF = `${SUMMARIES} --abbrev --check --color --color-moved --color-words --diff-filter --exit-code --find-renames
  --function-context --histogram --ignore-all-space --ignore-blank-lines --ignore-space-change --minimal --no-color
  --no-ext-diff --no-prefix --no-renames --no-textconv --patch --patience --quiet --raw --relative --unified --word-diff`;
const REVISIONS = `--abbrev-commit --all --ancestry-path --author-date-order --branches --count --date-order --decorate
  --first-parent --follow --format --full-history --graph --left-right --merges --no-decorate --no-merges --oneline
  --parents --pretty --regexp-ignore-case --remotes --reverse --tags --topo-order`;
const HISTORY: Subcommand = {
  letters: "EMWbipsuwz",
  long: `${DIFF} ${REVISIONS}`,
  valued: "-n --after --before --date --max-count --since --skip --until",
  texts: "-G -L -S --author --committer --grep",
  whole: /^-(U?\d+|M\d+%?)$/,
};
const WITHOUT_CONTENT = new Set([...`${SUMMARIES} ${REVISIONS} ${HISTORY.valued} -- -i --author --grep`.split(/\s+/)]);
const REFS = "--color --contains --list --merged --no-color --no-merged";
const REFS_VALUED = "--format --points-at --sort";

const SUBCOMMANDS = new Map<string, Subcommand>(
  Object.entries({
    blame: { letters: "CMbcelnpstw", long: "--line-porcelain --porcelain", valued: "-L --date", showsFiles: true },
    branch: {
      letters: "alrv",
      long: `${REFS} --all --remotes --show-current --verbose`,
      valued: REFS_VALUED,
      listsWith: ["--list", "--contains", "--merged", "--no-merged"],
    },
    "cat-file": { letters: "epst", showsFiles: true },
    "check-ignore": { letters: "qv", long: "--quiet --verbose" },
    describe: { long: "--abbrev --all --always --long --tags" },
    diff: {
      letters: "MRWbpsuwz",
      long: `${DIFF} --cached --merge-base --staged`,
      whole: /^-(U\d+|M\d+%?)$/,
      showsFiles: true,
      comparesFiles: true,
    },
    log: {
      ...HISTORY,
      showsFiles: ({ given }) => [...given.keys()].some((name) => !WITHOUT_CONTENT.has(name) && !/^-\d+$/.test(name)),
    },
    "ls-files": { letters: "cdmosz", long: "--cached --exclude-standard --modified --others", comparesFiles: true },
    "ls-tree": { letters: "dlrtz", long: "--name-only" },
    "merge-base": { long: "--all --is-ancestor" },
    reflog: { long: "--oneline", valued: "-n", whole: /^-\d+$/, listsWith: [] },
    remote: { letters: "v", long: "--verbose", listsWith: [] },
    "remote get-url": { long: "--all --push" },
    "rev-list": { ...HISTORY, letters: "", long: REVISIONS, texts: "" },
    "rev-parse": {
      letters: "q",
      long: "--abbrev-ref --git-dir --is-inside-work-tree --short --show-prefix --show-toplevel --verify",
    },
    shortlog: { letters: "ens", long: "--all --no-merges" },
    show: { ...HISTORY, showsFiles: true },
    "show-ref": { letters: "q", long: "--heads --quiet --tags --verify" },
    "stash list": { long: "--oneline", listsWith: [] },
    "stash show": { letters: "p", long: `${SUMMARIES} --patch`, showsFiles: true },
    status: {
      letters: "bsz",
      long: "--branch --ignored --long --porcelain --short --untracked-files",
      whole: /^-u(no|all|normal)?$/,
      comparesFiles: true,
    },
    tag: { letters: "l", long: REFS, valued: REFS_VALUED, listsWith: ["-l", "--list", "--contains"] },
    "worktree list": { long: "--porcelain", listsWith: [] },
  } satisfies Record<string, Subcommand>),
);

/** Placeholders that check a signature, which starts gpg. A format's name could stand for one. */
const SIGNATURES = /%[-+ ]?G|(^|[(=])[-*]*(v(ersion)?:)?\*?signature/;
const FORMAT_NAMES = /^(|oneline|short|medium|full|fuller|reference|raw|t?format:.*|.*%.*)$/s;

export function readGit(args: Argument[]): Reads {
  const folders: Argument[] = [];
  let at = 0;
  for (let word = args[at]; word?.value.startsWith("-"); word = args[++at]) {
    const folder = word.value === "-C" ? args[++at] : undefined;
    if (folder?.exact) folders.push(folder);
    else if (!/^--no-(pager|optional-locks)$/.test(word.value)) doubt("option", word.value);
  }
  const length = SUBCOMMANDS.has(`${args[at]?.value} ${args[at + 1]?.value}`) ? 2 : 1;
  const name = args.slice(at, at + length).map(({ value }) => value);
  const subcommand = SUBCOMMANDS.get(name.join(" "));
  if (!subcommand || name.some((word) => word.includes(" "))) throw new Doubt();

  const own = args.slice(at + length);
  // The shell expands a glob where it stands, and git reads the result from its own folder.
  const glob = folders.length > 0 && own.find(({ exact }) => !exact);
  if (glob) doubt("option", glob.value);
  const options = readOptions(own, subcommand);
  const { given, operands, others } = options;
  const { listsWith, showsFiles = false, comparesFiles = false } = subcommand;
  if (listsWith && operands.length > 0 && !listsWith.some((option) => given.has(option))) throw new Doubt();
  const formats = ["--format", "--pretty"].flatMap((option) => given.get(option) ?? []);
  const odd =
    formats.find((format) => !FORMAT_NAMES.test(format)) ?? own.find(({ value }) => SIGNATURES.test(value))?.value;
  if (odd !== undefined) doubt("option", odd);
  const shows = typeof showsFiles === "boolean" ? showsFiles : showsFiles(options);
  return { paths: [...operands, ...others], git: { folders, showsFiles: shows, comparesFiles } };
}
