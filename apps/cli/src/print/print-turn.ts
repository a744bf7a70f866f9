import { AgentError, type AgentEvent, type AgentRequest, type Command, type TurnStatus } from "@zq/core";
import { emptyView } from "@zq/core/protocol";
import { readOutputSchema } from "@zq/runtime";
import { EXIT_STATUS } from "../exit-status.js";
import type { AgentHandle } from "../handles/agent-handle.js";
import type { LiveSession } from "../handles/live-session.js";
import { withAgentHandle } from "../handles/with-agent-handle.js";
import { workspaceOf } from "../handles/workspace-of.js";
import type { Catalogue } from "../i18n/catalogue.js";
import { type CliOptions, openSession } from "../open-session.js";
import { describeRequest } from "../text/describe-request.js";
import { divertConsole } from "../text/divert-console.js";
import { EventDescriber } from "../text/event-describer.js";
import { printable, printableJson } from "../text/printable.js";
import { writeLines } from "../text/write-lines.js";
import { withOutputSchema } from "./output-schema.js";
import { NOBODY } from "./unattended.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Sends the command for this session, or else resumes it. Reports until it rests, and returns the exit status. */
export function printTurn(
  given: CliOptions,
  commandFor: (session: LiveSession, agent: AgentHandle, t: Catalogue) => Promise<Command | undefined>,
): Promise<number> {
  const { stdout, stderr } = process;
  const options: CliOptions = {
    ...given,
    print: true,
    onRequest: given.onRequest ?? (given.ephemeral ? "deny" : "wait"),
  };
  divertConsole((text) => writeLines(stderr, [text]));
  return withAgentHandle(options, async (agent, t) => {
    const isUnattended = options.onRequest === "deny";
    // A denial is an answer too, so with such a key the request stays.
    const notYours = agent.lacks?.("answer");
    const denies = isUnattended && !notYours;
    if (options.ephemeral && !denies) throw new AgentError("usage", t.print.cannotWait);
    agent.warnings.subscribe(({ kind, text }) => {
      writeLines(stderr, [[t.fromEngine(text), kind === "untrusted" && t.trust.hint]]);
    });
    agent.connection.require(options);
    const schema = options.outputSchema === undefined ? undefined : await readOutputSchema(options.outputSchema);
    const session = await openSession(agent, options, t);
    if (options.fork && !options.ephemeral) writeLines(stderr, [t.session.forked(session.id)]);
    const describer = new EventDescriber(t, await workspaceOf(agent, session), false);
    let status: TurnStatus | undefined;
    let answer = "";
    let endedWithValue = false;
    session.onEvent((event: AgentEvent) => {
      // The turn goes on at once, and a reader may stop at the first `turn_end`.
      if (denies && event.type === "turn_end" && event.status === "suspended") return;
      if (event.type === "turn_end") {
        status = event.status;
        endedWithValue = event.output !== undefined;
      }
      if (event.type === "request_opened") declineIfOpen(session, event.request, t);
      if (options.json) {
        stdout.write(`${JSON.stringify(event)}\n`);
        return;
      }
      if (event.type === "assistant_message") {
        answer = event.toolCalls.length === 0 ? event.text : "";
        if (event.text && !answer) writeLines(stderr, [event.text]);
      }
      writeLines(stderr, describer.describe(event));
    });
    const wanted = await commandFor(session, agent, t);
    const command = schema ? await withOutputSchema(wanted, schema, session, t) : wanted;
    // A local agent tells the model through an extension.
    if (isUnattended && !agent.local && session.status === "idle") await session.send({ type: "remind", text: NOBODY });
    const { signalled } = await runToRest(session, command, denies);
    if (status === "interrupted" && !signalled && !agent.local) writeLines(stderr, [t.print.stoppedElsewhere]);

    // A turn that an earlier run began may have a schema too. Its stdout is the value or nothing, and never words.
    const mayBeTyped = !options.json && (schema || endedWithValue || command?.type !== "message");
    const { outputSchema, output } = mayBeTyped ? await session.view() : emptyView();
    if (output !== undefined) stdout.write(`${printableJson(output)}\n`);
    else if (answer && !schema && !outputSchema) stdout.write(`${printable(answer)}\n`);
    for (const request of session.pending) {
      const offered = (request.kind === "question" && request.options) || [];
      const value = request.kind === "question" ? t.card.yourAnswer : "allow|deny";
      const how = `${t.card.waitingFor} ${agent.program} answer ${request.id} ${value}`;
      writeLines(stderr, [
        ...describeRequest(request, t),
        ...offered.map((body) => ({ lead: "  - ", body })),
        notYours,
        how,
      ]);
    }
    status ??= session.pending.length > 0 ? "suspended" : (await session.view()).lastStatus;
    return EXIT_STATUS[status ?? "completed"];
  });
}

/** A request from inside a running call, as from an MCP server, cannot wait for `zqagent answer`. */
function declineIfOpen(session: LiveSession, request: AgentRequest, t: Catalogue): void {
  if (request.expiresAt === undefined) return;
  writeLines(process.stderr, [...describeRequest(request, t), t.print.cannotAsk]);
  session.send({ type: "answer", requestId: request.id, answer: { decision: "deny" } }).catch(() => undefined);
}

async function runToRest(
  session: LiveSession,
  command: Command | undefined,
  denies: boolean,
): Promise<{ signalled: boolean }> {
  let signalled = false;
  // `once` leaves a second signal its default effect, which ends the process at once.
  const interrupt = (): void => {
    signalled = true;
    session.send({ type: "interrupt" }).catch(() => undefined);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    if (command) await session.send(command);
    else session.resume();
    await session.settled();
    while (denies && session.pending[0]) {
      const answer = { decision: "deny", feedback: "Nobody can answer in this run." } as const;
      await session.send({ type: "answer", requestId: session.pending[0].id, answer });
      await session.settled();
    }
    return { signalled };
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
