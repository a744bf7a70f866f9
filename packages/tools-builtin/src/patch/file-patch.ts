import { AgentError, type Target } from "@zq/core";
import type { LineOp } from "../files/edit/line-ops.js";

const MAX_PATCH_CHARACTERS = 10_000_000;
const MAX_FILES = 500;

export interface Hunk {
  ops: LineOp[];
  /** Lines that lead up to it, such as a class and then its method. */
  anchors: string[];
  /** Where it says that it starts, counting from 0. It may be wrong. */
  line?: number;
  /** It ends where the file ends. */
  atEnd?: boolean;
  /** Whether the file then ends in a newline, if the hunk says. */
  finalNewline?: boolean;
}

/** What a patch of either format does to one file. */
export interface FilePatch {
  action: "add" | "update" | "delete";
  path: string;
  moveTo?: string;
  mode?: number;
  hunks: Hunk[];
}

export function badPatch(problem: string): AgentError {
  return new AgentError("invalid_patch", `${problem} Nothing was changed.`);
}

export function patchLines(patch: string): string[] {
  if (patch.length > MAX_PATCH_CHARACTERS) throw badPatch("A patch has at most 10,000,000 characters. Split it.");
  return patch.replace(/^\ufeff/, "").split("\n");
}

/** Models drop the leading space of a context line. Such a line still has to match the file, so it is safe to accept. */
export function toOp(line: string): LineOp {
  const kind = line[0];
  return kind === " " || kind === "-" || kind === "+" ? { kind, text: line.slice(1) } : { kind: " ", text: line };
}

export function patchTargets(patches: FilePatch[]): Target[] {
  if (patches.length > MAX_FILES) throw badPatch(`A patch changes at most ${MAX_FILES} files. Split it.`);
  const paths = new Set(patches.flatMap(({ path, moveTo }) => (moveTo ? [path, moveTo] : [path])));
  return [...paths].map((path) => ({ kind: "path", path, write: true }));
}

export function patchTitle(patches: FilePatch[]): string {
  const paths = patchTargets(patches).flatMap((target) => (target.kind === "path" ? target.path : []));
  return [...new Set(paths)].join(", ");
}
