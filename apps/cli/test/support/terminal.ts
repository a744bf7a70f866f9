import { execFileSync } from "node:child_process";
import { expect, onTestFinished } from "vitest";
import { API_KEY, CLI } from "../../../../test/support/cli.js";
import { needsProgram } from "../../../../test/support/needs.js";
import { scratch } from "../../../../test/support/scratch.js";
import { Tmux } from "../../../../test/support/tmux.js";

export const hasTmux = needsProgram("tmux", "-V");
export const PROMPT = "[interactive][code] >";

/** Reports how the CLI ended, and whether it left the terminal as it found it. */
const WRAPPER =
  'before=$(stty -g); trap : INT; "$@"; status=$?; [ "$before" = "$(stty -g)" ] && echo "exit $status, restored"; exec cat';

/** The built CLI in tmux. */
export async function openTerminal({ cwd = scratch(), url, args = [], env = {}, ready = PROMPT, ...size } = {}) {
  const connection = url ? { OPENAI_BASE_URL: url, OPENAI_API_KEY: API_KEY, OPENAI_MODEL: "scripted" } : {};
  const tmux = await Tmux.start(["bash", "-c", WRAPPER, "bash", process.execPath, CLI, ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: undefined, LC_ALL: "C.UTF-8", ...connection, ...env },
    ...size,
  });
  onTestFinished(() => tmux.close());
  await tmux.see(ready);
  const format = async (template) => (await tmux.run("display", "-p", template)).trim();
  return Object.assign(tmux, {
    cwd,
    format,
    /** Enters a line, and returns what follows its echo once that has `wanted`. */
    async command(line, wanted) {
      const echoes = async () => (await tmux.text()).split(`\n> ${line.slice(0, 60)}`);
      const before = (await echoes()).length;
      await tmux.enter(line);
      let output = "";
      const read = async () => {
        output = (await echoes()).slice(before).join("");
        return output;
      };
      await expect.poll(read).toMatch(wanted);
      return output;
    },
    /** Presses a key once the card with this choice takes keys. */
    async answer(choice, key) {
      await tmux.see(choice);
      await tmux.press(key);
      await expect.poll(() => tmux.text()).not.toContain(choice);
    },
    /** Waits until the turn has ended with this text. */
    async rest(text) {
      await tmux.see(text);
      await expect.poll(() => tmux.text()).not.toContain("Esc interrupts");
      return tmux.text();
    },
    async pid() {
      return Number(execFileSync("pgrep", ["-P", await format("#{pane_pid}")], { encoding: "utf8" }));
    },
  });
}

/** Without the reminders that are joined to its start. */
export const lastMessage = (request) =>
  request.body.messages.at(-1).content.replace(/^(<system-reminder>.*?<\/system-reminder>\n\n)+/s, "");
export const count = (text, part) => text.split(part).length - 1;
