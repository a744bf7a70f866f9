import type { SessionState } from "../journal/state.js";
import { ToolErrorCode, type ToolResult } from "../protocol/calls.js";
import { describeCall } from "../protocol/describe-call.js";
import type { AgentEvent } from "../protocol/events.js";
import { isAllowed } from "../protocol/request.js";
import type { SessionSettings } from "../protocol/settings.js";
import { toolError, toolSuccess } from "../tools/result.js";
import type { SubagentTask, ToolContext } from "../tools/tool.js";
import { Scope } from "./scope.js";
import { sendCommand } from "./send-command.js";
import { streamLoop } from "./stream-loop.js";
import { describeUnknownEffects, openSubagentJournal, subagentId } from "./subagent-journal.js";

const MAX_DEPTH = 3;
const MAX_PER_TURN = 32;
const MAX_ITERATIONS = 50;

/** Runs a subagent for a call, or goes on with the one that this call has started before. */
export async function runSubagent(parent: Scope, context: ToolContext, task: SubagentTask): Promise<ToolResult> {
  if (parent.depth >= MAX_DEPTH) {
    return toolError(ToolErrorCode.EXECUTION_FAILURE, `Subagents nest at most ${MAX_DEPTH} deep. Do this yourself.`);
  }
  const { settings } = parent.log.state;
  const sessionId = subagentId(parent, context.callId);
  if (!admit(parent.root, sessionId)) {
    return toolError(
      ToolErrorCode.EXECUTION_FAILURE,
      `A turn has at most ${MAX_PER_TURN} subagents. Do this yourself.`,
    );
  }
  const child = new Scope(
    {
      ...parent.options,
      sessionId,
      journal: await openSubagentJournal(parent, sessionId),
      registry: parent.options.registry?.forSubAgent(task.filter),
      systemPrompt: task.systemPrompt,
      maxIterations: task.maxIterations ?? MAX_ITERATIONS,
    },
    runSubagent,
    parent,
  );
  child.cheap = task.cheap ?? false;
  await sendCommand(child, { type: "update", changes: { agent: task.name, ...modelSettings(task, settings) } });
  await sendCommand(child, { type: "message", text: task.task, messageId: "task" });

  const interrupt = (): void => {
    sendCommand(child, { type: "interrupt" }).catch(() => undefined);
  };
  context.signal.addEventListener("abort", interrupt);
  if (context.signal.aborted) interrupt();
  let problem = "";
  try {
    for (;;) {
      for await (const event of streamLoop(child)) {
        if (event.type === "notice") problem = event.text;
        await report(parent, context, event);
      }
      const [request] = child.log.state.pending.values();
      if (!request || parent.halted.aborted) break;
      const body = { ...request, subagent: request.subagent ?? task.name };
      const answer = await context.request(body, { key: request.id });
      // Whatever the answer grants is already in the root's settings.
      const passed = isAllowed(answer) || answer.text ? answer : { ...answer, decision: "deny" as const };
      await sendCommand(child, { type: "answer", requestId: request.id, answer: passed });
    }
  } finally {
    context.signal.removeEventListener("abort", interrupt);
  }
  const result = outcome(child.log.state, problem);
  result.content += await describeUnknownEffects(parent, context.callId);
  parent.root.memoryJournals.delete(sessionId);
  return result;
}

/** The parent's model belongs to the parent's connection, so it is not passed on to another. */
function modelSettings(task: SubagentTask, parent: SessionSettings): Partial<SessionSettings> {
  const connection = task.connection ?? parent.connection;
  const inherited = connection === parent.connection ? parent.model : undefined;
  return { connection, model: task.model ?? inherited, effort: parent.effort };
}

/** Counts the subagents of the root's turn, at every depth. One that goes on after an answer counts once. */
function admit({ subagents, log }: Scope, sessionId: string): boolean {
  const turnSeq = log.state.turn?.startSeq;
  for (const [id, seq] of subagents) if (seq !== turnSeq) subagents.delete(id);
  if (subagents.size < MAX_PER_TURN) subagents.set(sessionId, turnSeq);
  return subagents.has(sessionId);
}

async function report(parent: Scope, context: ToolContext, event: AgentEvent): Promise<void> {
  if (event.type === "tool_started") {
    context.progress(progressLine(`${event.name} ${describeCall(event).title}`));
  } else if (event.type === "assistant_message") {
    if (event.text.trim() && event.toolCalls.length > 0) context.progress(progressLine(event.text));
    if (event.usage) await parent.root.log.commit([{ type: "usage_added", usage: event.usage }]);
  }
}

function progressLine(text: string): string {
  return `${text.trim().slice(0, 200).replace(/\s+/g, " ").toWellFormed()}\n`;
}

function outcome({ conversation, lastStatus, turn }: SessionState, problem: string): ToolResult {
  const text = conversation.messages.findLast(({ role, content }) => role === "assistant" && content)?.content ?? "";
  if (!turn && lastStatus === "completed") return toolSuccess(text || "The subagent finished without a report.");
  const stopped = `The subagent did not finish (${turn ? "failed" : lastStatus}). ${problem}`.trim();
  return toolError(ToolErrorCode.EXECUTION_FAILURE, text ? `${stopped}\nIts last words: ${text}` : stopped);
}
