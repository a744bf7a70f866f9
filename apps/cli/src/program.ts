import { MODES, type Mode } from "@zq/core";
import { Command, InvalidArgumentError } from "commander";
import { version } from "../package.json";
import type { CliOptions } from "./open-session.js";

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text.trim())) throw new InvalidArgumentError("Use a whole number from 1 up.");
  return Number(text);
}

function mode(text: string): Mode {
  const found = MODES.find((name) => name === text.trim().toLowerCase());
  if (!found) throw new InvalidArgumentError(`Use one of ${MODES.join(", ")}.`);
  return found;
}

/** The command line. Each action imports its own code, so that a run loads only what it uses. */
export function createProgram(): Command {
  const program = new Command("zqagent")
    .description("An AI agent that reads and edits code, runs commands, and asks before it does harm.")
    .version(version)
    .exitOverride()
    .argument("[task...]", "what to do")
    .option("-p, --print", "run one turn: the answer on stdout, progress on stderr")
    .option("--json", "like -p, with one event a line on stdout")
    .option("--mode <mode>", MODES.join(", "), mode)
    .option("-c, --continue", "go on with this workspace's latest session")
    .option("--resume <id>", "go on with this session")
    .option("-C, --cwd <dir>", "the workspace")
    .option("--model <id>", "the model")
    .option("--max-iterations <n>", "model requests in a turn (default: 200)", wholeNumber)
    .option("--max-tokens <n>", "tokens in a turn", wholeNumber)
    .action(async (words: string[], options: CliOptions) => {
      const task = words.join(" ");
      process.exitCode =
        options.print || options.json
          ? await (await import("./print/run-task.js")).runTask(task, options)
          : await (await import("./plain/run-plain.js")).runPlain(task, options);
    });
  program
    .command("answer")
    .description("answer a pending request, and run on as -p does")
    .argument("<request-id>")
    .argument("<value...>", "allow, allow_tool, allow_command, deny, or a question's answer")
    .action(async (id: string, words: string[]) => {
      const { runAnswer } = await import("./print/run-answer.js");
      process.exitCode = await runAnswer(id, words.join(" "), program.opts());
    });
  return program;
}
