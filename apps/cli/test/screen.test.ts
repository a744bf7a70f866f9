import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";
import { count, hasTmux, openTerminal, PROMPT } from "./support/terminal.js";

const MARKDOWN = "# Title\n\n```js\nconst answer = 42;\n```\n\n| 名称 | n |\n|---|---|\n| 苹果 | 1 |\n\nThe end.";

describe.runIf(hasTmux)("the screen", () => {
  it("prints tall output once, keeps it through a resize, and leaves one prompt", async () => {
    const lines = Array.from({ length: 600 }, (_, at) => `let row${at} = "宽字符";`);
    const { url } = await endpoint([`Start.\n\n\`\`\`js\n${lines.join("\n")}\n\`\`\`\n\nThe end.`]);
    const tmux = await openTerminal({ url, args: ["go"], rows: 12, ready: "The end." });
    await tmux.rest("The end.");
    await tmux.type(`${"很长的一行".repeat(12)}END`);
    await tmux.see("END");
    for (const columns of [40, 120, 60]) {
      await tmux.run("resize-window", "-x", String(columns), "-y", "12");
      const terminal = await tmux.format("#{pane_tty}");
      const size = () => execFileSync("sh", ["-c", 'stty size < "$0"', terminal], { encoding: "utf8" });
      await expect.poll(size).toBe(`12 ${columns}\n`);
      await tmux.type(`-${columns}`);
      await tmux.see(new RegExp([...`-${columns}`].join("\\s*")));
    }
    const text = await tmux.text();
    expect(text).toContain(`Start.\n\n\`\`\`js\n${lines.join("\n")}\n\`\`\`\n\nThe end.`);
    expect([count(text, PROMPT), count(text, "很"), count(text, "row7 ")]).toEqual([1, 12, 1]);
  });

  it("colours code and diffs, folds reasoning, and shows todos, a retry and the status", async () => {
    const todos = [{ content: "Paint it", status: "in_progress" }];
    const { url } = await endpoint([
      { ...call("todo_write", { todos }), reasoning: `${"Hmm. ".repeat(80)}The hidden thought.` },
      call("replace_in_file", { path: "a.txt", old: "old\n", new: "new\n" }),
      { error: { status: 429, headers: { "retry-after": "2" } } },
      { text: MARKDOWN, usage: { input: 9970, output: 0, cacheRead: 5000 } },
    ]);
    const models = { scripted: { contextWindow: 100_000, price: { input: 100, output: 0, cacheRead: 100 } } };
    const env = { XDG_CONFIG_HOME: scratch({ "zqagent/settings.json": JSON.stringify({ models }) }) };
    const cwd = scratch({ "a.txt": "old\n" });
    const tmux = await openTerminal({ url, cwd, env, args: ["--mode", "auto", "go"], ready: /Retrying in \ds/ });
    const text = await tmux.rest(/scripted · context 10% · cache 50% · \$(1\.00|0\.99)/);
    expect(text).toMatch(/Thought for[\s\S]*\[>\] Paint it[\s\S]*│ 苹果 │ 1 │/);
    expect(text).not.toContain("hidden thought");
    const coloured = (await tmux.text("-e")).replaceAll("\x1b[49m", "");
    for (const part of ["\x1b[35mconst", "\x1b[31m-old", "\x1b[32m+new"]) expect(coloured).toContain(part);
    await tmux.press("C-o");
    await tmux.see(/hidden\s+(│ )?thought/);
  });

  it("works in Chinese, without colour, in 40 columns", async () => {
    const { url, requests } = await endpoint([call("run_shell", { command: `expr ${"x".repeat(70)}END` }), MARKDOWN]);
    const env = { NO_COLOR: "1", LC_ALL: "", LC_CTYPE: "C.UTF-8", LANG: "zh_CN.UTF-8" };
    const tmux = await openTerminal({ url, env, columns: 40 });
    await tmux.command("/help", "列出命令和按键");
    await tmux.enter("开始");
    expect((await tmux.see("[D] 拒绝")).replace(/\n {2}│ /g, "")).toContain(`${"x".repeat(70)}END`);
    await tmux.press("y");
    await tmux.see("上下文");
    await tmux.see("The end.");
    expect(await tmux.text("-e")).not.toContain("\x1b");
    expect(await tmux.text("-J")).not.toMatch(/^.{41,}\S/m);
    expect(requests[0].body.messages[0].content).toMatch(/\p{Script=Han}/u);
  });

  it.each(["SIGTERM", "SIGHUP"])("gives the terminal back on %s, in mid-turn", async (signal) => {
    const { url } = await endpoint([{ text: "Going", hang: true }]);
    const tmux = await openTerminal({ url, args: ["go"], ready: "Going" });
    process.kill(await tmux.pid(), signal);
    await tmux.see("exit 130, restored");
    expect(await tmux.format("#{cursor_flag}")).toBe("1");
    await tmux.paste("pasted");
    expect(await tmux.see("pasted")).not.toContain("200~");
  });
});
