import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { API_KEY, runCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { isRunning, scratch } from "../../../test/support/scratch.js";
import { count, hasTmux, openTerminal } from "./support/terminal.js";

describe.runIf(hasTmux)("in the terminal", () => {
  it.each([
    [undefined, 1, 0],
    [0, 1, 1],
    [false, 0, 0],
  ])("with notify = %s, calls %i times for a card and %i for a short turn", async (notify, forCard, forEnd) => {
    const { url } = await endpoint([call("write_file", { path: "a", content: "1" }), "Written."]);
    const cwd = scratch({ ".agent/settings.json": JSON.stringify({ notify }) });
    const tmux = await openTerminal({ cwd, url });
    const log = join(scratch({ raw: "" }), "raw");
    await tmux.run("pipe-pane", `cat >> ${log}`);
    await tmux.enter("write it");
    await expect.poll(() => tmux.format("#{pane_title}")).toBe("Needs you · write it · zqagent");
    await tmux.answer("[Y]", "y");
    await expect.poll(() => tmux.format("#{pane_title}")).toBe("Done · write it · zqagent");
    await tmux.enter("quit");
    await expect.poll(() => readFileSync(log, "utf8")).toContain("exit 0");
    const raw = readFileSync(log, "utf8");
    expect([count(raw, "zqagent: Needs you"), count(raw, "zqagent: Done")]).toEqual([forCard, forEnd]);
    expect(count(raw, "\x07")).toBe(forCard + forEnd);
    expect(await tmux.format("#{pane_title}")).not.toContain("write it");
  });

  it("counts jobs in the status line, reads and ends them, and copies an answer", async () => {
    const job = (name) =>
      call("run_shell", { command: `echo $BASHPID > ${name}; cat key; sleep 600`, background: true });
    const { url, requests } = await endpoint([job("one"), job("two"), "Run:\n\n```sh\nls -l\n```", "Seen."]);
    const cwd = scratch({ key: `up ${API_KEY}\n` });
    const tmux = await openTerminal({ cwd, url, args: ["--mode", "auto", "serve"], ready: "2 jobs" });
    const runs = (name) => isRunning(Number(readFileSync(join(cwd, name), "utf8")));
    await tmux.rest("ls -l");
    await tmux.command("/jobs", /1 +running.*> one.*\n2 +running/);
    expect(await tmux.command("/jobs 2", "│ up")).not.toContain(API_KEY);
    await tmux.command("/jobs kill 1", /Ended job 1\..*1 job/s);
    expect([runs("one"), runs("two")]).toEqual([false, true]);
    await tmux.command("/jobs 7", "There is no job 7");
    await tmux.command("/copy code", "1 line");
    expect(await tmux.run("show-buffer")).toBe("ls -l");
    await tmux.enter("next");
    await tmux.rest("Seen.");
    expect(requests.at(-1).raw).toContain("was killed by the user");
    await tmux.enter("quit");
    expect(await tmux.see("exit 0")).toContain("Ended job 2.");
    await expect.poll(() => runs("two")).toBe(false);
  });
});

it("says in each row how much was read, found and changed, and keeps an error's lines", async () => {
  const cwd = scratch({ "a.txt": "x\ny\nx\nz\n", "b.txt": "a:1:\nx\n", "dir/c": "", "dir/d": "" });
  const { url } = await endpoint([
    call("read_file", { path: "a.txt", start_line: 2, max_lines: 2 }),
    call("grep", { pattern: "x", context: 1 }),
    call("grep", { pattern: "x", max_results: 1 }),
    call("grep", { pattern: "q" }),
    call("list_files"),
    call("replace_in_file", { path: "a.txt", old: "y\n", new: "-- 1\n++ 2\n" }),
    call("read_file", { path: "dir" }),
    "Done.",
  ]);
  expect((await runCli(["-p", "--mode", "auto", "go"], { cwd, url })).stderr.split("\n")).toEqual([
    "✓ read_file a.txt · lines 2–3 of 4",
    "✓ grep x · 3 matches in 2 files",
    "✓ grep x · 1+ matches in 1 file",
    "✓ grep q · nothing found",
    "✓ list_files · 4 found",
    "✓ replace_in_file a.txt · +2 -1",
    "✗ read_file dir",
    "  │ dir is a directory. It holds:",
    "  │ c",
    "  │ d",
    "",
  ]);
});

it("takes other agents' command names, suggests only a close one, and shows what fills the context", async () => {
  const cwd = scratch({ "big.txt": "some words\n".repeat(1900) });
  const { url } = await endpoint([call("read_file", { path: "big.txt" }), "Read."]);
  const input = "read\n/context\n/cost\n/hlep\n/rewnid\n/vim\n/logout\n";
  const { stdout } = await runCli([], { cwd, url, input });
  expect(stdout).toMatch(/next request: .*\nTool results .* read_file [\d.]+k\nTool descriptions/);
  expect(stdout).toContain("Cost");
  expect(stdout.match(/(?<=There is no command ).*/g)).toEqual([
    "/hlep. Did you mean /help?",
    "/rewnid. Did you mean /rewind?",
    "/vim. /help lists them.",
    "/logout. Here, that is: /connect rm",
  ]);
});
