import { AgentError, type ProcessSpec, type ToolContext } from "@zq/core";
import { spawnProcess } from "@zq/host";

const MAX_RECORD_LENGTH = 1_000_000;
const MAX_STDERR_LENGTH = 2000;

export interface RecordOptions {
  separator: "\n" | "\0";
  timeoutMs: number;
  /** Returns false once it has enough, which ends the program. */
  take(record: string): boolean;
}

export interface RecordsEnd {
  code: number | null;
  stderr: string;
  /** Why the program was ended early, if it was. */
  stopped?: "enough" | "timeout" | "interrupt";
}

/** Runs a program through the call's host, and hands over its output a record at a time, in flat memory. */
export async function readRecords(
  spec: ProcessSpec,
  { separator, timeoutMs, take }: RecordOptions,
  context?: ToolContext,
): Promise<RecordsEnd> {
  const spawn = context?.host.spawn ?? spawnProcess;
  if (!spawn) throw new AgentError("no_processes", "Programs cannot be started here. Use the file tools.");
  const child = spawn(spec);
  const end: RecordsEnd = { code: null, stderr: "" };
  const stop = (why: RecordsEnd["stopped"]): void => {
    end.stopped ??= why;
    child.kill();
  };
  const interrupt = (): void => stop("interrupt");
  const timer = setTimeout(stop, timeoutMs, "timeout");
  context?.signal.addEventListener("abort", interrupt);
  if (context?.signal.aborted) interrupt();

  const records = async (): Promise<void> => {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    let rest = "";
    for await (const bytes of child.stdout) {
      const parts = end.stopped ? [""] : decoder.decode(bytes, { stream: true }).split(separator);
      if (rest.length < MAX_RECORD_LENGTH) rest += parts[0];
      parts[0] = rest;
      rest = parts.pop() ?? "";
      if (!parts.every(take)) stop("enough");
    }
    if (rest && !end.stopped) take(rest);
  };
  const errors = async (): Promise<void> => {
    for await (const bytes of child.stderr) {
      if (end.stderr.length < MAX_STDERR_LENGTH) end.stderr += Buffer.from(bytes).toString();
    }
  };
  try {
    const [{ code }] = await Promise.all([child.exited.finally(() => child.kill()), records(), errors()]);
    return { ...end, code, stderr: end.stderr.slice(0, MAX_STDERR_LENGTH).trim() };
  } finally {
    clearTimeout(timer);
    context?.signal.removeEventListener("abort", interrupt);
  }
}
