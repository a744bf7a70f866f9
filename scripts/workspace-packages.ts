import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface WorkspacePackage {
  name: string;
  version: string;
  folder: string;
  private?: boolean;
  /** Only the libraries have it. */
  exports?: object;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** The libraries and apps of the checkout at `root`. */
export function workspacePackages(root: string): WorkspacePackage[] {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

/** The names of our packages whose code reaches the users of `start`. An app bundles its development dependencies. */
export function shippedWith(start: WorkspacePackage, all: readonly WorkspacePackage[]): Set<string> {
  const found = new Set([start]);
  for (const { exports, dependencies, devDependencies } of found) {
    const used = { ...dependencies, ...(exports ? {} : devDependencies) };
    for (const other of all) if (other.name in used) found.add(other);
  }
  found.delete(start);
  return new Set([...found].map(({ name }) => name));
}
