import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { AgentError, type Root } from "@zq/core";
import type { Catalogue } from "./i18n/catalogue.js";

/** The roots of `--add-dir`. A relative one starts from where the user stands, as their shell completed it. */
export function addedRoots(folders: readonly string[] | undefined, t: Catalogue): Root[] {
  const paths = (folders ?? []).map((folder) => {
    const path = resolve(folder.replace(/^~(?=$|[\\/])/, homedir));
    if (folder && existsSync(path) && statSync(path).isDirectory()) return realpathSync(path);
    throw new AgentError("usage", t.permissions.notAFolder(folder));
  });
  return [...new Set(paths)].map((path) => ({ path, writable: true }));
}
