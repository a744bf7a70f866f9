import { appendFileSync, cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { git, scratch, scratchRepository } from "../../../test/support/scratch.js";
import { judge, judgeCommand, shell, tool } from "./judge.js";

afterEach(() => vi.unstubAllEnvs());

const FILES = { "a.py": "a\n", "sub/b.py": "b\n", "config/prod.json": "{}" };
const ON = { readOnlyCommands: true };
const decide = (workspace, command, settings = {}, target = {}) =>
  judge(workspace, shell, [{ kind: "command", command, ...target }], settings, ON);

/** The lines whose effect is not this one. */
async function without(effect, workspace, lines, settings = {}) {
  const decisions = await Promise.all(lines.map((line) => decide(workspace, line, settings)));
  return lines.filter((_, at) => decisions[at].effect !== effect);
}

it("runs everyday reading unasked", async () => {
  const lines = [
    "ls -la",
    "pwd && ls sub/",
    "cat a.py sub/*.py | wc -l",
    "head -50 a.py; tail -n +2 a.py",
    "sed -n '10,20p' a.py",
    "nl -ba a.py | sed -n '/def a/,/^$/p'",
    "grep -rn '/api/users' --include=*.py . 2>/dev/null | head",
    'grep -n -A 5 -e "-x" a.py || echo "none: $?"',
    "find . -name '*.py' -not -path './.git/*' | sort | uniq -c",
    "cd sub && cat ../a.py",
    "git status --short && git diff --stat && git diff -U5 HEAD~1 -- sub",
    "git log --oneline -5 -- a.py",
    "git --no-pager log -n 3 --format='%h %s' -S needle",
    "git -C sub show HEAD:a.py",
    "git blame -L 1,2 a.py",
    "git branch -a; git remote -v; git stash list; git rev-parse --abbrev-ref HEAD",
    "git worktree list; git reflog -5; git remote get-url origin; git show-ref --tags; git check-ignore -v a.pyc",
    "git stash show -p",
    "command -v pytest && type pytest && ls",
    "find . -name '*.py' | sed 's|^./||; s#/#.#g'",
    "[ -f a.py ] && wc -l < a.py",
  ];
  expect(await without("allow", scratchRepository(FILES), lines)).toEqual([]);
});

it("asks for what writes, runs or leads outside", async () => {
  const workspace = scratchRepository({ ...FILES, "odd/--output=x": "" });
  symlinkSync(scratch({ key: "" }), join(workspace, "away"));
  symlinkSync("/proc/self/cwd", join(workspace, "self"));
  const lines = `cat away/key|cat away/../x|cat */key|ls ..|ls ~|ls .*|cat self/a.py|wc -l < away/key|echo away/*|cd|cd -|cd ..
    |true && cd sub; cat ../a.py|cd sub & cat ../a.py|(cd sub); cat ../a.py|cd odd && git log *|grep -R a .|grep -f away/key
    |sort -o x a.py|sort --out=x a.py|uniq a.py x|uniq *.py|sed -i s/a/b/ a.py|sed 'w x' a.py|sed 's/a/b/e' a.py|find . -delete
    |find -L .|diff sub config|tail -f a.py|printf %n x|jq -n env|./ls|ls > x|ls $(pwd)|git branch x|git tag x|git stash
    |git remote add x y|git log --output=x|git log --format=%G?|git -c a=b log|git diff --ext-diff|git diff a.py away/key
    |git -C sub ls-files away/*|git branch --format --list x|git log --grep -q -S --output=x|git tag --sort=signature|tree -Io a x
    |git reflog expire --all|git reflog -5 delete|git worktree prune|git remote set-url a b|git stash show --output=x
    |git check-ignore away/key|command rm a.py|command -p rm|command -v ../x|sed 's#a#b#w x' a.py|sed 's#a#b#e' a.py`;
  expect(await without("ask", workspace, lines.split(/\s*\|/))).toEqual([]);
});

it("is opt-in, for the shell alone, and for no mode that runs no command", async () => {
  const workspace = scratch();
  const targets = [{ kind: "command", command: "ls" }];
  expect(await decide(workspace, "ls")).toMatchObject({ effect: "allow", rule: "read-only-command" });
  expect((await judgeCommand(workspace, "ls")).effect).toBe("ask");
  expect((await judge(workspace, tool("run_remote", "exec"), targets, {}, ON)).effect).toBe("ask");
  expect((await decide(workspace, "ls", {}, { shell: "powershell" })).effect).toBe("ask");
  expect((await decide(workspace, "ls", {}, { cwd: scratch() })).effect).toBe("ask");
  for (const mode of ["plan", "discuss"]) expect((await decide(workspace, "ls", { mode })).effect).toBe("deny");
});

it("needs no rule beside an allowed part, unless that part may change the shell", async () => {
  const workspace = scratch(FILES);
  const allow = ["pytest", "source", "cd"];
  expect((await decide(workspace, "cd sub && pytest | tail", { allow: ["pytest"] })).rule).toBe(
    "read-only-command, allow:pytest",
  );
  expect(await without("ask", workspace, ["source a.py; ls", "cd .. && ls"], { allow })).toEqual([]);
});

it("asks for a name that was redefined, or that the project supplies", async () => {
  const workspace = scratch({ "bin/cat": "" });
  const causeOf = async (command, target = {}) => (await decide(workspace, command, {}, target)).asking?.[0].detail;
  expect(await causeOf("ls", { redefined: ["ls"] })).toBe("ls");
  expect(await causeOf("ls", { redefined: ["LD_PRELOAD"] })).toBe("LD_PRELOAD");
  const searchPath = `${workspace}/bin:${process.env.PATH}`;
  expect(await causeOf("ls", { redefined: ["VIRTUAL_ENV", "deactivate"], searchPath })).toBeUndefined();
  expect(await causeOf("cat", { searchPath })).toBe(`${workspace}/bin/cat`);
  expect(await causeOf("ls", { searchPath: `.:${process.env.PATH}` })).toBe("PATH");
  vi.stubEnv("BASH_FUNC_ls%%", "() { :; }");
  expect(await causeOf("ls")).toBe("BASH_FUNC_ls%%");
});

it.each([
  ["core.fsmonitor", (top) => git(top, "config", "core.fsmonitor", "./x")],
  ["diff.textconv", (top) => git(top, "config", "diff.a.textconv", "./x")],
  ["include.path", (top) => git(top, "config", "include.path", "../more")],
  ["[user] [core] fsmonitor = x", (top) => appendFileSync(join(top, ".git/config"), "[user] [core] fsmonitor = x\n")],
  ["post-index-change", (top) => writeFileSync(join(top, ".git/hooks/post-index-change"), "")],
  ["submodules", (top) => git(top, "update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},z`)],
  [
    "submodules",
    (top) => git(top, "update-index", "--index-version=4", "--add", "--cacheinfo", `160000,${"1".repeat(40)},z`),
  ],
])("asks in a repository with %s", async (detail, spoil) => {
  const workspace = scratchRepository(FILES);
  spoil(workspace);
  expect((await decide(workspace, "git status")).asking).toEqual([
    { command: "git status", cause: "repository", detail },
  ]);
});

it("reads a linked worktree, and neither a bare repository among the files nor one above the roots", async () => {
  const workspace = scratchRepository(FILES);
  const linked = join(scratch(), "linked");
  git(workspace, "worktree", "add", "-q", linked);
  git(linked, "update-index", "--index-version=4");
  expect((await decide(linked, "git status")).effect).toBe("allow");
  mkdirSync(join(workspace, "bare"));
  cpSync(join(workspace, ".git"), join(workspace, "bare"), { recursive: true });
  expect((await decide(workspace, "cd bare && git log")).effect).toBe("ask");
  expect((await decide(join(workspace, "sub"), "git log -p")).effect).toBe("ask");
  expect((await decide(scratch({ ".git": `gitdir: ${workspace}/.git\n` }), "git log")).effect).toBe("ask");
});

it("asks before it could come upon a denied file", async () => {
  const workspace = scratchRepository({ ...FILES, ".env": "KEY=1" });
  const settings = { deny: ["path:.env"] };
  expect(await without("ask", workspace, ["grep -r KEY", "git show", "git log -p", "git log -SKEY"], settings)).toEqual(
    [],
  );
  expect(await without("allow", workspace, ["grep KEY a.py", "git log --oneline -3", "git status"], settings)).toEqual(
    [],
  );
});

it.each([
  ["cd sub && pytest -q | tail", ["pytest"]],
  ["npm run test -- --watch=false", ["npm run test"]],
  ["python3 -m pytest tests", ["python3 -m pytest"]],
  ["uv run python -m pytest", ["uv run python -m pytest"]],
  ["npx tsc --noEmit && cargo test --all", ["npx tsc", "cargo test"]],
  ["node build.mjs --fast", ["node build.mjs"]],
  ["timeout 60 pytest -q", ["timeout", "pytest"]],
  ["git worktree add x", ["git worktree add"]],
  ...[
    "timeout 5 rm a",
    "timeout 5 cat ../x",
    "timeout 5 xargs make",
    "timeout -s 9 5 make",
    "git rm -rf sub",
    "python",
    "python3 -c 1",
    "node -e 1",
    "uv run python",
    "bash x.sh",
    "sudo make",
    "rm -r a",
    "git push",
    "cat ../x",
    "pytest > x",
    "npm --prefix a test",
  ].map((line) => [line, undefined]),
])("offers for %s the rules %j, which then allow it", async (command, rules) => {
  const workspace = scratch(FILES);
  expect((await decide(workspace, command)).suggestedRules).toEqual(rules);
  expect((await decide(workspace, command, { allow: rules ?? [] })).effect).toBe(rules ? "allow" : "ask");
});

it("offers only the rule that a timed command lacks", async () => {
  const decision = await decide(scratch(), "timeout 60 pytest", { allow: ["pytest"] });
  expect(decision.suggestedRules).toEqual(["timeout"]);
});

it("blames only the cd when a line reads after leaving the roots", async () => {
  const { asking } = await decide(scratch(), "cd .. && ls");
  expect(asking).toEqual([{ command: "cd ..", cause: "outside", detail: ".." }, { command: "ls" }]);
});

it("takes another agent's name for a tool after tool:", async () => {
  const workspace = scratch();
  expect((await judgeCommand(workspace, "make", { mode: "auto", deny: ["tool:Bash"] })).rule).toBe("deny:tool:Bash");
  expect((await judgeCommand(workspace, "make", { allow: ["tool:Bash"] })).effect).toBe("allow");
  expect((await judge(workspace, tool("Read", "read"), [], { deny: ["tool:Read"] })).effect).toBe("deny");
});

it("knows that git restore, checkout and clean rewrite a whole folder", async () => {
  const workspace = scratch(FILES);
  const settings = { mode: "auto", deny: ["Edit(config/prod.json)"] };
  const rewriting = [
    "git restore config",
    "git checkout -- config",
    "git clean -fd config",
    "git restore config/prod.json",
  ];
  expect(await without("deny", workspace, rewriting, settings)).toEqual([]);
  const sparing = ["git restore --staged config", "git checkout -b config", "git -C . restore sub", "git diff config"];
  expect(await without("allow", workspace, sparing, settings)).toEqual([]);
});
