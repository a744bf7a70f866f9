import type { Target } from "../protocol/calls.js";

/** For a tool that declares no targets, the arguments that usually name what a call works on. */
const NAMING_ARGUMENTS = ["path", "file_path", "url", "uri", "id", "name", "agent"];

/** What a call works on, as text that is the same for the same thing. Empty if the call does not tell. */
export function targetOf(targets: readonly Target[], args: Record<string, unknown>, workspace?: string): string {
  if (targets.length > 0) return [...new Set(targets.map((target) => textOf(target, workspace)))].sort().join(", ");
  const named = NAMING_ARGUMENTS.map((name) => args[name]);
  return named.filter((value) => typeof value === "string" || typeof value === "number").join(", ");
}

function textOf(target: Target, workspace: string | undefined): string {
  switch (target.kind) {
    case "path":
      return plainPath(target.path, workspace);
    case "command":
      return target.command.trim();
    case "url":
      return target.url;
  }
}

/** `a`, `./a` and the full path of `a` are one. */
function plainPath(path: string, workspace = ""): string {
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(path);
  const names: string[] = [];
  for (const name of (isAbsolute ? path : `${workspace}/${path}`).split(/[\\/]/)) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}
