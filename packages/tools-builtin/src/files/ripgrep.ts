import { AgentError, type ToolContext } from "@zq/core";
import { runProcess } from "../process/run-process.js";

export async function ripgrep(args: string[], max: number, context?: ToolContext): Promise<string> {
  const { rgPath } = await import("@vscode/ripgrep");
  const spec = { command: rgPath, args: ["--no-config", ...args], cwd: context?.workspace };
  const { code, output } = await runProcess(spec, context, 60_000);
  if (code === 1) return "Nothing found.";
  if (code !== 0) throw new AgentError("search_failed", output);
  const lines = output.trimEnd().split("\n");
  return lines.slice(0, max).join("\n") + (lines.length > max ? "\nThere is more. Raise max_results." : "");
}
