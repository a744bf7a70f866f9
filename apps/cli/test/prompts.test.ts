import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { probeSandbox } from "@zq/runtime";
import { describe, expect, it } from "vitest";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { needs } from "../../../test/support/needs.js";
import { scratch, scratchRepository } from "../../../test/support/scratch.js";
import { count, hasTmux, lastMessage, openTerminal } from "./support/terminal.js";

const shell = (command, more = {}) => call("run_shell", { command, ...more });
const BROKEN = "export function clamp(n, low, high) {\n  return n;\n}\n";
const FIX = "  if (n < low) {\n    return low;\n  }\n  if (n > high) {\n    return high;\n  }\n  return n;";
const TEST = 'import { clamp } from "./clamp.mjs";\nif (clamp(9, 0, 5) !== 5) throw new Error("not clamped");\n';
/** Without the rule for reading commands and the offer of a prefix, each of the seven calls would ask. */
const SIX_LINE_FIX = [
  shell("ls -la && git log --oneline -5"),
  shell("grep -rn clamp lib | head -20"),
  shell("cd lib && node --test 2>&1 | tail -20", { workdir: "." }),
  shell("sed -n '1,40p' lib/clamp.mjs"),
  call("replace_in_file", { path: "lib/clamp.mjs", old: "  return n;", new: FIX }),
  shell("git status --short"),
  shell("node --test lib/clamp.test.mjs | grep -E '(pass|fail) [0-9]'; git diff"),
  "Fixed.",
];

async function startFix(ready) {
  const cwd = scratchRepository({ "lib/clamp.mjs": BROKEN, "lib/clamp.test.mjs": TEST });
  const { url, requests } = await endpoint(SIX_LINE_FIX);
  const tmux = await openTerminal({ url, cwd, ready });
  const prompts = async () => {
    const text = await tmux.rest("Fixed.");
    expect(lastMessage(requests.at(-1))).toMatch(/pass 1.*fail 0.*\+ {4}return high;/s);
    return count(text, "Allow ");
  };
  return { tmux, prompts };
}

describe.runIf(hasTmux)("prompts", () => {
  it("are two for a six-line fix in interactive", async () => {
    const { tmux, prompts } = await startFix();
    await tmux.enter("Fix clamp");
    const card = await tmux.see('[P] "node --test …" in this project');
    expect(card).toContain("asks for node --test\n");
    expect([count(card, "Allow run_shell?"), count(card, "workdir")]).toEqual([1, 0]);
    await tmux.press("p", "Enter");
    await tmux.see("[E] all edits");
    await tmux.press("e", "Enter");
    expect(await prompts()).toBe(2);
    expect(JSON.parse(readFileSync(join(tmux.cwd, ".agent/settings.json"), "utf8")).permissions.allow).toEqual([
      "node --test",
    ]);
    await tmux.command("/permissions", /allow +Edit/);
  });

  it.runIf(needs("bubblewrap", probeSandbox().available))("are none in guarded, which Shift-Tab reaches", async () => {
    const { tmux, prompts } = await startFix("Fewer prompts: /guarded");
    for (const mode of ["plan", "discuss", "guarded"]) {
      await tmux.press("BTab");
      await tmux.see(`[${mode}][code] >`);
    }
    await tmux.enter("Fix clamp");
    expect(await prompts()).toBe(0);
  });

  it.runIf(needs("bubblewrap", probeSandbox().available))(
    "become fewer with the offer of the first start",
    async () => {
      const [{ url }, env] = [await endpoint([]), { XDG_CONFIG_HOME: scratch() }];
      const tmux = await openTerminal({ env, ready: "Provider" });
      const answers = {
        Provider: "Custom URL",
        "Base URL": url,
        "API key": "sk-0123456789",
        "→ scripted": "",
        "Reasoning effort": "",
      };
      for (const [question, answer] of Object.entries(answers)) {
        await tmux.see(question);
        await tmux.enter(answer);
      }
      await tmux.answer("[Y] yes", "y");
      await tmux.see("[guarded][code] >");
      const again = await openTerminal({ env, ready: "[guarded][code] >" });
      await again.command("/mode plan default", "New sessions start in plan.");
    },
  );

  it("are not answered by a word that is typed slowly, nor after a pause in a sentence", async () => {
    const { url } = await endpoint([shell("touch ran", { timeout: 90_000 }), "Done."]);
    const tmux = await openTerminal({ url, args: ["go"], ready: "[Y] once" });
    for (const letter of "also") {
      await tmux.type(letter);
      await sleep(350);
    }
    await tmux.see("Tab moves them to the card");
    await tmux.type("y");
    expect(await tmux.see(/> alsoy[\s\S]*$/)).toContain("timeout: 90 s");
    await tmux.see("Tab moves them to the card");
    expect(existsSync(join(tmux.cwd, "ran"))).toBe(false);
    await tmux.press("Tab", "y");
    expect(await tmux.rest("Done.")).toContain("> alsoy");
    expect(existsSync(join(tmux.cwd, "ran"))).toBe(true);
  });
});
