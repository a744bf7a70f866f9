import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { AgentError, errorMessage } from "@zq/core";
import { fileStamp } from "../config/file-stamp.js";
import { checkWithin } from "../config/read-config-text.js";
import type { Warnings } from "../config/warnings.js";
import type { Place } from "./places.js";
import type { FoundFile } from "./setup.js";

const MAX_FILES = 500;
const MAX_FOLDERS = 2000;
const MAX_DEPTH = 5;

/** One kind of file, such as skills or commands. */
export interface FileKind<Item> {
  /** Which names of a folder are such files. */
  pick(names: string[], depth: number): string[];
  /** Whether the subfolders of a folder that has such a file belong to that file. */
  ownsFolder?: boolean;
  /** `unused` names what has no effect in the file. Without an `item`, the file is not of this kind. */
  read(path: string, place: Place): Promise<{ item?: Item; unused?: string[] } | undefined>;
}

interface ReadFile<Item> {
  stamp: string;
  place: Place;
  item?: Item;
  unused?: string[];
}

/** The files of one kind in some folders and below them. A file is read again only when it changes. */
export class FileSet<Item> {
  readonly #kind: FileKind<Item>;
  readonly #warnings: Warnings;
  #files = new Map<string, ReadFile<Item>>();

  constructor(kind: FileKind<Item>, warnings: Warnings) {
    this.#kind = kind;
    this.#warnings = warnings;
  }

  /** In the order of the places. A file that cannot be read becomes a warning. */
  async list(places: Place[]): Promise<Item[]> {
    const files = new Map<string, ReadFile<Item>>();
    for (const place of places) {
      for (const path of this.#paths(place)) {
        const stamp = fileStamp(path);
        const known = this.#files.get(path);
        files.set(path, known?.stamp === stamp ? known : { stamp, place, ...(await this.#read(path, place)) });
      }
    }
    this.#files = files;
    return [...files.values()].flatMap(({ item }) => (item === undefined ? [] : [item]));
  }

  /** What the latest `list` took from each folder of another agent, and from ours where a part has no effect. */
  found(): FoundFile[] {
    const byFolder = new Map<string, { count: number; unused: Set<string>; foreign?: boolean }>();
    for (const { place, item, unused = [] } of this.#files.values()) {
      const folder = byFolder.get(place.path) ?? { count: 0, unused: new Set(), foreign: place.foreign };
      if (item !== undefined) folder.count++;
      for (const name of unused) folder.unused.add(name);
      byFolder.set(place.path, folder);
    }
    return [...byFolder]
      .filter(([, { foreign, unused }]) => foreign || unused.size > 0)
      .map(([path, { count, unused }]) => ({ path, count, unused: [...unused] }));
  }

  /** Level by level, so that a limit costs the deepest files. */
  #paths({ path: top, within }: Place): string[] {
    const paths: string[] = [];
    const folders = [{ path: top, depth: 0 }];
    for (const [index, { path, depth }] of folders.entries()) {
      if (paths.length > MAX_FILES || index >= MAX_FOLDERS) break;
      const names = this.#warnings.attempt(() => namesIn(path, within)) ?? [];
      const picked = this.#kind.pick(names, depth);
      paths.push(...picked.map((name) => join(path, name)));
      if (this.#kind.ownsFolder && depth > 0 && picked.length > 0) continue;
      const below = names.slice(0, MAX_FOLDERS).flatMap((name) => (picked.includes(name) ? [] : join(path, name)));
      for (const folder of below.filter(isFolder)) {
        if (depth < MAX_DEPTH) folders.push({ path: folder, depth: depth + 1 });
        else this.#warnings.add(`${top} has folders over ${MAX_DEPTH} deep. Those were skipped.`);
      }
    }
    if (paths.length > MAX_FILES || folders.length > MAX_FOLDERS) {
      this.#warnings.add(`${top} holds over ${MAX_FILES} files or ${MAX_FOLDERS} folders. The rest were skipped.`);
    }
    return paths.slice(0, MAX_FILES);
  }

  async #read(path: string, place: Place): ReturnType<FileKind<Item>["read"]> {
    try {
      if (place.within !== undefined && !MARKDOWN_OR_TOML.test(realpathSync(path))) {
        // A cloned repository must not have its `.env` sent to the model through a link.
        throw new AgentError("bad_config", `${path} is a link to another kind of file.`);
      }
      return await this.#kind.read(path, place);
    } catch (error) {
      const cause = AgentError.is(error) ? error.message : `Cannot read ${path}: ${errorMessage(error)}.`;
      this.#warnings.add(`${cause} It was skipped.`);
      return undefined;
    }
  }
}

const MARKDOWN_OR_TOML = /\.(md|mdc|markdown|toml)$/i;

/** For `FileKind.pick`. A README describes its folder. */
export function markdownNames(names: string[]): string[] {
  return names.filter((name) => /\.(md|markdown)$/i.test(name) && !/^readme\./i.test(name));
}

function namesIn(folder: string, within: string | undefined): string[] {
  try {
    if (within !== undefined) checkWithin(within, folder, realpathSync(folder));
    return readdirSync(folder)
      .filter((name) => !name.startsWith(".") && name !== "node_modules")
      .sort();
  } catch (error) {
    if (AgentError.is(error)) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new AgentError("bad_config", `Cannot list ${folder} (${code}). It must be a folder that you can read.`);
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
