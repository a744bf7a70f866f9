import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { pastedPaths } from "./pasted-paths.js";

const SHOT = "Screenshot at 9.41\u202fAM (1).png";

it.each([
  ["as it is", (folder) => `${folder}/${SHOT}\n`, [SHOT]],
  ["escaped, as on macOS", (folder) => `${folder}/${SHOT.replace(/[ ()]/g, "\\$&")} `, [SHOT]],
  ["quoted, as in GNOME", (folder) => `'${folder}/it'\\''s.JPG' '${folder}/a.pdf' `, ["it's.JPG", "a.pdf"]],
  ["after PowerShell's operator", (folder) => `& "${folder}/a.pdf"`, ["a.pdf"]],
  ["as addresses", (folder) => `${pathToFileURL(join(folder, SHOT))}\r\nfile://${folder}/a.pdf`, [SHOT, "a.pdf"]],
  ["from the workspace", () => "a.pdf", ["a.pdf"]],
  ["in a sentence", (folder) => `Cannot open ${folder}/a.pdf`, []],
  ["beside another file", () => "a.pdf notes.txt", []],
  ["that is missing", () => "b.pdf", []],
  ["of a folder", () => "folder.png", []],
  ["that is blank", () => " ", []],
])("reads a path %s", (_, pasted, names) => {
  const folder = scratch({ [SHOT]: "", "it's.JPG": "", "a.pdf": "", "notes.txt": "", "folder.png/a": "" });
  expect(pastedPaths(pasted(folder), folder)).toEqual(names.map((name) => join(folder, name)));
});
