import { realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { checkWithin } from "../config/read-config-text.js";
import type { Warnings } from "../config/warnings.js";
import { FileSet } from "../setup/file-set.js";
import { firstLine, readMarkdown } from "../setup/header.js";
import type { Place } from "../setup/places.js";
import type { ReadSkill } from "./skill.js";

const MAX_NAME_LENGTH = 64;
const MAX_DESCRIPTION_LENGTH = 1024;
/** They describe a skill and ask for nothing. */
const NOTES = /^(license|metadata|compatibility|version|author|tags|category|source|homepage)$/i;

export function skillFiles(warnings: Warnings): FileSet<ReadSkill> {
  const pick = (names: string[]): string[] => names.filter((name) => name.toLowerCase() === "skill.md").slice(0, 1);
  return new FileSet({ pick, ownsFolder: true, read: readSkill }, warnings);
}

/** Reads a `SKILL.md` in the Agent Skills format. Undefined if there is no such file. */
export async function readSkill(
  path: string,
  { source, within, foreign }: Omit<Place, "path">,
): Promise<{ item: ReadSkill; unused: string[] } | undefined> {
  const file = await readMarkdown(path, within);
  if (!file) return undefined;
  const { header, body } = file;
  const folder = realpathSync(dirname(path));
  // The folder becomes readable, so it must not lead out either.
  if (within !== undefined) checkWithin(within, dirname(path), folder);
  if (!header.present && !foreign) throw header.problem('it must start with "---", then a name and a description.');

  const folderName = basename(dirname(path));
  const name = header.text("name") || folderName;
  if (name.length > MAX_NAME_LENGTH) {
    throw header.problem(`the name is over ${MAX_NAME_LENGTH} characters. Shorten it.`, "name");
  }
  // Claude Code takes a skill without a description.
  const about = header.text("description") || (foreign ? firstLine(body) : "");
  if (!about) throw header.problem('the header has no "description". Say there when to use the skill.');
  const description = `${about} ${header.text("when-to-use")}`.trim().slice(0, MAX_DESCRIPTION_LENGTH);
  const userOnly = header.flag("disable-model-invocation");
  const item: ReadSkill = {
    skill: { name, description, folder, source, ...(userOnly && { userOnly }) },
    body,
    commandNames: header.flag("user-invocable") === false ? [] : [name, folderName].filter((word) => !/\s/.test(word)),
    argumentHint: header.text("argument-hint") || undefined,
    argumentNames: header.list("arguments"),
  };
  const unused = header.unused().filter((field) => !NOTES.test(field));
  return { item: { ...item, unused }, unused };
}
