import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { needsProgram } from "../../../../test/support/needs.js";
import { isRunning, scratch } from "../../../../test/support/scratch.js";
import { openShell } from "../../../../test/support/shell.js";
import { findShell } from "./find-shell.js";
import { RunShellTool } from "./run-shell.js";

const PWSH = process.env.ZQ_PWSH ?? "pwsh";

test("Windows gets Git Bash if it is there, and else PowerShell", () => {
  const env = { PATH: "C:\\Windows\\System32;D:\\Git\\cmd;C:\\ps" };
  const among = (...files: string[]) => findShell(env, "win32", (path) => files.includes(path));
  expect(among("D:\\Git\\cmd\\git.exe", "D:\\Git\\bin\\bash.exe").program).toBe("D:\\Git\\bin\\bash.exe");
  expect(among("C:\\Windows\\System32\\bash.exe", "C:\\ps\\pwsh.exe").name).toBe("PowerShell 7");
  expect(among().name).toBe("Windows PowerShell 5.1");
});

describe.runIf(needsProgram(PWSH, "-Version"))("PowerShell", () => {
  beforeEach(() => void vi.stubEnv("ZQ_SHELL", PWSH));
  afterEach(() => vi.unstubAllEnvs());

  test("is named to the model, and keeps its state through exit and errors", async () => {
    expect(RunShellTool.description).toContain("PowerShell 7");
    const { sh, workspace } = openShell(scratch({ "中 文/a": "" }));
    const setUp = `cd '中 文'; $env:A = "it's’"; function Hi($name) { "hi $name" }; 'before'; exit 3`;
    expect(await sh(setUp)).toBe(`Exit code 3.\nbefore\n[Now in ${workspace}/中 文]`);
    expect(await sh("'unclosed")).toMatch(/^Exit code 1.*terminator/s);
    expect(await sh("Hi $env:A; (ls .); sh -c 'cat; exit 5'")).toMatch(/^Exit code 5.\nhi it's’\na\n$/);
  });

  test("has jobs, and an interrupt ends its children", async () => {
    const { sh, job } = openShell();
    await sh("[pscustomobject]@{ Name = 'row' }", { background: true });
    expect(await job(1, "output", 40)).toMatch(/exit code 0.*Name.*row/s);
    const controller = new AbortController();
    const context = { signal: controller.signal, progress: () => controller.abort() };
    const result = await sh("sh -c 'echo $$; sleep 100'", {}, context);
    expect(result).toMatch(/^Interrupted.*\n\d+\n/);
    await expect.poll(() => isRunning(Number(result.split("\n")[1]))).toBe(false);
  });
});
