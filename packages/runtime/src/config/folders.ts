import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

function xdg(given: string | undefined, ...fallback: string[]): string {
  return join(given && isAbsolute(given) ? given : join(homedir(), ...fallback), "zqagent");
}

/** For the connection, settings, trust, and personal agents and skills. */
export function defaultConfigDir(env: NodeJS.ProcessEnv): string {
  return xdg(env.XDG_CONFIG_HOME, ".config");
}

/** For sessions, checkpoints and memory. */
export function defaultDataDir(env: NodeJS.ProcessEnv): string {
  return xdg(env.XDG_DATA_HOME, ".local", "share");
}
