import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { isRunning, scratch, scratchRepository } from "../../../../test/support/scratch.js";
import { openShell } from "../../../../test/support/shell.js";
import { quote } from "./bash/launcher-script.js";
import { closeShells } from "./session-shells.js";

afterEach(() => vi.unstubAllEnvs());

const pidsIn = (text: string) => [...text.matchAll(/pid (\d+)/g)].map(([, pid]) => Number(pid));
/** A child, one that ignores SIGTERM, one in its own group, and an orphan in its own session. */
const TREE = `sleep 100 & echo pid $!; (trap '' TERM; sleep 100) & echo pid $!
  (set -m; env -i sleep 100 & echo pid $!; wait) &
  node -e 'const c = require("child_process").spawn("sleep", ["100"], { detached: true, stdio: "ignore" }); console.log("pid", c.pid); c.unref()'
  echo ready; wait`;

test("gives stdout and stderr in order, through a real pipe", async () => {
  const { sh } = openShell();
  expect(await sh("echo a; echo b >&2; echo c > /dev/stderr; printf '中\\0文'")).toBe("a\nb\nc\n中\0文");
  expect(await sh("true")).toBe("(no output)");
  expect(await sh("echo\nno-such-program")).toMatch(/^Exit code 127.\n\nbash: line [12]: no-such-program: command not/);
});

test("waits for no stdin, pager or editor", async () => {
  vi.stubEnv("GIT_EDITOR", "sleep 100");
  const { sh } = openShell(scratchRepository({ a: "1" }));
  expect(await sh("cat; read x; echo done")).toBe("done\n");
  expect(await sh("git -c core.pager='sleep 100' -p log --format=%s")).toBe("Start\n");
  expect(await sh("echo 2 > a; git -c user.name=t -c user.email=t@example.com commit -a")).toContain("empty commit");
});

test("keeps the folder, variables, functions and aliases, also in a new process", async () => {
  vi.stubEnv("INHERITED", "from the environment");
  vi.stubEnv("DOOMED", "1");
  const activate = 'export PATH="$PWD/bin:$PATH"; deactivate() { echo "off $1"; }';
  const { sh, workspace, stateDir } = openShell(scratch({ "中 文/activate": activate }));
  const setUp = `cd '中 文'; source ./activate; export A=$'1\\n"2'; unset DOOMED; declare plain=3; readonly R=4; list=(x 'y z')
    alias hi='echo hello'; umask 027; shopt -s extglob\nf() { case $1 in +(b) | aaa) echo as;; esac; }; shopt -u extglob; shopt -s nullglob`;
  expect(await sh(setUp)).toBe(`(no output)\n[Now in ${workspace}/中 文]`);
  const show = `printenv A DOOMED; echo "$plain $R \${list[1]} \${PATH%%:*}" none*; deactivate now; hi; f aaa; umask; cd -; cd - >/dev/null`;
  const expected = `1\n"2\n3 4 y z ${workspace}/中 文/bin\noff now\nhello\nas\n0027\n${workspace}\n`;
  expect(await sh(show)).toBe(expected);
  closeShells(stateDir);
  expect(await sh(show)).toBe(expected);
  expect(readFileSync(join(stateDir, "shell/s.json"), "utf8")).not.toContain("from the environment");
});

test("keeps any value exactly", async () => {
  const { sh } = openShell();
  const unit = fc.constantFrom(..."a \n\r\t'\"\\$`!(){}中😀\x01\x7f", "\ndeclare -x B=");
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (value) => {
      await sh(`export V=${quote(value)}; W=(${quote(value)})`);
      expect(await sh(`printf "<%s>" "$V" "$W" | tr '\\r' R`)).toBe(`<${value}><${value}>`.replaceAll("\r", "R"));
    }),
    { numRuns: 50 },
  );
});

test.each([
  ["A=2; exit 3", "Exit code 3.", "2"],
  ["set -euo pipefail; IFS=:; A=2; false; A=3", "Exit code 1.", "2"],
  ["set -euo pipefail; A=2", "(no output)", "2"],
  ["set -x; A=2", /^\++ A=2\n$/, "2"],
  ["echo 'unclosed", "unexpected EOF", "1"],
  ["cat <<END\nunclosed", "unclosed", "1"],
  ["trap 'echo bye' EXIT; A=2", "bye\n", "2"],
  ["exec >/dev/null 2>&1 3>&1; A=2", "(no output)", "2"],
  ["exec echo replaced", "replaced", "1"],
  ["PATH=; printf() { :; }; A=2", "(no output)", "2"],
  ["sleep 0.01 & wait; A=2", "(no output)", "2"],
  ["kill -9 $BASHPID", "Exit code 137.", "1"],
  ["kill -9 $$; sleep 100", "The shell was killed", "1"],
  ["A=$(head -c 5000000 /dev/zero | tr '\\0' x)", "pass 4 MB", "1"],
])("after %j the status is reported and the next call works", async (command, result, kept) => {
  const { sh } = openShell();
  await sh("A=1");
  expect(await sh(command)).toMatch(result);
  expect(await sh('false; echo "$A$UNSET"')).toBe(`${kept}\n`);
});

test("does not run a command in the wrong folder when its own is gone", async () => {
  const { sh, workspace } = openShell();
  await sh("mkdir sub; cd sub; rmdir ../sub");
  expect(await sh("touch made")).toContain("was not run");
  expect(existsSync(join(workspace, "made"))).toBe(false);
  expect(await sh("pwd")).toBe(`${workspace}\n`);
});

test("returns when the shell does, and keeps what was left running apart, as a job", async () => {
  const { sh, job } = openShell();
  const started = await sh("(until [ -e go ]; do sleep 0.02; done; echo late; touch said; sleep 100) & echo pid $!");
  expect(started).toContain("is job 1");
  expect(await sh("touch go; until [ -e said ]; do sleep 0.02; done; echo mine")).toBe("mine\n");
  await expect.poll(() => job(1)).toBe("Job 1 is running.\nlate\n");
  expect(await job(1, "kill")).toContain("was killed");
  expect(pidsIn(started).map(isRunning)).toEqual([false]);
});

test("runs background jobs with the shell's state, and reports their end", async () => {
  const { sh, job, stateDir } = openShell();
  await sh("A=1");
  expect(await sh("echo $A; A=2; printf '中%.0s' {1..700}; exit 4", { background: true })).toContain("Started job 1");
  expect(await job(1, "output", 20)).toBe(`Job 1 ended with exit code 4.\n1\n${"中".repeat(700)}`);
  expect(await job(1)).toContain("No new output");
  expect(await sh("echo $A")).toBe("1\n");
  closeShells(stateDir);
  expect(await job(1)).toContain("There is no job 1");
  const started = await Promise.all(Array.from({ length: 16 }, () => sh("sleep 100", { background: true })));
  for (const [index, text] of started.entries()) expect(text).toContain(`job ${index + 2}.`);
  expect(await sh("sleep 100", { background: true })).toContain("16 jobs are running");
});

test("an interrupt ends the whole tree and no other job, and keeps the output and the state", async () => {
  const { sh, job } = openShell();
  await sh("sleep 100", { background: true });
  const controller = new AbortController();
  let live = "";
  const progress = (text: string) => {
    live += text;
    if (live.includes("ready")) controller.abort();
  };
  const result = await sh(`A=kept; ${TREE}`, {}, { signal: controller.signal, progress });
  expect(result).toMatch(/^Interrupted.*ready/s);
  await expect.poll(() => pidsIn(result).map(isRunning)).toEqual([false, false, false, false]);
  expect(await job(1)).toContain("is running");
  expect(await sh("echo $A")).toBe("kept\n");
});

test("a timeout ends the command, also one that has stopped the shell", async () => {
  const { sh } = openShell();
  await sh("A=1");
  expect(await sh("echo so far; sleep 100", { timeout_seconds: 1 })).toMatch(/^Timed out after 1 s.*\nso far\n/);
  expect(await sh("kill -STOP $$; sleep 100", { timeout_seconds: 0.3 })).toMatch(/^Timed out/);
  expect(await sh("echo $A")).toBe("1\n");
});

test("closing ends every process", async () => {
  const { sh, job, stateDir } = openShell();
  await sh(TREE, { background: true });
  let output = "";
  await expect.poll(async () => (output += await job(1))).toContain("ready");
  closeShells(stateDir);
  await expect.poll(() => pidsIn(output).map(isRunning)).toEqual([false, false, false, false]);
});

test("keeps the head and the tail of a huge output, with a capped spill", async () => {
  const { sh, stateDir } = openShell();
  const live: string[] = [];
  const result = await sh("seq 3000000", {}, { progress: (text) => void live.push(text) });
  expect(result).toMatch(/^1\n2\n.*\n\[\d+ of 22888896 bytes cut\. The first and the last 1 MB .*\n3000000\n$/s);
  expect(result.length).toBeLessThan(49_000);
  expect(live.join("").length).toBeLessThan(10_000_000);
  const [head, tail] = readFileSync(join(stateDir, "spill.txt"), "utf8").split(/\n\[.*\]\n/);
  const numbers = tail.trim().split("\n").map(Number);
  expect(numbers.every((number, index) => number === 3000001 - numbers.length + index)).toBe(true);
  expect(Math.round((head.length + tail.length) / 1000)).toBe(2000);
  expect(await sh("printf '中%.0s' {1..30000}")).toMatch(/^中+\n\[.*The whole output.*\]\n中+$/);
});

test("names the cause of bad input, and sets a damaged state file aside", async () => {
  const { sh, stateDir } = openShell();
  expect(await sh("echo \0")).toContain("NUL");
  expect(await sh("#".repeat(500_001))).toContain("at most 500000");
  await sh("A=1");
  writeFileSync(join(stateDir, "shell/s.json"), "{ torn");
  expect(await sh("echo ok")).toMatch(/^ok\n.*damaged/);
  expect(readdirSync(join(stateDir, "shell")).join()).toContain(".unread");
  expect(await openShell(scratch(), { spawn: false }).sh("true")).toContain("cannot be started here");
  vi.stubEnv("ZQ_SHELL", "/no/such/bash");
  expect(await openShell().sh("true")).toContain("/no/such/bash could not start");
});
