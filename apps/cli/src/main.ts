import { errorMessage } from "@zq/core";
import { CommanderError } from "commander";
import { BAD_USAGE, exitStatusOf } from "./exit-status.js";
import { createProgram } from "./program.js";
import { printable } from "./text/printable.js";

export async function main(args: string[]): Promise<void> {
  // A reader that has gone, as `head` does, must not end a turn half way.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
      return;
    }
    process.stderr.write(`zqagent: ${printable(errorMessage(error))}\n`);
    process.exitCode = exitStatusOf(error);
  }
}
