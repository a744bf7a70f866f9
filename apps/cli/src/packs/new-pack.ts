import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { AgentError } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";
import { packFiles } from "./pack-files.js";

/** Writes a new pack into a folder that is missing or empty. The package has the folder's name. */
export function newPack(folder: string, t: Catalogue): void {
  const name = basename(folder);
  if (!/^[a-z0-9][a-z0-9._-]{0,99}$/.test(name)) throw new AgentError("usage", t.pack.badName(name));
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats && (!stats.isDirectory() || readdirSync(folder).some((entry) => entry !== ".git"))) {
    throw new AgentError("usage", t.pack.exists(folder));
  }
  for (const [path, text] of Object.entries(packFiles(name))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { flag: "wx" });
  }
}
