import type { AgentRequest, CallToJudge, HookContext, StepContext } from "@zq/core";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import type { ForeignSettings } from "../setup/foreign-settings.js";
import type { HookParts } from "./hook-parts.js";
import type { HookRunner, Occasion } from "./hook-runner.js";
import type { Outcome } from "./read-outcome.js";
import { afterTool, beforeTool, feedbackOf } from "./tool-hooks.js";

const MAX_CONTINUATIONS = 8;
const IDLE_MS = 60_000;
/** Keys in a session's data. They are journalled, so a restart forgets no count, stop or note. */
const CONTINUED = "hook-continued";
const STOPPED = "hook-stopped";
const NOTE = "hook-note";

/** What this process knows of a session that has started in it. */
interface Started {
  session: HookContext;
  /** What its SessionStart hooks told the model. */
  context: string;
  /** The summary that the conversation began with then. Another one means that it has been compacted since. */
  summary: string | undefined;
  /** The request that the user was last notified of. */
  notified?: string;
  idle?: NodeJS.Timeout;
}

/** Connects Claude Code's events with the engine's hooks. */
export function hookExtension(
  runner: HookRunner,
  foreign: ForeignSettings,
  { checkpoints }: HookParts,
): RuntimeExtension {
  const sessions = new Map<string, Started>();
  const starting = new Map<string, Promise<void>>();

  /** Also notes a hook's wish to stop, which takes effect at the next step. */
  async function run(occasion: Occasion, session: StepContext): Promise<Outcome[]> {
    // A turn that another process began can go on at any step.
    if (!sessions.has(session.sessionId)) await start(session);
    const outcomes = await runner.run(occasion, session, session.signal);
    const text = outcomes.find(({ stop }) => stop)?.stop;
    if (text && occasion.call) await session.keep(STOPPED, { turnSeq: session.state.turn?.startSeq, text });
    return outcomes;
  }

  /** Calls that run side by side share one start. */
  function start(session: StepContext): Promise<void> {
    const { sessionId } = session;
    const running = starting.get(sessionId) ?? startIfDue(session).finally(() => starting.delete(sessionId));
    starting.set(sessionId, running);
    return running;
  }

  /** SessionStart waits for the first step, since the user is asked for trust only once the session is open. */
  async function startIfDue(session: StepContext): Promise<void> {
    const { conversation, settings } = session.state;
    const summary = conversation.messages.find(({ source }) => source?.summary)?.content;
    const known = sessions.get(session.sessionId);
    clearTimeout(known?.idle);
    if (session.subagent || (known && (summary === undefined || known.summary === summary))) return;
    const source = known ? "compact" : conversation.turns.length > 0 ? "resume" : "startup";
    const outcomes = await runner.run(
      { event: "SessionStart", names: [source], fields: { source, model: settings.model } },
      session,
      session.signal,
    );
    if (session.signal.aborted) return;
    sessions.set(session.sessionId, { session, summary, context: feedbackOf(outcomes).join("\n\n") });
  }

  async function mayStop(answer: string, session: StepContext): Promise<{ append?: string }> {
    const { subagent, state } = session;
    const turnSeq = state.turn?.startSeq;
    const key = subagent ? `${CONTINUED}:${subagent.sessionId}` : CONTINUED;
    const kept = state.conversation.data.get(key) as { turnSeq?: number; count: number } | undefined;
    const count = kept && kept.turnSeq === turnSeq ? kept.count : 0;
    const event = subagent ? "SubagentStop" : "Stop";
    const fields = { stop_hook_active: count > 0, last_assistant_message: answer };
    const outcomes = await run({ event, names: subagent && [subagent.name ?? ""], fields }, session);
    const feedback = feedbackOf(outcomes).join("\n\n");
    const stop = outcomes.find((outcome) => outcome.stop)?.stop;
    if (stop) await session.notify("warning", stop);
    if (stop || !feedback || session.signal.aborted) return {};
    if (count >= MAX_CONTINUATIONS) {
      await session.notify(
        "warning",
        `A ${event} hook has kept this turn going ${count} times, so it ends now. ${feedback}`,
      );
      return {};
    }
    await session.keep(key, { turnSeq, count: count + 1 });
    await session.notify("info", `A ${event} hook keeps the turn going: ${feedback.slice(0, 500)}`);
    return { append: `A ${event} hook of the user's says:\n${feedback}` };
  }

  function notify(session: HookContext, type: string, message: string): Promise<unknown> {
    const fields = { notification_type: type, title: "zqagent", message };
    return runner.run({ event: "Notification", names: [type], fields }, session);
  }

  return {
    async beforeMessage({ text }, session) {
      await start(session);
      const outcomes = await run({ event: "UserPromptSubmit", fields: { prompt: text } }, session);
      const stop = outcomes.find((outcome) => outcome.stop)?.stop;
      const block = outcomes.find(({ decision }) => decision === "block");
      if (stop || block) return { refuse: stop ?? `A hook refused this message. ${block?.reason}` };
      const context = feedbackOf(outcomes).join("\n\n");
      return context ? { append: `A hook of the user's adds:\n${context}` } : undefined;
    },
    async beforeModel(session) {
      await checkpoints.joinTurn(session);
      await start(session);
      return { refuse: stopOf(session) };
    },
    reminders({ sessionId, subagent }) {
      const context = subagent ? "" : sessions.get(sessionId)?.context;
      return { "session-start": context ? `From the user's SessionStart hooks:\n${context}` : "" };
    },
    async beforeCall(call, session) {
      const { settings } = session.state;
      const guarded = await foreign.guard(call, settings);
      const refuse = stopOf(session) ?? guarded.refuse;
      if (refuse !== undefined) return { refuse };
      const { context, ...decision } = await beforeTool(run, call, session);
      // A later call may have the id of an earlier one.
      if (context !== noteOf(call.callId, session)) await session.keep(noteKey(call.callId, session), context);
      // The rules judge what will run.
      const changed = decision.arguments && (await foreign.guard(withArguments(call, decision.arguments), settings));
      return { ...decision, refuse: decision.refuse ?? changed?.refuse, ask: decision.ask ?? (changed ?? guarded).ask };
    },
    async afterCall(call, session) {
      const texts = [noteOf(call.callId, session), ...(await afterTool(run, call, session))].filter(Boolean);
      return texts.length > 0 ? { append: `A hook of the user's says:\n${texts.join("\n\n")}` } : undefined;
    },
    afterAnswer: mayStop,
    afterSubagentAnswer: mayStop,
    async beforeCompact({ requested, focus = "" }, session) {
      const trigger = requested ? "manual" : "auto";
      const fields = { trigger, custom_instructions: focus };
      const outcomes = await run({ event: "PreCompact", names: [trigger], fields }, session);
      return { refuse: outcomes.find(({ decision }) => decision === "block")?.reason };
    },
    async beforeTurnEnd(_, session) {
      // The turn may have ended before its first request.
      await checkpoints.joinTurn(session);
      const started = sessions.get(session.sessionId);
      const [request] = session.state.pending.values();
      if (!started) return;
      clearTimeout(started.idle);
      if (!request) {
        const tell = (): void =>
          void notify(session, "idle_prompt", "zqagent is waiting for your input").catch(() => undefined);
        started.idle = setTimeout(tell, IDLE_MS).unref();
      } else if (started.notified !== request.id) {
        started.notified = request.id;
        await notify(session, "permission_prompt", messageFor(request));
      }
    },
    async closeSession(sessionId) {
      const started = sessions.get(sessionId);
      sessions.delete(sessionId);
      clearTimeout(started?.idle);
      const occasion: Occasion = {
        event: "SessionEnd",
        names: ["other", "prompt_input_exit"],
        fields: { reason: "other" },
      };
      if (!started) return;
      await runner.run(occasion, started.session);
    },
    close: () => runner.close(),
  };
}

function stopOf({ state }: HookContext): string | undefined {
  const stop = state.conversation.data.get(STOPPED) as { turnSeq?: number; text: string } | undefined;
  return stop?.turnSeq === state.turn?.startSeq ? stop?.text : undefined;
}

function noteKey(callId: string, { subagent }: HookContext): string {
  return `${NOTE}:${subagent?.sessionId ?? ""}:${callId}`;
}

/** What PreToolUse hooks add to the call's result. */
function noteOf(callId: string, session: HookContext): string {
  return (session.state.conversation.data.get(noteKey(callId, session)) as string | undefined) ?? "";
}

function withArguments(call: CallToJudge, args: Record<string, unknown>): CallToJudge {
  return { ...call, arguments: args, targets: call.tool.targets?.(args) ?? [] };
}

function messageFor(request: AgentRequest): string {
  return request.kind === "approval"
    ? `zqagent needs your permission to use ${request.name}`
    : "zqagent needs your answer";
}
