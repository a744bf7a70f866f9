import type { Row } from "./harness/row.js";
import { agents, sandboxedAgents } from "./peers/agents.js";
import { compare, pick } from "./peers/compare.js";
import { startEndpoint } from "./peers/endpoint.js";
import { createWorkspace } from "./peers/workspace.js";

/** What each step of a long task costs. */
export default async function steps(): Promise<Row[]> {
  const endpoint = await startEndpoint();
  const cwd = createWorkspace();
  const reads = await compare(endpoint, cwd, agents(endpoint.url), { kind: "read", steps: 500, rounds: 3 });
  const echo = { kind: "echo", steps: 50, rounds: 3 } as const;
  const echoes = await compare(endpoint, cwd, agents(endpoint.url), echo);
  const confined = await compare(endpoint, cwd, sandboxedAgents(endpoint.url), echo);
  endpoint.close();
  return [
    {
      measure: "Step with a file read, over 500",
      unit: "ms",
      samples: pick(reads, "meanStepMs"),
      goals: [{ max: 0.4, of: "pi" }],
    },
    {
      measure: "Peak RSS after 500 reads",
      unit: "MB",
      samples: pick(reads, "peakMb"),
      goals: [{ max: 1, of: "Codex" }],
    },
    {
      measure: "Step with `echo`, over 50",
      unit: "ms",
      samples: pick(echoes, "meanStepMs"),
      goals: [{ max: 0.7, of: "pi" }],
    },
    {
      measure: "The same, sandboxed",
      unit: "ms",
      samples: pick(confined, "meanStepMs"),
      goals: [{ max: 0.3, of: "Codex" }],
    },
  ];
}
