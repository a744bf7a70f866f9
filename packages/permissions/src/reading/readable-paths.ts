import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { globMatcher } from "@zq/core";
import { isInside } from "@zq/host";
import { entriesOf } from "../rules/find-below.js";
import type { Argument } from "../shell/part.js";
import { doubt } from "./doubt.js";

const MAX_LINKS = 40;
const MAX_LOOKS = 20_000;
const WILDCARD = /[*?]/;

/** Follows the words of one shell line to the files that they name, and doubts any that lies outside the roots. */
export class ReadablePaths {
  #looks = 0;

  constructor(
    /** With links resolved. */
    private readonly roots: readonly string[],
    private readonly isDenied: (path: string) => boolean,
  ) {}

  isInRoots(real: string): boolean {
    return this.roots.some((root) => isInside(root, real));
  }

  /** The real paths that a word may name from this folder. */
  of({ value, exact }: Argument, folder: string): string[] {
    // Bash also expands the ~ in name=~/file.
    if (/^\w+(\[.*\])?\+?=.*~/s.test(value) || (!exact && /[~$[\\]/.test(value))) doubt("outside", value);
    const spellings = exact ? [value] : [value, ...this.#matches(value, folder)];
    return spellings.map((spelled) => {
      // A file named --output=x would become an option.
      if (!exact && spelled.startsWith("-")) doubt("option", spelled);
      const real = this.follow(spelled, folder);
      if (real === "/dev/null") return real;
      if (!this.isInRoots(real)) doubt("outside", spelled);
      if (this.isDenied(real)) doubt("denied", spelled);
      return real;
    });
  }

  /** Where a path leads, a step at a time. What /proc and /dev hold differs from one process to the next. */
  follow(path: string, folder: string): string {
    if (path === "/dev/null") return path;
    this.#look(path);
    const steps = (path.startsWith("/") ? path : `${folder}/${path}`).split("/").reverse();
    let here = "/";
    let links = 0;
    for (let step = steps.pop(); step !== undefined; step = steps.pop()) {
      const next = join(here, step);
      // A name that is not UTF-8 cannot be looked up from here.
      if (/^\/(proc|dev)$/i.test(next) || step.includes("\ufffd")) doubt("outside", path);
      const target = linkTarget(next);
      if (target === undefined) {
        here = next;
        continue;
      }
      if (++links > MAX_LINKS) doubt("outside", path);
      if (target.startsWith("/")) here = "/";
      steps.push(...target.split("/").reverse());
    }
    return trueCase(here);
  }

  /** All that a glob matches, and perhaps more: a `?` may be one byte of a letter, so it counts as a `*`. */
  #matches(glob: string, folder: string): string[] {
    let found = [""];
    for (const [index, segment] of glob.split("/").entries()) {
      const slash = index === 0 ? "" : "/";
      if (!WILDCARD.test(segment)) {
        found = found.map((path) => path + slash + segment);
        continue;
      }
      const matches = globMatcher([segment.replace(/[*?]+/g, "*")]);
      found = found.flatMap((path) => {
        const parent = this.follow(path + slash, folder);
        if (!this.isInRoots(parent)) doubt("outside", glob);
        // Before bash 5.2, .* matches .. too.
        return [".", "..", ...entriesOf(parent).map(({ name }) => name)]
          .filter((name) => (segment.startsWith(".") || !name.startsWith(".")) && matches([name]))
          .map((name) => path + slash + name);
      });
    }
    return found;
  }

  #look(path: string): void {
    this.#looks += 1 + path.length / 100;
    if (this.#looks > MAX_LOOKS) doubt("outside", path);
  }
}

function linkTarget(path: string): string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch (error) {
    // Past the system's limit on a path, a program could still get there through a link.
    if ((error as NodeJS.ErrnoException).code === "ENAMETOOLONG" && Buffer.byteLength(path) >= 1024)
      doubt("outside", path);
    return undefined;
  }
}

function trueCase(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
