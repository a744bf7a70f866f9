import { createInterface } from "node:readline";
import { type AgentEvent, type AgentRequest, type Answer, errorMessage, MODES, type UserDecision } from "@zq/core";
import type { Session } from "@zq/runtime";
import { EXIT_STATUS } from "../exit-status.js";
import { type CliOptions, withSession } from "../open-session.js";
import { describeEvent, describeRequest } from "../text/describe-event.js";
import { printable } from "../text/printable.js";

const KEYS: Record<string, UserDecision> = { y: "allow", a: "allow_tool", c: "allow_command", d: "deny", n: "deny" };

function write(text: string): void {
  process.stdout.write(printable(text));
}

/** The line-by-line loop. */
export function runPlain(task: string, options: CliOptions): Promise<number> {
  return withSession(options, async (session) => {
    const reader = createInterface({ input: process.stdin, output: process.stdout });
    const lines = reader[Symbol.asyncIterator]();
    reader.on("SIGINT", () => (session.status === "running" ? session.send({ type: "interrupt" }) : reader.close()));
    session.onEvent(show);
    if (task) await session.send({ type: "message", text: task });
    else session.resume();
    for (;;) {
      await session.settled();
      const [request] = session.pending;
      if (request) write(`${describeRequest(request)}\n`);
      const keys = request?.kind === "question" ? "> " : "[Y] once  [A] this tool  [C] this command  [D] deny > ";
      const prompt = request ? keys : `[${session.state.settings.mode}][code] > `;
      reader.setPrompt(prompt);
      write(prompt);
      const { value: line = "quit" } = await lines.next();
      if (["quit", "exit"].includes(line.trim())) break;
      await handle(session, request, line.trim()).catch((error: unknown) => write(`${errorMessage(error)}\n`));
    }
    reader.close();
    return session.status === "waiting" ? EXIT_STATUS.suspended : 0;
  });
}

async function handle(session: Session, request: AgentRequest | undefined, line: string): Promise<unknown> {
  const mode = MODES.find((name) => line === `/${name}`);
  if (mode) await session.send({ type: "update", changes: { mode } });
  if (mode || line === "/mode") return write(`Mode: ${session.state.settings.mode}\n`);
  if (!line) return;
  if (!request) return session.send({ type: "message", text: line });
  const [key = "", ...rest] = line.split(" ");
  const answer: Answer =
    request.kind === "question"
      ? { text: line }
      : { decision: KEYS[key.toLowerCase()], feedback: rest.join(" ") || undefined };
  return session.send({ type: "answer", requestId: request.id, answer });
}

function show(event: AgentEvent): void {
  if (event.type === "assistant_delta") write(event.text);
  if (event.type === "assistant_message" && event.text) write("\n");
  const line = describeEvent(event);
  if (line) write(`${line}\n`);
}
