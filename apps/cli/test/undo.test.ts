import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";
import { hasTmux, openTerminal } from "./support/terminal.js";

describe.runIf(hasTmux)("the demo", () => {
  it("is offered on a first start, runs real tools, and has a real /diff, /undo and /redo, and leads back to /connect", async () => {
    const tmux = await openTerminal({ ready: "Try the demo" });
    await tmux.enter("demo");
    const [, project] = /zqagent demo · (\S+)\nThe model here is a script/.exec(await tmux.see("is a script"));
    const fixed = () => readFileSync(join(project, "cart.js"), "utf8").includes("item.quantity");
    await tmux.answer("[C] always this command", "c");
    await tmux.see("FAIL: expected 600");
    await tmux.answer("[Y] once", "y");
    expect(await tmux.rest("leave the demo")).toContain("PASS");
    await tmux.command("/diff", /^\+.*item\.quantity/m);
    await tmux.command("/undo", /restore +cart\.js/);
    await tmux.answer("[N] no", "n");
    expect(fixed()).toBe(true);
    await tmux.command("/undo", /restore +cart\.js/);
    await tmux.answer("[Y] yes", "y");
    await tmux.see("Undone: 1 file");
    expect(fixed()).toBe(false);
    await tmux.command("/history", "Nothing has been said");
    await tmux.command("/redo", "Redo: The cart total");
    await tmux.answer("[Y] yes", "y");
    await tmux.command("/history", "1.  The cart total");
    expect(fixed()).toBe(true);
    await tmux.enter("quit");
    await tmux.see(/Now connect a model.*Esc cancels/s);
    expect(existsSync(project)).toBe(false);
    await tmux.press("C-d");
    await tmux.see("exit 0, restored");
  });
});

it("`zqagent undo` previews, needs a yes, and keeps a later edit", async () => {
  const cwd = scratch({ gone: "1", mine: "1" });
  const { url } = await endpoint([call("run_shell", { command: "rm gone; echo 2 > mine; touch new" }), "Done."]);
  await runCli(["--mode", "auto", "-p", "make a mess"], { cwd, url });
  writeFileSync(join(cwd, "mine"), "3");
  const asked = await runCli(["undo"], { cwd });
  expect(asked).toMatchObject({ status: 2, stderr: expect.stringContaining("--yes") });
  expect(asked.stdout).toMatch(/make a mess\n +keep +mine \(conflict, kept\)\n +restore +gone\n +delete +new/);
  expect(existsSync(join(cwd, "gone"))).toBe(false);
  expect((await runCli(["undo", "--yes"], { cwd })).status).toBe(0);
  expect(["gone", "mine"].map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual(["1", "3"]);
  expect(existsSync(join(cwd, "new"))).toBe(false);
});

it("names the command that brings back what it replaced", async () => {
  const cwd = scratch();
  const { url } = await endpoint([call("write_file", { path: "a", content: "1" }), "Done."]);
  await runCli(["-p", "--mode", "auto", "Write"], { cwd, url });
  const [, command] = /kept for 30 days: zqagent (.*)/.exec((await runCli(["undo", "--yes"], { cwd })).stdout);
  expect((await runCli(command.split(" "), { cwd })).stdout).toBe("Recovered a\n");
  expect(readFileSync(join(cwd, "a"), "utf8")).toBe("1");
});
