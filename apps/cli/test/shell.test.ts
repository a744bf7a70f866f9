import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { probeSandbox } from "@zq/runtime";
import { describe, expect, test } from "vitest";
import { runCli, startCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { needs } from "../../../test/support/needs.js";
import { isRunning, scratch } from "../../../test/support/scratch.js";

const ORPHAN = `node -e 'const c = require("child_process").spawn("sleep", ["100"], { detached: true, stdio: "ignore" }); console.log(c.pid); c.unref()'`;

test.each(["SIGKILL", "SIGHUP"] as const)("every child ends when the agent gets %s", async (signal) => {
  const cwd = scratch();
  const { url } = await endpoint([
    call("run_shell", { command: "echo $BASHPID >> pids; sleep 100", background: true }),
    call("run_shell", { command: "nohup sleep 100 >/dev/null & echo $! >> pids" }),
    call("run_shell", { command: `${ORPHAN} >> pids; trap '' TERM; echo $BASHPID $$ >> pids; touch ready; sleep 100` }),
  ]);
  const { child } = startCli(["--mode", "auto", "-p", "Go."], { cwd, url });
  await expect.poll(() => existsSync(join(cwd, "ready"))).toBe(true);
  const pids = readFileSync(join(cwd, "pids"), "utf8").trim().split(/\s+/).map(Number);
  expect(pids.filter(isRunning)).toHaveLength(5);
  child.kill(signal);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

describe.runIf(needs("bubblewrap", probeSandbox().available))("--sandbox", () => {
  test("holds after a resume, and so does the shell's state", async () => {
    const cwd = scratch();
    const { url, requests } = await endpoint([
      call("run_shell", { command: "export A=kept" }),
      "Set.",
      call("run_shell", { command: "echo $A; touch .agent/mcp.json" }),
      "Blocked.",
    ]);
    expect((await runCli(["--mode", "auto", "--sandbox", "-p", "One."], { cwd, url })).status).toBe(0);
    expect((await runCli(["-c", "-p", "Two."], { cwd, url })).status).toBe(0);
    expect(JSON.stringify(requests[3])).toMatch(/kept\\n.*Read-only file system\\n\[The sandbox/);
  });
});
