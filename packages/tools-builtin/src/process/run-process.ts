import { AgentError, type ProcessExit, type ProcessSpec, type ToolContext } from "@zq/core";
import { spawnProcess } from "./spawn-process.js";

const MAX_OUTPUT = 10_000_000;

/** Runs a program to its end, or to an interrupt or the timeout, and gathers its output. */
export async function runProcess(
  spec: ProcessSpec,
  context: ToolContext | undefined,
  timeoutMs: number,
  onOutput?: (text: string) => void,
): Promise<ProcessExit & { output: string }> {
  const spawn = context?.host.spawn ?? spawnProcess;
  if (!spawn) throw new AgentError("no_processes", "Programs cannot be started here. Use the file tools.");
  const child = spawn(spec);
  const timer = setTimeout(child.kill, timeoutMs);
  context?.signal.addEventListener("abort", child.kill);
  let output = "";
  const gather = async (stream: AsyncIterable<Uint8Array>): Promise<void> => {
    const decoder = new TextDecoder();
    for await (const bytes of stream) {
      const text = decoder.decode(bytes, { stream: true });
      if (output.length < MAX_OUTPUT) output += text;
      onOutput?.(text);
    }
  };
  try {
    const [exit] = await Promise.all([child.exited.finally(child.kill), gather(child.stdout), gather(child.stderr)]);
    return { ...exit, output };
  } finally {
    clearTimeout(timer);
    context?.signal.removeEventListener("abort", child.kill);
  }
}
