import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { API_KEY } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";
import { count, hasTmux, lastMessage, openTerminal, PROMPT } from "./support/terminal.js";

describe.runIf(hasTmux)("the editor", () => {
  it("edits several lines, takes pastes whole without sending them, and puts the cursor after Chinese", async () => {
    const { url, requests } = await endpoint(["First.", "Second.", "Third."]);
    const tmux = await openTerminal({ url });
    await tmux.type("wrong 你好世界");
    await tmux.press("Left");
    await expect.poll(() => tmux.format("#{cursor_x}")).toBe(String(`${PROMPT} wrong `.length + 6));
    await tmux.press("C-a", "M-d", "DC", "C-e", "C-j");
    await tmux.enter("😀 two");
    await tmux.rest("First.");
    expect(lastMessage(requests[0])).toBe("你好世界\n😀 two");

    const makefile = Array.from({ length: 40 }, (_, at) => `rule${at}:\n\techo $& ${at}`).join("\n");
    await tmux.paste(`${makefile}\n`);
    await tmux.see("[paste #1 +81 lines]");
    expect(requests).toHaveLength(1);
    await tmux.press("Enter");
    await tmux.rest("Second.");
    expect(lastMessage(requests[1])).toBe(makefile);

    await tmux.paste("plain one\nplain two\n", { bracketed: false });
    await tmux.see("plain two");
    await tmux.enter("three");
    await tmux.rest("Third.");
    expect(lastMessage(requests[2])).toBe("plain one\nplain two\nthree");
  });

  it("takes the keys of terminals that report them in full", async () => {
    const { url, requests } = await endpoint([{ text: "Going", hang: true }]);
    const tmux = await openTerminal({ url });
    // Ctrl-C, then Shift-Enter, Ctrl-J and Alt-Enter as kitty sends them, then Shift-Enter as xterm does.
    await tmux.enter("gone\x1b[99;5ua\x1b[13;2ub\x1b[106;5uc\x1b[13;3ud\x1b[27;2;13~e");
    await tmux.see("Going");
    expect(lastMessage(requests[0])).toBe("a\nb\nc\nd\ne");
    await tmux.type("\x1b[27u");
    await tmux.see("Interrupted.");
  });

  it("completes commands and files, attaches a mentioned file, and tells the model of !cmd", async () => {
    const { url, requests } = await endpoint(["Read it."]);
    const outside = scratch({ "private.txt": "not for the model" });
    const cwd = scratch({ "src/my notes.txt": "the answer is 42\n", ".gitignore": "notes.log", "notes.log": "" });
    const tmux = await openTerminal({ url, cwd });
    await tmux.type("/disc");
    await tmux.see("Read and talk");
    await tmux.press("Tab", "Enter");
    await tmux.see("[discuss][code] >");
    await tmux.press("BTab");
    await tmux.see("[guarded][code] >");
    await tmux.press("BTab");
    await tmux.see(PROMPT);
    await tmux.command("!echo $((6 * 111))", "│ 666");
    await tmux.type(`not @${outside}/private.txt but @note`);
    expect(await tmux.see("→ src/my notes.txt")).not.toContain("notes.log");
    await tmux.press("Tab", "Enter");
    expect(await tmux.rest("Read it.")).toMatch(/Attached: src\/my notes.txt\nNot attached: .*private/);
    expect(requests[0].raw).toContain("the answer is 42");
    expect(requests[0].raw).toContain("666");
    expect(requests[0].raw).not.toContain("not for the model");
  });

  it("keeps history across runs without the key, searches it, brings back a cleared draft, and uses $EDITOR", async () => {
    const { url, requests } = await endpoint(["One.", "Two.", "Edited."]);
    const first = await openTerminal({ url });
    await first.command(`apples ${API_KEY.slice(0, 3)}`, "One.");
    await first.enter(`pears ${API_KEY}`);
    await first.rest("Two.");
    await first.press("C-d");
    expect(await first.see("exit 0, restored")).toMatch(/zqagent --resume \d{8}-\w+/);

    const tmux = await openTerminal({ url, cwd: first.cwd, env: { VISUAL: "sed -i.bak s/apples/plums/" } });
    await tmux.press("Up");
    await tmux.see(`${PROMPT} pears [redacted]`);
    await tmux.type(" and a draft");
    await tmux.press("C-c");
    await expect.poll(() => tmux.text()).not.toContain("draft");
    await tmux.press("Up");
    await tmux.see("and a draft");
    await tmux.press("C-r");
    await tmux.enter("appl");
    await tmux.see(`${PROMPT} apples`);
    await tmux.press("C-g");
    await tmux.see(`${PROMPT} plums`);
    await tmux.press("Enter");
    await tmux.rest("Edited.");
    expect(lastMessage(requests[2])).toBe("plums sk-");
    await tmux.press("C-c");
    await tmux.see("Ctrl-C again");
    await tmux.press("C-c");
    await tmux.see("exit 0, restored");
  });

  it("queues what is typed during a turn, and one Esc interrupts and gives it back", async () => {
    const waiting = call("run_shell", { command: "echo tail-$((1 + 1)); until [ -e go ]; do sleep 0.1; done" });
    const { url, requests } = await endpoint([waiting, { text: "Half an ans", hang: true }]);
    const tmux = await openTerminal({ url, args: ["--mode", "auto", "work"], ready: /\d+s run_shell.*\n {2}│ tail-2/ });
    await tmux.enter("use tabs");
    await tmux.see("queued: use tabs");
    await tmux.press("Up");
    await tmux.see("[auto][code] > use tabs");
    await tmux.enter(" please");
    await tmux.see("queued: use tabs please");
    await tmux.command("/clear", "A turn is running");
    writeFileSync(`${tmux.cwd}/go`, "");
    await tmux.see("Half an ans");
    expect(lastMessage(requests[1])).toBe("use tabs please");
    await tmux.enter("never mind");
    await tmux.see("queued: never mind");
    await tmux.press("Escape");
    await tmux.see("[auto][code] > never mind");
    expect(count(await tmux.rest("Interrupted."), "Half an ans")).toBe(1);
  });
});
