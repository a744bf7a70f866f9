import { errorMessage } from "../agent-error.js";
import { compactOnRequest } from "../compaction/compact.js";
import type { EntryBody, JournalEntry, TurnStatus } from "../journal/entry.js";
import { NO_USAGE } from "../model/usage.js";
import { callModel } from "./call-model.js";
import { type Command, commandEntries } from "./commands.js";
import { EventQueue } from "./event-queue.js";
import type { AgentEvent } from "./events.js";
import { dropEntries } from "./finish-call.js";
import { type Action, nextAction } from "./next-action.js";
import { changedReminders } from "./reminders.js";
import { runCalls } from "./run-calls.js";
import type { Scope } from "./scope.js";
import { describeUnknownEffects } from "./subagent-journal.js";

/** Stores a command. */
export function sendCommand(scope: Scope, command: Command): Promise<JournalEntry[]> {
  return scope.log.commit((state) => withReminders(scope, commandEntries(state, command)));
}

/** The loop: picks a step from the state, performs it, and yields its events, until there is nothing to do. */
export async function* runSteps(scope: Scope, first?: Command, silent = false): AsyncGenerator<AgentEvent, void> {
  const { log } = scope;
  const events = new EventQueue<AgentEvent>();
  const unsubscribe = log.onEvent((event) => silent || events.push(event));
  let step: Promise<unknown> | undefined;
  try {
    yield* events.until(first ? sendCommand(scope, first) : log.commit([]));
    try {
      while (!scope.halted.aborted) {
        const action = nextAction(log.state);
        if (action.type === "rest") break;
        step = perform(scope, action);
        yield* events.until(step);
        step = undefined;
      }
    } catch (error) {
      // The journal cannot be written, so this ending has no seq. The turn stays open, to go on from its last entry.
      step = undefined;
      scope.announce({ type: "notice", kind: "error", text: errorMessage(error) });
      scope.announce({ type: "turn_end", status: "failed", usage: log.state.turn?.usage ?? NO_USAGE });
      yield* events.until(Promise.resolve());
    }
  } finally {
    unsubscribe();
    // The consumer left in mid-step. Nothing may run on behind its back.
    if (step && !log.state.turn?.suspended) await Promise.allSettled([sendCommand(scope, { type: "interrupt" }), step]);
  }
}

async function perform(scope: Scope, action: Exclude<Action, { type: "rest" }>): Promise<unknown> {
  const { log } = scope;
  switch (action.type) {
    case "start_turn":
      return log.commit(({ queue, turn }) =>
        queue[0] && !turn ? withReminders(scope, [{ type: "turn_started", ...queue[0] }]) : [],
      );
    case "compact":
      return interruptible(scope, (signal) => compactOnRequest(scope, signal), scope.halted);
    case "call_model":
      return interruptible(scope, (signal) => callModel(scope, signal), scope.halted);
    case "run_calls":
      return interruptible(scope, (signal) => runCalls(scope, action.calls, signal));
    case "drop_calls":
      return dropCalls(scope);
    case "admit_messages":
      scope.pipeline.resetBreakers();
      return log.commit(({ queue }) => queue.map((message) => ({ type: "message_admitted", ...message })));
    case "end_turn":
      return endTurn(scope, action.status);
  }
}

async function dropCalls(scope: Scope): Promise<void> {
  const notes = new Map<string, string>();
  for (const { call, started, result } of scope.log.state.turn?.calls ?? []) {
    if (started && !result) notes.set(call.id, await describeUnknownEffects(scope, call.id));
  }
  await scope.log.commit((state) => dropEntries(state, notes));
}

/** Gives `work` a signal that fires once a stop, or the end of a requested compaction, is stored. */
async function interruptible(
  scope: Scope,
  work: (signal: AbortSignal) => Promise<void>,
  also?: AbortSignal,
): Promise<void> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const { log } = scope;
  const { compacting } = log.state;
  const unwatch = log.onChange(() => (log.state.turn?.stop || log.state.compacting !== compacting) && abort());
  also?.addEventListener("abort", abort);
  try {
    await work(controller.signal);
  } finally {
    unwatch();
    also?.removeEventListener("abort", abort);
  }
}

async function endTurn(scope: Scope, status: TurnStatus): Promise<void> {
  const session = scope.hookContext;
  for (const extension of scope.depth === 0 ? scope.extensions : []) {
    try {
      await extension.beforeTurnEnd?.(status, session);
    } catch (error) {
      await session.notify("warning", errorMessage(error));
    }
  }
  await scope.log.commit((state) => {
    // A message or an answer may have come in since this step was picked.
    const action = nextAction(state);
    if (action.type !== "end_turn" || action.status !== status || !state.turn) return [];
    const ended: EntryBody = { type: "turn_ended", status, usage: state.turn.usage };
    if (status !== "suspended") {
      scope.pipeline.resetBreakers();
      scope.unredacted.clear();
    }
    return status === "interrupted" ? [{ type: "reminder", text: "The user interrupted that turn." }, ended] : [ended];
  });
}

/** Facts go in front of the message that starts a turn, so that the user's words come last. */
function withReminders(scope: Scope, entries: EntryBody[]): EntryBody[] {
  return entries[0]?.type === "turn_started" ? [...changedReminders(scope), ...entries] : entries;
}
