import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export interface TmuxOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  columns?: number;
  rows?: number;
}

const PATIENCE_MS = 30_000;

/** One program in a real terminal, on a tmux server of its own. */
export class Tmux {
  readonly #folder = mkdtempSync(join(tmpdir(), "zq-tmux-"));

  private constructor(private readonly env: NodeJS.ProcessEnv) {}

  static async start(command: string[], { cwd, env, columns = 100, rows = 30 }: TmuxOptions): Promise<Tmux> {
    const tmux = new Tmux({ ...env, TMUX: undefined });
    const size = ["-x", String(columns), "-y", String(rows)];
    const settings = ["set", "-g", "history-limit", "20000", ";", "set", "-g", "status", "off", ";"];
    await tmux.run("-u", "-f", "/dev/null", ...settings, "new-session", "-d", ...size, "-c", cwd, ...command);
    return tmux;
  }

  async run(...args: string[]): Promise<string> {
    const options = { env: this.env, maxBuffer: 1e8 };
    return (await promisify(execFile)("tmux", ["-S", join(this.#folder, "socket"), ...args], options)).stdout;
  }

  /** The scrollback and the screen. */
  async text(...flags: string[]): Promise<string> {
    return (await this.run("capture-pane", "-p", "-S", "-", ...flags)).trimEnd();
  }

  /** The text, once it has `wanted`. */
  async see(wanted: string | RegExp): Promise<string> {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const text = await this.text();
      if (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)) return text;
      if (Date.now() > deadline) throw new Error(`The terminal never showed ${wanted}. It shows:\n${text}`);
      await sleep(50);
    }
  }

  /** Keys by their tmux names, such as `Enter` or `C-r`. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.run("send-keys", key);
  }

  async type(text: string): Promise<void> {
    await this.run("send-keys", "-l", "--", text);
  }

  async enter(line: string): Promise<void> {
    await this.run("send-keys", "-l", "--", line, ";", "send-keys", "Enter");
  }

  async paste(text: string, { bracketed = true } = {}): Promise<void> {
    await this.run("set-buffer", "--", text, ";", "paste-buffer", ...(bracketed ? ["-p"] : []));
  }

  async close(): Promise<void> {
    await this.run("kill-server").catch(() => undefined);
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
