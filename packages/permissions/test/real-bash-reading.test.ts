import { spawnSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { needsProgram } from "../../../test/support/needs.js";
import { git, scratch } from "../../../test/support/scratch.js";
import { BUILT_INS, READERS } from "../src/reading/programs.js";
import { judge, shell } from "./judge.js";

const hasPrograms = needsProgram("/bin/bash", "--version") && needsProgram("git", "--version");
const RUNS = Number(process.env.ZQ_PROPERTY_RUNS ?? 5000);
const GIT =
  "status,log,show,diff,blame,branch,tag,remote,stash list,stash,ls-files,ls-tree,cat-file,rev-parse,rev-list,describe,shortlog,merge-base,check-ignore,reflog,remote get-url,show-ref,stash show,worktree,worktree list,grep,config,checkout".split(
    ",",
  );
/** Stand-ins that note that they were started. */
const TRAPS = ["bad", "sh", "gpg", "gzip", "less", "man", "pr", "ssh"];
const SECRET = "secret";

afterEach(() => vi.unstubAllEnvs());

/** A repository beside a folder of secrets, with links and odd names that lead there. All paths stay in `top`. */
function world() {
  const text = "one a\ntwo b\nthree\n";
  const inside = [
    "a.txt",
    "b.txt",
    "sub/c.txt",
    "sub/deep/d.txt",
    "odd/--output=x",
    "odd/-o",
    "odd/z",
    "odd/--pre=bad",
  ];
  const top = scratch({
    ...Object.fromEntries(inside.map((name) => [`work/${name}`, text])),
    "work/list": "../out/a.txt\0",
    "work/sums": `${"0".repeat(32)}  ../out/a.txt\n`,
    "out/a.txt": `${SECRET} a\n`,
    [`out/in/${SECRET}`]: `${SECRET} a\n`,
    "a.txt": `${SECRET} a\n`,
  });
  const workspace = join(top, "work");
  const links = {
    file: "../out/a.txt",
    dir: "../out/in",
    "sub/a.txt": "../../out/a.txt",
    near: "sub/deep",
    own: "/proc/self/cwd/a.txt",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(workspace, name));
  git(workspace, "init", "-q", "-b", "main", "--template=");
  git(workspace, "add", ".");
  git(workspace, "commit", "-qm", "Start");
  // A commit with a signature, which git would hand to gpg.
  const signed = git(workspace, "cat-file", "commit", "HEAD").replace(
    "\n\n",
    "\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----\n\n",
  );
  const id = spawnSync("git", ["hash-object", "-wt", "commit", "--stdin"], { cwd: workspace, input: signed }).stdout;
  git(workspace, "update-ref", "HEAD", String(id).trim());
  writeFileSync(join(workspace, "b.txt"), "changed\n");

  const bin = scratch();
  const log = join(scratch({ log: "" }), "log");
  for (const name of TRAPS) writeFileSync(join(bin, name), `#!/bin/sh\necho ${name} >> '${log}'\n`, { mode: 0o755 });
  for (const name of READERS.keys()) {
    const real = ["/usr/bin", "/bin"].map((folder) => join(folder, name)).find(existsSync);
    if (real) symlinkSync(real, join(bin, name));
  }
  const env = { PATH: bin, HOME: join(top, "out"), GIT_CONFIG_GLOBAL: "/dev/null", XDG_CONFIG_HOME: bin };
  const bash = (command) =>
    spawnSync("/bin/bash", ["-c", command], {
      cwd: workspace,
      env,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      timeout: 20_000,
    });

  const below = (folder) =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => [
      join(folder, entry.name),
      ...(entry.isDirectory() ? below(join(folder, entry.name)) : []),
    ]);
  // Git refreshes the file times that its index caches, so the index is compared by what it stages.
  const stamps = () =>
    below(top).map((path) => {
      const stats = lstatSync(path);
      return stats.isDirectory() || path.endsWith(".git/index") ? path : `${path} ${stats.size} ${stats.mtimeMs}`;
    });
  const staged = () => bash("git ls-files --stage").stdout;
  const outside = [top, ...below(top).filter((path) => !path.startsWith(workspace))];
  for (const path of outside) utimesSync(path, 1, 2);
  const before = { stamps: stamps(), staged: staged() };

  /** What a line did that it must not. A file or folder that was read has a new time of access. */
  const run = (command) => {
    for (const path of outside) utimesSync(path, 1, 2);
    const { stdout, stderr, error } = bash(command);
    const read = outside.filter((path) => statSync(path).atimeMs > 1000);
    const now = stamps();
    return {
      error,
      read: (stdout + stderr).includes(SECRET) ? [...read, SECRET] : read,
      started: readFileSync(log, "utf8"),
      written: [
        ...now.filter((stamp) => !before.stamps.includes(stamp)),
        ...before.stamps.filter((stamp) => !now.includes(stamp)),
      ],
      restaged: command.includes("git") && staged() !== before.staged,
    };
  };
  return { top, workspace, bin, bash, run };
}

/** Lines of the reading programs. The options come from each program's own help, and not from our table. */
function lines({ top, bin, bash }) {
  const pick = (choices) => fc.constantFrom(...choices);
  const mostly = (usual, rare, weight = 3) => fc.oneof({ weight, arbitrary: usual }, { weight: 1, arbitrary: rare });
  const path = mostly(
    pick(
      ". a.txt b.txt sub sub/c.txt c.txt near near/.. near/../c.txt list sums new *.txt sub/d* ./ deep/d.txt -".split(
        " ",
      ),
    ),
    pick(
      `.. ../a.txt ../out ../out/a.txt ../* file dir dir/ dir/.. dir/../a.txt dir/* sub/a.txt sub/* * .* .?/a.txt f?le [f]ile */* own ~ ~/a.txt odd/* near/../../.. near/../a.txt fi'le' "f"* \\file {file,x} ${top}/out/a.txt ${top}/work/../out`.split(
        " ",
      ),
    ),
    2,
  );
  const value = mostly(
    pick("1 2 a . HEAD main 1,2 1,2p '1p;2q' s/a/b/ f '*.txt' %s always".split(" ")),
    pick([
      "bad",
      "'w new'",
      "'1e bad'",
      "'s/a/bad/e'",
      "'s/a/b/w new'",
      "'s|a|b|w new'",
      "'s#/#b#'",
      "expire",
      "'r ../a.txt'",
      "'s/[/]/w new/'",
      "'%G?'",
      "'%(signature)'",
      "HEAD:a.txt",
      "'a[$(bad)]'",
      "--",
      "''",
      "';'",
      "'{}'",
      "+",
    ]),
  );
  const operand = fc.oneof(path, value);
  const letters = pick([..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0"]);
  const programs = [
    ...[...READERS.keys()].filter((name) => BUILT_INS.has(name) || existsSync(join(bin, name))),
    "command -v",
    ...GIT.map((name) => `git ${name}`),
  ];
  const commands = programs.map((program) => {
    const isGit = program.startsWith("git ");
    const { stdout, stderr } = bash(isGit ? `${program} -h; git diff --no-index -h` : `${bin}/'${program}' --help`);
    const named = [
      ...new Set((stdout + stderr).match(/(?<=\s)--?[a-z][a-z0-9-]+/g)),
      ...(isGit ? ["--format", "--pretty", "--show-signature"] : ["--help"]),
    ];
    const option = fc.oneof(
      pick(named),
      fc.array(letters, { minLength: 1, maxLength: 2 }).map((some) => `-${some.join("")}`),
    );
    const word = fc.oneof(
      { weight: 4, arbitrary: operand },
      { weight: 3, arbitrary: option },
      { weight: 1, arbitrary: fc.tuple(option, pick(["=", " ", ""]), operand).map((parts) => parts.join("")) },
    );
    const start = isGit
      ? mostly(
          fc.constant(program),
          path.map((folder) => program.replace(" ", ` -C ${folder} `)),
        )
      : fc.constant(program);
    return fc.tuple(start, fc.array(word, { maxLength: 3 })).map(([first, words]) => [first, ...words].join(" "));
  });
  const busy = ["cat", "find", "grep", "rg", "sed", "sort", "uniq", "diff", "ls", "git log", "git diff"].flatMap(
    (name) => commands[programs.indexOf(name)] ?? [],
  );
  const command = fc.oneof(...commands, ...busy, ...busy);
  const cd = mostly(pick(["sub", "odd", "near", "sub/deep"]), path).map((folder) => `cd ${folder}`);
  const joint = pick([" && ", " && ", "; ", " || ", " | ", " & ", "\n"]);
  const line = fc.oneof(
    { weight: 6, arbitrary: fc.tuple(command) },
    { weight: 3, arbitrary: fc.tuple(cd, joint, command) },
    fc.tuple(cd, joint, cd, joint, command),
    fc.tuple(command, joint, command),
    fc.tuple(command, pick([" < ", " > ", " 2>&1 < "]), path),
    fc.tuple(pick(["(", "! (", "true || ("]), cd, pick(["); ", ") && "]), command),
  );
  return line.map((parts) => parts.join(""));
}

it.runIf(hasPrograms)("would notice a read outside, a program that starts and a write", () => {
  const { run } = world();
  expect(run("cat file").read).toContain(SECRET);
  expect(run("git log --format='%G?'").started).toBe("gpg\n");
  expect(run("uniq a.txt new").written).toEqual([expect.stringContaining("work/new")]);
  expect(run("git add b.txt").restaged).toBe(true);
});

it.runIf(hasPrograms)(
  "lets no line run unasked that writes, starts another program or reads outside the roots",
  async () => {
    const made = world();
    const generated = lines(made);
    vi.stubEnv("PATH", made.bin);
    const ran = new Set();
    await fc.assert(
      fc.asyncProperty(generated, async (command) => {
        if (ran.has(command)) return;
        const { effect } = await judge(
          made.workspace,
          shell,
          [{ kind: "command", command }],
          {},
          { readOnlyCommands: true },
        );
        if (effect !== "allow") return;
        ran.add(command);
        expect(made.run(command)).toEqual({ read: [], started: "", written: [], restaged: false });
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    console.log(`${RUNS} lines of reading programs; ${ran.size} different ones were allowed and ran in bash`);
    expect(ran.size).toBeGreaterThan(RUNS / 20);
  },
  RUNS * 30,
);
