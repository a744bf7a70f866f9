import { version } from "../package.json";

export async function main(args: string[]): Promise<void> {
  // A reader that has gone, as `head` does, must not end a turn half way.
  process.stdout.on("error", () => undefined);
  if (args.length === 1 && (args[0] === "--version" || args[0] === "-V")) {
    process.stdout.write(`${version}\n`);
    return;
  }
  process.stderr.on("error", () => undefined);
  const { runProgram } = await import("./program.js");
  process.exitCode = await runProgram(args);
}
