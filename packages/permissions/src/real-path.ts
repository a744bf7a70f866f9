import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { isAbsolute, join, parse, relative, sep } from "node:path";
import { AgentError } from "@zq/core";

const MAX_LINKS = 40;
const MAX_PATH_LENGTH = 4096;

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
    if (!stats?.isSymbolicLink()) {
      here = next;
      continue;
    }
    const target = readlinkSync(next);
    if (++links > MAX_LINKS) throw new AgentError("bad_path", `${path} is a loop of links. Use another path.`);
    const { root } = parse(target);
    here = root || here;
    steps.unshift(...target.slice(root.length).split(sep));
  }
  return here;
}

/** For a name that may be no path at all. */
export function realOrSame(path: string): string {
  try {
    return realPath(path);
  } catch {
    return path;
  }
}

export function isInside(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest !== ".." && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
