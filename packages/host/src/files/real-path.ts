import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { join, parse, sep } from "node:path";
import { AgentError } from "@zq/core";

const MAX_LINKS = 40;
export const MAX_PATH_LENGTH = 4096;

/** Where an absolute path leads once links are followed, also if its end does not exist yet. */
export function realPath(path: string): string {
  if (path.length > MAX_PATH_LENGTH) {
    throw new AgentError("bad_path", `The path is over ${MAX_PATH_LENGTH} characters. Use a shorter one.`);
  }
  const whole = existsSync(path) ? attempt(() => realpathSync.native(path)) : undefined;
  if (whole !== undefined) return whole;

  // One step at a time, as the system does it: in a link's target, `..` applies to where the steps so far led.
  let here = parse(path).root;
  const steps = path.slice(here.length).split(sep);
  let links = 0;
  for (let step = steps.shift(); step !== undefined; step = steps.shift()) {
    const next = join(here, step);
    const stats = attempt(() => lstatSync(next, { throwIfNoEntry: false }));
    if (!stats && !steps.includes("..")) return join(attempt(() => realpathSync.native(here)) ?? here, step, ...steps);
    // The link may have been replaced since that look.
    const target = stats?.isSymbolicLink() ? attempt(() => readlinkSync(next)) : undefined;
    if (target === undefined) {
      here = next;
      continue;
    }
    if (++links > MAX_LINKS) throw new AgentError("bad_path", `${path} is a loop of links. Use another path.`);
    const { root } = parse(target);
    here = root || here;
    steps.unshift(...target.slice(root.length).split(sep));
  }
  return here;
}

/** Like `realPath`, for a name that may be no path at all. */
export function realOrSame(path: string): string {
  return attempt(() => realPath(path)) ?? path;
}

/** Whether `path` is `folder` or lies in it. Both are absolute and normalised. */
export function isInside(folder: string, path: string): boolean {
  const prefix = folder.endsWith(sep) ? folder : folder + sep;
  if (process.platform === "win32") return (path + sep).toLowerCase().startsWith(prefix.toLowerCase());
  return path === folder || path.startsWith(prefix);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
