import { execFileSync } from "node:child_process";
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GrepSearchTool, ripgrepPath } from "../packages/tools-builtin/src/index.js";
import { scratchFolder } from "./harness/folders.js";
import { inTurns, type Row, timed } from "./harness/row.js";
import { sourceTree } from "./harness/source-tree.js";
import { ours } from "./peers/agents.js";
import { pick } from "./peers/compare.js";
import { startEndpoint } from "./peers/endpoint.js";
import { type Run, runAgent } from "./peers/run-agent.js";

const LOG_LINE = `${"a line of a very long log ".repeat(4).slice(0, 99)}\n`;
const LOG_LINES = 20_000_000;

/** Reading from a 2 GB file through the whole CLI, and `grep` beside bare ripgrep. */
export default async function files(): Promise<Row[]> {
  return [...(await hugeFile()), await grep()];
}

async function hugeFile(): Promise<Row[]> {
  const endpoint = await startEndpoint();
  const cwd = scratchFolder();
  const log = join(cwd, "huge.log");
  writeFileSync(join(cwd, "small.log"), LOG_LINE);
  const block = Buffer.from(LOG_LINE.repeat(100_000));
  for (let lines = 0; lines < LOG_LINES; lines += 100_000) appendFileSync(log, block);
  const { subject } = ours(endpoint.url);
  const read = (path: string, line: number) => (): Promise<Run> => {
    const plan = { steps: 1, call: () => ({ name: "read_file", arguments: { path, start_line: line } }) };
    return runAgent(endpoint, { command: subject.oneShot("Work."), cwd, env: subject.env }, plan, "very long log");
  };
  const reads = { small: read("small.log", 1), first: read("huge.log", 1), last: read("huge.log", LOG_LINES - 500) };
  const { small = [], first = [], last = [] } = await inTurns(3, reads);
  endpoint.close();
  rmSync(log);
  const added = (runs: Run[]): number[] => runs.map(({ peakMb }, round) => peakMb - (small[round]?.peakMb ?? 0));
  return [
    {
      measure: "Peak RSS added by reading the last page of a 2 GB file",
      unit: "MB",
      samples: { zqagent: added(last), "its first page": added(first) },
      goals: [{ max: 50 }],
    },
    { measure: "That step", unit: "ms", samples: pick({ zqagent: last, "its first page": first }, "meanStepMs") },
  ];
}

async function grep(): Promise<Row> {
  const path = sourceTree(100_000);
  const pattern = "value_\\d*7777_7 =";
  const ripgrep = (await ripgrepPath()) ?? "rg";
  const check = (output: string): void => {
    if (output.trim().split("\n").length !== 10) throw new Error(`Expected 10 matches, and got: ${output}`);
  };
  const samples = await inTurns(9, {
    zqagent: () => timed(async () => check((await GrepSearchTool.execute({ pattern, path })).content)),
    ripgrep: () => timed(() => check(execFileSync(ripgrep, ["-n", pattern, path], { encoding: "utf8" }))),
  });
  return { measure: "`grep` over 100,000 files", unit: "ms", samples, goals: [{ max: 1.3, of: "ripgrep" }] };
}
