import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { within } from "./deferred.js";
import { shellOf } from "./session-shells.js";

export const ShellJobTool: Tool = builtinTool<{ id: number; action: "output" | "kill"; wait_seconds?: number }>({
  name: "shell_job",
  description: "Read a background job's new output, or kill it.",
  risk: "read",
  kind: "other",
  traits: { parallel: false, needsProcesses: true },
  properties: {
    id: { type: "integer" },
    action: { type: "string", enum: ["output", "kill"] },
    wait_seconds: { type: "number", minimum: 0, maximum: 3600, description: "Wait this long for its end" },
  },
  required: ["id", "action"],
  aliases: { job_id: "id" },
  async execute({ id, action, wait_seconds = 0 }, context) {
    const job = shellOf(context ?? {}).job(id);
    if (action === "kill") await job.kill();
    else if (job.running) await within(job.ended, wait_seconds * 1000, context?.signal);
    return job.report(context?.host.spill);
  },
});
