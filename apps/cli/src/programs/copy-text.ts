import { spawn } from "node:child_process";
import { keylessEnvironment } from "./keyless-environment.js";

const PATIENCE_MS = 3000;
/** Terminals drop a longer sequence. */
const MAX_TERMINAL_BYTES = 74_000;

/** Puts text on the clipboard. `terminal` means that the terminal was asked to, which gives no answer. */
export async function copyText(text: string, useTerminal: boolean): Promise<"copied" | "terminal" | "failed"> {
  for (const command of clipboardPrograms()) {
    if (await pipeInto(command, text)) return "copied";
  }
  // tmux ignores the sequence below by default, but sends it itself for its own buffers.
  if (process.env.TMUX && (await pipeInto(["tmux", "load-buffer", "-w", "-"], text))) return "terminal";
  const bytes = Buffer.from(text);
  if (!useTerminal || bytes.length > MAX_TERMINAL_BYTES) return "failed";
  process.stdout.write(`\x1b]52;c;${bytes.toString("base64")}\x07`);
  return "terminal";
}

function clipboardPrograms(): string[][] {
  const { SSH_CONNECTION, WAYLAND_DISPLAY, DISPLAY, WSL_DISTRO_NAME } = process.env;
  // This machine's clipboard is not the user's.
  if (SSH_CONNECTION && !DISPLAY) return [];
  if (process.platform === "darwin") return [["pbcopy"]];
  if (process.platform === "win32" || WSL_DISTRO_NAME) {
    const script = "[Console]::InputEncoding = [Text.Encoding]::UTF8; Set-Clipboard ([Console]::In.ReadToEnd())";
    return [["powershell.exe", "-NoProfile", "-Command", script]];
  }
  const x11 = [
    ["xclip", "-selection", "clipboard"],
    ["xsel", "--clipboard", "--input"],
  ];
  return [...(WAYLAND_DISPLAY ? [["wl-copy"]] : []), ...(DISPLAY ? x11 : [])];
}

function pipeInto([program = "", ...args]: string[], text: string): Promise<boolean> {
  return new Promise((resolve) => {
    const env = keylessEnvironment();
    const child = spawn(program, args, { stdio: ["pipe", "ignore", "ignore"], env, timeout: PATIENCE_MS });
    child.on("error", () => resolve(false)).on("exit", (status) => resolve(status === 0));
    child.stdin.on("error", () => undefined).end(text);
  });
}
