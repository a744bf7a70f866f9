import { scratchFolder } from "./harness/folders.js";
import { inTurns, type Row } from "./harness/row.js";
import { ours, work } from "./peers/agents.js";
import { mapValues, pick } from "./peers/compare.js";
import { startEndpoint } from "./peers/endpoint.js";
import { type Run, runAgent } from "./peers/run-agent.js";

const FLOOD = "yes 'a line of build output, about as long as they usually are' | head -c 200000000";

/** What the shell costs in the whole CLI: memory under a flood of output, and time for the smallest command. */
export default async function shell(): Promise<Row[]> {
  const endpoint = await startEndpoint();
  const cwd = scratchFolder();
  const contenders = { zqagent: ours(endpoint.url), sandboxed: ours(endpoint.url, "--sandbox") };
  const once = (command: string) => (): Promise<Run> => {
    const { subject, shell } = contenders.zqagent;
    const plan = { steps: 1, call: () => shell(`${command}; echo ran_$((6 * 7))`) };
    return runAgent(endpoint, { command: subject.oneShot("Work."), cwd, env: subject.env }, plan, "ran_42");
  };
  const { quiet = [], flood = [] } = await inTurns(5, { quiet: once("true"), flood: once(FLOOD) });
  const echoes = await inTurns(
    5,
    mapValues(contenders, (contender) => () => work(endpoint, cwd, contender, "echo", 50)),
  );
  endpoint.close();
  return [
    {
      measure: "Peak RSS added by 200 MB of output",
      unit: "MB",
      samples: { zqagent: flood.map(({ peakMb }, round) => peakMb - (quiet[round]?.peakMb ?? 0)) },
      goals: [{ max: 50 }],
    },
    { measure: "That step", unit: "ms", samples: pick({ zqagent: flood }, "meanStepMs") },
    { measure: "Step with `echo`, over 50", unit: "ms", samples: pick(echoes, "meanStepMs"), goals: [{ max: 8 }] },
  ];
}
