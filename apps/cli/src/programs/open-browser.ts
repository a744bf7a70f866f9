import { spawn } from "node:child_process";
import { keylessEnvironment } from "./keyless-environment.js";

/** Tries to open an http or https page. A failure is silent, so print the address too. */
export function openBrowser(url: string): void {
  const [program, ...args] = opener();
  if (!program) return;
  spawn(program, [...args, url], { stdio: "ignore", detached: true, env: keylessEnvironment() })
    .on("error", () => undefined)
    .unref();
}

/** None goes through a shell, because the address is a server's text. */
function opener(): string[] {
  const { BROWSER, SSH_CONNECTION, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (BROWSER) return [BROWSER];
  if (SSH_CONNECTION) return [];
  if (process.platform === "darwin") return ["open"];
  if (process.platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler"];
  return DISPLAY || WAYLAND_DISPLAY ? ["xdg-open"] : [];
}
