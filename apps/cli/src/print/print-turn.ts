import type { AgentEvent, Command, TurnStatus } from "@zq/core";
import type { Session } from "@zq/runtime";
import { EXIT_STATUS } from "../exit-status.js";
import { describeEvent, describeRequest } from "../text/describe-event.js";
import { printable } from "../text/printable.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function progress(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Sends a command, reports until the session rests, and returns the exit status. */
export async function printTurn(
  session: Session,
  command: Command | undefined,
  { json }: { json?: boolean },
): Promise<number> {
  let status: TurnStatus | undefined;
  let answer = "";
  session.onEvent((event: AgentEvent) => {
    if (event.type === "turn_end") status = event.status;
    if (json) return void process.stdout.write(`${JSON.stringify(event)}\n`);
    if (event.type === "assistant_message") {
      answer = event.toolCalls.length === 0 ? event.text : "";
      if (event.text && !answer) progress(event.text);
    }
    const line = describeEvent(event);
    if (line) progress(line);
  });
  // `once` leaves a second signal its default effect, which ends the process at once.
  const interrupt = (): void => void session.send({ type: "interrupt" }).catch(() => undefined);
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    if (command) await session.send(command);
    else session.resume();
    await session.settled();
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }

  if (answer) process.stdout.write(`${printable(answer)}\n`);
  for (const request of session.pending) {
    const value = request.kind === "question" ? "<your answer>" : "allow|deny";
    progress(`${describeRequest(request)}\nWaiting for: zqagent answer ${request.id} ${value}`);
  }
  return EXIT_STATUS[status ?? session.state.lastStatus ?? "completed"];
}
