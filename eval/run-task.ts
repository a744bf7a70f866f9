import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ToolErrorCode } from "@zq/core";
import { type Connection, createAgent } from "@zq/runtime";
import type { Task } from "./tasks.js";

const MALFORMED = [ToolErrorCode.ARGUMENTS_PARSE_ERROR, ToolErrorCode.VALIDATION_ERROR, ToolErrorCode.UNKNOWN_TOOL];

export interface RunOptions {
  connection: Connection;
  /** Gets a folder for each task, with its workspace and its transcript. */
  out: string;
  /** A settings file to run under. */
  settings?: string;
  sandbox: boolean;
  maxIterations: number;
}

export interface Outcome {
  task: string;
  solved: boolean;
  status: string;
  calls: number;
  malformed: number;
  input: number;
  cached: number;
  output: number;
  /** The last error that the user would have seen. */
  error?: string;
}

/** Gives the model one turn in a fresh workspace, then runs the check there, confined as the model's commands were. */
export async function runTask(task: Task, options: RunOptions): Promise<Outcome> {
  const { connection, settings, sandbox, maxIterations } = options;
  const folder = join(options.out, task.name);
  const [workspace, configDir, dataDir] = [join(folder, "work"), join(folder, "config"), join(folder, "data")];
  for (const path of [workspace, configDir]) mkdirSync(path, { recursive: true });
  if (settings) copyFileSync(settings, join(configDir, "settings.json"));
  for (const [name, text] of Object.entries(task.files)) {
    mkdirSync(dirname(join(workspace, name)), { recursive: true });
    writeFileSync(join(workspace, name), text);
  }
  const agent = await createAgent({ workspace, configDir, dataDir, connection, maxIterations });
  try {
    const session = await agent.openSession({ mode: "auto", sandbox, deny: ["tool:web_search", "tool:web_fetch"] });
    await session.send({ type: "message", text: task.prompt });
    await session.settled();
    const { usage, lastStatus: status = "failed" } = session.state;
    const events = await session.history();
    writeFileSync(join(folder, "events.jsonl"), events.map((event) => `${JSON.stringify(event)}\n`).join(""));
    const codes = events.flatMap((event) => (event.type === "tool_finished" ? [event.result.errorCode] : []));
    // A session of its own, so that no directory or variable of the model's shell is left over.
    const check = await agent.runCommand(
      await agent.openSession({ sandbox }),
      `${task.check} && echo CHECK_$((1 + 1))`,
    );
    return {
      task: task.name,
      solved: check.content.includes("CHECK_2"),
      status,
      calls: codes.length,
      malformed: codes.filter((code) => code && MALFORMED.includes(code)).length,
      input: usage.input,
      cached: usage.cacheRead,
      output: usage.output,
      error: events.flatMap((event) => (event.type === "notice" && event.kind === "error" ? event.text : [])).at(-1),
    };
  } finally {
    await agent.close();
  }
}
