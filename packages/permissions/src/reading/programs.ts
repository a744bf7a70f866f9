import type { Argument } from "../shell/part.js";
import { Doubt, doubt } from "./doubt.js";
import { readFind } from "./find.js";
import { readGit } from "./git.js";
import { type ReadOptions, readOptions, type Syntax } from "./read-options.js";
import type { Reader, Reads } from "./reader.js";

const COUNT = /^-\d+$/;
const ADDRESS = String.raw`(?:\d+|\$|/[^/\\[\n]*(?:\\[^\n][^/\\[\n]*)*/)`;
const SUBSTITUTION = ["/", String.raw`\|`, "#"]
  .map((mark) => String.raw`s${mark}(?:[^${mark}\\[\n]|\\[^\nc])*${mark}(?:[^${mark}\\\n]|\\[^\nc])*${mark}[gip\d]*`)
  .join("|");
const SED_COMMAND = String.raw`(?:${ADDRESS}(?:,(?:${ADDRESS}|\+\d+))?)? ?(?:[pdq=]|${SUBSTITUTION})`;
/** Only printing, deleting and substituting. Seds disagree on where a bracket ends, so none may stand in a pattern. */
const SED_SCRIPT = new RegExp(`^${SED_COMMAND}(?:; ?${SED_COMMAND})*;?$`);

const has = ({ given }: ReadOptions, names: string): boolean => names.split(" ").some((name) => given.has(name));

/** A program whose operands are all files to read. `more` judges what its options cannot. */
function files(syntax: Syntax, more?: (options: ReadOptions) => Partial<Reads>): Reader {
  return (args) => {
    const options = readOptions(args, syntax);
    return { paths: [...options.operands, ...options.others], ...more?.(options) };
  };
}

/** A program that opens no file, whatever it is given. */
function words(isHarmless: (word: Argument, index: number) => boolean = () => true): Reader {
  return (args) => {
    const odd = args.find((word, index) => !isHarmless(word, index));
    if (odd) doubt("option", odd.value);
    // A glob lists a folder.
    return { paths: args.filter(({ value, exact }) => !exact && /[*?[]/.test(value.replaceAll("$?", ""))) };
  };
}

/** Takes the first operand as a pattern or a script, unless one of these options gives that. */
function scripts(options: ReadOptions, names: string): string[] {
  if (has(options, names)) return names.split(" ").flatMap((name) => options.given.get(name) ?? []);
  const first = options.operands.shift();
  if (first && !first.exact) doubt("option", first.value);
  return first ? [first.value] : [];
}

function searcher(syntax: Syntax, walks: (options: ReadOptions) => boolean): Reader {
  return (args) => {
    const options = readOptions(args, syntax);
    scripts(options, "-e --regexp --files");
    return { paths: [...options.operands, ...options.others], walks: walks(options) ? options.operands : undefined };
  };
}

function scripted(syntax: Syntax, names: string, isHarmless: (script: string) => boolean): Reader {
  return (args) => {
    const options = readOptions(args, syntax);
    const odd = scripts(options, names).find((script) => script.length > 1000 || !isHarmless(script));
    if (odd !== undefined) doubt("option", odd);
    return { paths: [...options.operands, ...options.others] };
  };
}

const grep = searcher(
  {
    letters: "EFGPHILabchilnoqrsvwxz",
    long: `--color --colour --count --extended-regexp --files-with-matches --files-without-match --fixed-strings
      --ignore-case --invert-match --line-number --no-filename --no-messages --only-matching --perl-regexp --quiet
      --recursive --text --with-filename --word-regexp --line-regexp --binary-files --context`,
    valued: "-A -B -C -m --after-context --before-context --max-count",
    texts: "-e --regexp --include --exclude --exclude-dir",
    whole: COUNT,
  },
  (options) => has(options, "-r --recursive"),
);

const ripgrep = searcher(
  {
    letters: "FHINPSUabchilnopqsuvwx.0",
    long: `--case-sensitive --column --count --count-matches --files --files-with-matches --files-without-match
      --fixed-strings --heading --hidden --ignore-case --invert-match --json --line-number --line-regexp
      --max-columns-preview --multiline --multiline-dotall --no-config --no-filename --no-heading --no-ignore
      --no-ignore-vcs --no-line-number --no-messages --null --only-matching --pcre2 --pretty --quiet --smart-case
      --stats --text --trim --vimgrep --with-filename --word-regexp`,
    valued: `-A -B -C -M -T -m -t --after-context --before-context --color --colors --context --max-columns --max-count
      --max-depth --max-filesize --sort --sortr --type --type-not`,
    texts: "-e -g -r --glob --iglob --regexp --replace --type-add",
  },
  () => true,
);

const ends = files({ letters: "qv", long: "--quiet", valued: "-c -n --bytes --lines", whole: COUNT });
const checksum = files({ letters: "b" });
const walksAll = ({ operands }: ReadOptions): Partial<Reads> => ({ walks: operands });

const tree: Reader = (args) => {
  // It takes each letter of -Io for an option, and their values from the words that follow.
  const joined = args.find(({ value }) => /^-[^-]*[ILP]./s.test(value));
  if (joined) doubt("option", joined.value);
  return files({ letters: "CFadfhis", long: "--dirsfirst --gitignore --noreport", valued: "-I -L -P" }, walksAll)(args);
};

/** One test of a file, or one comparison. `-v` would evaluate a variable's subscript. */
const test: Reader = (args) => {
  const own = args[0]?.value === "!" ? args.slice(1) : args;
  const isSimple = own.length === 2 && /^-[defsrwxLh]$/.test(own[0]?.value ?? "") && own.every(({ exact }) => exact);
  if (!isSimple) doubt("option", own.map(({ value }) => value).join(" "));
  return { paths: own.slice(1) };
};

const locates = words(({ value, exact }) => exact && /^(-a|\w[\w.+-]*)$/.test(value));

/** Without `-v` it runs the program that it names. */
const command: Reader = ([option, ...names]) => {
  if (option?.value !== "-v") throw new Doubt();
  return locates(names);
};

/** Bash runs these itself, whatever lies on the PATH. */
export const BUILT_INS: ReadonlySet<string> = new Set("[ cd command echo false printf pwd test true type".split(" "));

/** The programs that can be shown to only read. No option here writes, starts a program, follows links or names a list of files. */
export const READERS: ReadonlyMap<string, Reader> = new Map(
  Object.entries({
    "[": (args) => test(args.slice(0, -1)),
    basename: words(),
    cat: files({ letters: "AETbenstv", long: "--number --show-all" }),
    cmp: files({ letters: "ls" }),
    comm: files({ letters: "123" }),
    command,
    cut: files({ letters: "s", long: "--complement", valued: "-b -c -f --fields", texts: "-d --delimiter" }),
    diff: files({ letters: "BNabiqsuwy", long: "--brief --color --unified", valued: "-U" }, () => ({
      filesOnly: true,
    })),
    dirname: words(),
    du: files({ letters: "achkmsx", long: "--apparent-size", valued: "-d --max-depth" }, walksAll),
    echo: words(),
    false: words(),
    file: files({ letters: "bi", long: "--brief --mime --mime-type" }),
    find: readFind,
    git: readGit,
    grep,
    head: ends,
    jq: scripted(
      { letters: "CMRSacejnrs", long: "--compact-output --raw-output --slurp --sort-keys --tab" },
      "",
      // Modules are files, and the environment may hold keys.
      (filter) => !/(?<![.\w])(import|include|modulemeta|env|ENV)\b|\$/.test(filter),
    ),
    ls: files(
      {
        letters: "1ACFGRSUXacdghiklmnoprstuvx",
        long: "--all --almost-all --classify --color --full-time --group-directories-first --human-readable --recursive",
        valued: "--sort --time-style",
      },
      (options) => (has(options, "-R --recursive") ? walksAll(options) : {}),
    ),
    md5sum: checksum,
    nl: files({ valued: "-b -n -v -w", texts: "-s" }),
    od: files({ letters: "abcdvx", valued: "-A -N -j -t" }),
    // %n assigns to a variable, and -v does.
    printf: words(({ value, exact }, at) => at > 0 || (exact && /^(?!-)([^%]|%[-\d.]*[sd%])*$/.test(value))),
    pwd: words(),
    readlink: files({ letters: "efn" }),
    realpath: files({ letters: "e" }),
    rg: ripgrep,
    sed: scripted({ letters: "Enr", long: "--quiet", texts: "-e" }, "-e", (script) => SED_SCRIPT.test(script)),
    sha1sum: checksum,
    sha256sum: checksum,
    sort: files({ letters: "Vbdfghnrsu", long: "--numeric-sort --reverse --unique", valued: "-k", texts: "-t" }),
    stat: files({ texts: "-c --format" }),
    tail: ends,
    test,
    tr: words(),
    tree,
    true: words(),
    type: locates,
    uniq: files({ letters: "cdiu" }, ({ operands: [first, second], others: [late] }) => {
      // A second operand is the file that it writes.
      const output = second ?? late ?? (first?.exact === false ? first : undefined);
      return output ? doubt("option", output.value) : {};
    }),
    wc: files({ letters: "Lclmw", long: "--bytes --chars --lines --words" }),
    which: locates,
  } satisfies Record<string, Reader>),
);
