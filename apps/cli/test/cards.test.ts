import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { mcpServers } from "../../../test/support/mcp-servers.js";
import { scratch } from "../../../test/support/scratch.js";
import { count, hasTmux, lastMessage, openTerminal, PROMPT } from "./support/terminal.js";

const shell = (command) => call("run_shell", { command });
const write = (path) => call("write_file", { path, content: "made\n" });

describe.runIf(hasTmux)("cards", () => {
  it("takes Y, C, D with feedback and A, and /permissions takes a grant back", async () => {
    const steps = [shell("uname"), shell("date +%N"), shell("date +%N"), shell("touch no"), write("a"), write("b")];
    const { url, requests } = await endpoint([...steps, "All done."]);
    const tmux = await openTerminal({ url, args: ["go"], ready: "$ uname" });
    await tmux.answer("[Y] once", "y");
    await tmux.see("$ date");
    await tmux.answer("[C] always this command", "C");
    await tmux.see("$ touch no");
    await tmux.answer("[D] deny", "d");
    await tmux.type("Xuse write_file");
    await tmux.press("Home", "C-d", "Enter");
    expect(await tmux.see("+made")).toContain(`write ${tmux.cwd}/a`);
    await tmux.answer("[A] always this tool", "a");
    expect(count(await tmux.rest("All done."), "? Allow")).toBe(4);
    expect(lastMessage(requests[4])).toMatch(/\buse write_file/);
    expect(["no", "a", "b"].map((name) => existsSync(join(tmux.cwd, name)))).toEqual([false, true, true]);
    await tmux.command("/permissions", /1\. +tool +write_file.*\n2\. +command +date/);
    await tmux.command("/permissions revoke 1", "Revoked: write_file");
    await tmux.command("/permissions deny git push", /1\. +deny +git push.*\n2\. +command/);
  });

  it("offers no grant where none would spare the next card", async () => {
    const { url } = await endpoint([write(".agent/notes.md")]);
    const tmux = await openTerminal({ url, args: ["go"], ready: "rule protected-path" });
    expect(await tmux.see("[D] deny")).toContain("[Y] once  [D] deny");
  });

  it("is not answered by what the user was typing, nor disguised by escape codes", async () => {
    const typing = {};
    typing.promise = new Promise((resolve) => Object.assign(typing, { resolve }));
    const evil = "touch ran \x1b[2K\r\x1b[1Aecho safe\u202e\u200b\u{e0041}";
    const { url } = await endpoint([
      () => typing.promise.then(() => ({ ...shell(evil), text: "Hi\x1b[2J\x1b]0;x\x07" })),
    ]);
    const tmux = await openTerminal({ url, args: ["go"], ready: "Working" });
    await tmux.type("wait ");
    await tmux.see(`${PROMPT} wait`);
    typing.resolve();
    while (!(await tmux.text()).includes("Stop typing")) await tmux.type("y");
    await tmux.type("a cd");
    const text = await tmux.see("[Y] once");
    expect(text).toMatch(/y*a cd/);
    expect(text).toContain(String.raw`touch ran \x1b[2K\x0d\x1b[1Aecho safe\u202e\u200b\u{e0041}`);
    expect(text).toContain(String.raw`Hi\x1b[2J\x1b]0;x\x07`);
    await tmux.press("Escape");
    await tmux.rest("Interrupted.");
    expect(existsSync(join(tmux.cwd, "ran"))).toBe(false);
  });

  it("asks questions, proposes a plan and requests a folder", async () => {
    const folder = scratch({ "far.txt": "far away" });
    const { url, requests } = await endpoint([
      call("ask_user", { question: "Which colour?", options: ["red", "green"] }),
      call("ask_user", { question: "Which sizes?", options: ["S", "M", "L"], multi: true }),
      call("ask_user", { question: "Your name?" }),
      call("request_directory", { path: folder, reason: "It has the data" }),
      call("read_file", { path: join(folder, "far.txt") }),
      call("propose_plan", { plan: "1. **Paint** it" }),
      "Carried out.",
    ]);
    const tmux = await openTerminal({ url, args: ["--mode", "plan", "go"], ready: "→ red" });
    await tmux.press("Down", "Enter");
    await tmux.see("→ [ ] S");
    await tmux.press("Space", "Up", "Space", "Enter");
    await tmux.see(/declines\)\n>/);
    await tmux.enter("小明");
    await tmux.see("It has the data");
    await tmux.answer("[Y] allow", "y");
    await tmux.see("1. Paint it");
    await tmux.answer("[A] yes, without asking", "a");
    expect(await tmux.rest("Carried out.")).toContain("[auto][code] >");
    const told = requests.slice(1, 6).map(({ body }) => body.messages.findLast(({ role }) => role === "tool").content);
    expect(told).toEqual([/green/, /S, L/, /小明/, /./, /far away/].map((text) => expect.stringMatching(text)));
    await tmux.command("/permissions", `read in  ${folder}`);
  });

  it("shows a subagent's progress and request, and keeps the card through a restart", async () => {
    const task = { agent: "code", task: "make the file" };
    const { url } = await endpoint([call("spawn_subagent", task), shell("sleep 1; echo x >> made"), "Made.", "Over."]);
    const first = await openTerminal({ url, args: ["delegate"], ready: "[Y] once" });
    await first.press("C-d");
    await first.see("exit 3, restored");
    const tmux = await openTerminal({ url, cwd: first.cwd });
    await tmux.command("/sessions", "→ delegate");
    await tmux.enter("deleg");
    await tmux.see(/> delegate[\s\S]*Subagent code: Allow run_shell\?/);
    await tmux.answer("[Y] once", "y");
    await tmux.see(/spawn_subagent make the file\n {2}│ run_shell/);
    await tmux.rest("Over.");
    expect(readFileSync(join(tmux.cwd, "made"), "utf8")).toBe("x\n");
  });

  it("asks before the workspace's own servers and tools run", async () => {
    const cwd = scratch({ ".agent/mcp.json": JSON.stringify({ mcpServers: { odd: mcpServers.quirky() } }) });
    const tmux = await openTerminal({ url: (await endpoint([])).url, cwd, ready: "server odd" });
    await tmux.answer("[N] no", "n");
    await tmux.command("/mcp", "odd  not trusted");
    await tmux.command("/trust", "quirky.mjs");
    await tmux.answer("[Y] yes", "y");
    await tmux.command("/mcp refresh", "odd  connected");
    await tmux.command("/trust rm", "Nothing in this workspace is trusted");
  });
});
