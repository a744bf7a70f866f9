import type { UndoPlan } from "@zq/runtime";
import type { Catalogue } from "../i18n/catalogue.js";
import { relativePath } from "./relative-path.js";
import { bad, bold, dim, good, type Output, oneLine, table, warn } from "./rich-text.js";

const MAX_FILES = 100;

export function describeUndo(plan: UndoPlan, action: "undo" | "redo", workspace: string, t: Catalogue): Output[] {
  return [[t.undo.turn[action], bold(oneLine(plan.text))], ...describeFiles(plan, workspace, t)];
}

export function describeFiles(plan: UndoPlan, workspace: string, { undo, fromEngine }: Catalogue): Output[] {
  const files = plan.files.toSorted((a, b) => Number(b.conflict) - Number(a.conflict));
  const rows = files.slice(0, MAX_FILES).map((file) => {
    const verb = file.conflict ? warn(undo.keep) : file.action === "delete" ? bad(undo.delete) : good(undo.restore);
    return [
      ["  ", verb],
      [relativePath(file.path, workspace), file.conflict && dim(" ", undo.conflict)],
    ];
  });
  return [
    ...table(rows),
    files.length === 0 && dim(undo.noFiles),
    files.length > MAX_FILES && dim(undo.more(files.length - MAX_FILES)),
    ...plan.warnings.map((text) => warn(fromEngine(text))),
  ];
}
