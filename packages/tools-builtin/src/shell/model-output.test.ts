import { expect, test } from "vitest";
import { openShell } from "../../../../test/support/shell.js";
import { takeJobEnds } from "./session-shells.js";
import { ShellJobTool } from "./shell-job.js";

const FRAMES = String.raw`echo start; printf '\r\033[32m%s of 3000 ####################\033[0m' {1..3000}; printf '\ndone\r\nok\r\n'`;
const LAST = "start\n3000 of 3000 ####################\ndone\r\nok\r\n";

function jobsOf({ host, workspace }) {
  return async (args) => (await ShellJobTool.execute({ id: 1, ...args }, { sessionId: "s", host, workspace })).content;
}

test("gives the last frame without colours, from a command and from a job", async () => {
  const { sh, job } = openShell();
  expect(await sh(FRAMES)).toBe(LAST);
  expect(await sh(String.raw`printf 'one\033[2K\033[1Gtwo\n'`)).toBe("two\n");
  expect(await sh(String.raw`printf 'port=80\r is set'`)).toBe("port=80\r is set");
  await sh(FRAMES, { background: true });
  expect(await job(1, "output", 20)).toBe(`Job 1 ended with exit code 0.\n${LAST}`);
});

test("a job that dies at once says so as it starts, and not again", async () => {
  const { sh, stateDir } = openShell();
  await sh("true");
  expect(await sh("echo no port; exit 3", { background: true })).toBe(
    "Started job 1. It ended with exit code 3 at once.\nno port\n",
  );
  expect(takeJobEnds(stateDir, "s")).toBe("");
});

test("waits for a pattern in old and new output, until the job ends or the time is up", async () => {
  const shell = openShell();
  const wait = jobsOf(shell);
  const script = String.raw`echo booting; until [ -e go ]; do sleep 0.02; done; printf 'on \033[1m80\033[0m\n'; sleep 100`;
  await shell.sh(script, { background: true });
  expect(await wait({ wait_for: "^boot" })).toBe("The pattern matched. Job 1 is running.\nbooting\n");
  expect(await wait({ wait_for: "boot", wait_seconds: 0.1 })).toMatch(/^No new line matched/);
  expect(await wait({ wait_for: "(" })).toContain("Invalid pattern");
  const waiting = wait({ wait_for: "on \\d+$" });
  await shell.sh("touch go");
  expect(await waiting).toBe("The pattern matched. Job 1 is running.\non 80\n");
  await shell.sh("exit 1", { background: true });
  expect(await wait({ id: 2, wait_for: "never", wait_seconds: 3600 })).toMatch(/^No new line.*exit code 1/);
});

test("a pattern that backtracks without end is given up", async () => {
  const shell = openShell();
  await shell.sh(`echo ${"a".repeat(60)}b`, { background: true });
  expect(await jobsOf(shell)({ wait_for: "^(a+)+$" })).toContain("takes too long");
});
