import { spawnSync } from "node:child_process";

/**
 * For `describe.runIf`: whether something that a suite depends on is here.
 * Prints the reason for a skip, and fails instead under ZQ_NO_SKIP, which `.ci/run` sets.
 */
export function needs(what: string, present: boolean): boolean {
  if (present) return true;
  if (process.env.ZQ_NO_SKIP) throw new Error(`${what} is missing, and ZQ_NO_SKIP forbids skipping.`);
  process.stderr.write(`Skipping tests that need ${what}: it is not available here.\n`);
  return false;
}

/** Like `needs`, for a program that must run successfully with these arguments. */
export function needsProgram(program: string, ...args: string[]): boolean {
  return needs(program, spawnSync(program, args, { stdio: "ignore" }).status === 0);
}
