import { readFileSync } from "node:fs";

let identity: string | undefined;

/** Names this process as `<pid>.<start time>`, which a later process with the same id does not share. */
export function processIdentity(): string {
  identity ??= `${process.pid}.${startTime(process.pid) ?? 0}`;
  return identity;
}

/** Whether the process of this machine with that `processIdentity` still runs. */
export function isAlive(processName: string): boolean {
  const [pid, started] = processName.split(".");
  if (started !== "0") return startTime(Number(pid)) === started;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Known on Linux only. */
function startTime(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    return undefined;
  }
}
