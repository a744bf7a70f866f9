import { runProgram } from "./program.js";

const LINGER_MS = 1000;

export async function main(args: string[]): Promise<void> {
  // A reader that has gone, as `head` does, must not end a turn half way.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  process.exitCode = await runProgram(args);
  // A timer or socket that a tool pack left open must not keep the process alive once its output is out.
  const drained = (): boolean => process.stdout.writableLength + process.stderr.writableLength === 0;
  setInterval(() => drained() && process.exit(), LINGER_MS).unref();
}
