import { type Tool, ToolErrorCode, toolError } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { runProcess } from "../process/run-process.js";

export const RunShellTool: Tool = builtinTool<{ command: string; timeout_seconds?: number }>({
  name: "run_shell",
  description: "Run a bash command in the workspace.",
  risk: "exec",
  properties: { command: { type: "string" }, timeout_seconds: { type: "number", minimum: 1, maximum: 3600 } },
  required: ["command"],
  targets: ({ command }) => [{ kind: "command", command }],
  async execute({ command, timeout_seconds = 120 }, context) {
    const spec = { command: "bash", args: ["-c", command], cwd: context?.workspace };
    const { code, output } = await runProcess(spec, context, timeout_seconds * 1000, context?.progress);
    if (code === 0) return output;
    const why = code === null ? "Stopped by a timeout or an interrupt." : `Exit code ${code}.`;
    return toolError(ToolErrorCode.EXECUTION_FAILURE, `${why}\n${output}`);
  },
});
