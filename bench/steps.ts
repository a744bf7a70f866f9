import type { Row } from "./harness/row.js";
import { agents, ours } from "./peers/agents.js";
import { compare, pick } from "./peers/compare.js";
import { startEndpoint } from "./peers/endpoint.js";
import { createWorkspace } from "./peers/workspace.js";

/** What each step of a long task costs. */
export default async function steps(): Promise<Row[]> {
  const endpoint = await startEndpoint();
  const cwd = createWorkspace();
  const capped = ours(endpoint.url);
  capped.subject.env.NODE_OPTIONS = "--max-semi-space-size=4";
  const contenders = { ...agents(endpoint.url), "zqagent with `--max-semi-space-size=4`": capped };
  const reads = await compare(endpoint, cwd, contenders, { kind: "read", steps: 500, rounds: 3 });
  endpoint.close();
  return [
    {
      measure: "Step with a file read, over 500",
      unit: "ms",
      samples: pick(reads, "meanStepMs"),
      goals: [{ max: 0.2, of: "pi" }],
    },
    {
      measure: "Peak RSS after 500 reads",
      unit: "MB",
      samples: pick(reads, "peakMb"),
      goals: [{ max: 90 }],
    },
  ];
}
