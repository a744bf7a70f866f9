import { runProgram } from "./program.js";

export async function main(args: string[]): Promise<void> {
  // A reader that has gone, as `head` does, must not end a turn half way.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  process.exitCode = await runProgram(args);
}
