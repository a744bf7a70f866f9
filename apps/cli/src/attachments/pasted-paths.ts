import { statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const MAX_PASTE_LENGTH = 20_000;
/** With the formats that models do not take, so that the user hears of it at once. */
const MEDIA_NAME = /\.(png|jpe?g|webp|gif|pdf|heic|heif|avif|bmp|tiff?)$/i;
const WORD = /(?:'[^']*'|"[^"]*"|\\.|[^ \t\r\n'"])+/g;
const QUOTING = /'([^']*)'|"([^"]*)"|\\(.)/g;
const WINDOWS_PATH = /^["']?([a-z]:\\|\\\\)/i;

/**
 * The images and PDFs that a paste names, as terminals write dragged files. None unless it is nothing else: a pasted
 * log must not send the files that it happens to name.
 */
export function pastedPaths(pasted: string, workspace: string): string[] {
  if (pasted.length > MAX_PASTE_LENGTH) return [];
  // PowerShell puts its call operator before a dragged path.
  const text = pasted.trim().replace(/^& /, "");
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const words = (text.match(WORD) ?? []).map(unquoted);
  for (const names of [lines, words]) {
    const paths = names.map((name) => mediaFile(name, workspace));
    if (paths.every((path) => path !== undefined)) return paths;
  }
  return [];
}

function unquoted(word: string): string {
  if (WINDOWS_PATH.test(word)) return word.replace(/^["']|["']$/g, "");
  return word.replace(QUOTING, (_, single, double, escaped) => single ?? double ?? escaped);
}

function mediaFile(name: string, workspace: string): string | undefined {
  if (!MEDIA_NAME.test(name)) return undefined;
  try {
    const path = resolve(workspace, localPath(name));
    return statSync(path).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}

function localPath(name: string): string {
  if (name.startsWith("file://")) return fileURLToPath(name);
  if (name.startsWith("~/")) return homedir() + name.slice(1);
  const drive = process.env.WSL_DISTRO_NAME && /^([a-z]):\\/i.exec(name)?.[1];
  return drive ? `/mnt/${drive.toLowerCase()}${name.slice(2).replaceAll("\\", "/")}` : name;
}
