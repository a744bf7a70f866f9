import { statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Decision, Root } from "@zq/core";
import { isInside, likelyPaths, realOrSame } from "@zq/host";
import type { JudgedPath } from "./call-facts.js";

interface Situation {
  workspace: string;
  roots: readonly Root[];
  /** Whether the model may ask the user for another folder. */
  canRequest: boolean;
  hidden(path: string): boolean;
}

/** Denies a call that has a path outside the roots, and names the way on. */
export async function outsideRoots(paths: JudgedPath[], situation: Situation): Promise<Decision | undefined> {
  // The first root nearly always decides, so the others are resolved only when they are reached.
  const resolved: string[] = [];
  const inRoots = (path: string, write: boolean): boolean =>
    situation.roots.some((root, index) => {
      resolved[index] ??= realOrSame(root.path);
      return (root.writable || !write) && isInside(resolved[index], path);
    });
  const outside = paths.find(({ real, write }) => !inRoots(real, write));
  if (!outside) return undefined;
  const { spelled, real, write } = outside;
  const what = spelled === real ? real : `${spelled} leads to ${real}, which`;
  const problem = `${what} is outside the folders that you may ${write ? "write" : "read"}.`;
  const mayRead = inRoots(situation.workspace, false);
  const reason = mayRead ? `${problem} ${await wayOn(outside, situation)}` : problem;
  return { effect: "deny", rule: "roots", reason };
}

async function wayOn({ real, write }: JudgedPath, situation: Situation): Promise<string> {
  // A model that cannot ask for folders, such as a tenant's, learns nothing of what exists outside.
  const found = situation.canRequest ? kindOf(real) : undefined;
  if (found) return requestAdvice(found === "folder" ? real : dirname(real), write);

  const likely = await likelyPaths(situation.workspace, real, situation.hidden);
  const advice = likely.length > 0 ? [`Did you mean ${likely.join(" or ")}?`] : [];
  if (situation.canRequest && !write) advice.unshift("It does not exist.");
  const example = write && likely.length === 0 ? `, such as ${newPathIn(situation, real)}` : "";
  advice.push(`Give a path from the workspace${example}.`);
  const folder = situation.canRequest && write ? nearestFolder(real) : undefined;
  if (folder) advice.push(requestAdvice(folder, write));
  return advice.join(" ");
}

function requestAdvice(folder: string, write: boolean): string {
  const args = JSON.stringify({ path: folder, ...(write && { writable: true }) });
  return `If the task needs that place, call request_directory with ${args} and a reason, then try again.`;
}

/** The longest end of the path whose folder the workspace has. */
function newPathIn({ workspace, hidden }: Situation, path: string): string {
  const names = path.split(sep).slice(1);
  const tails = names.map((_, index) => names.slice(index).join("/"));
  const fits = (tail: string): boolean =>
    kindOf(dirname(join(workspace, tail))) === "folder" && !hidden(join(workspace, tail));
  return tails.find(fits) ?? basename(path);
}

/** Undefined if only the top of the file system exists, as with a made-up /workspace. */
function nearestFolder(path: string): string | undefined {
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
    if (kindOf(folder) === "folder") return folder;
  }
  return undefined;
}

function kindOf(path: string): "folder" | "file" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}
