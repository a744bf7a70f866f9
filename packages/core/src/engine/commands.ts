import { AgentError } from "../agent-error.js";
import type { EntryBody } from "../journal/entry.js";
import type { SessionState } from "../journal/state.js";
import { MODES, type SessionSettings } from "../policy/settings.js";
import { answerEntries } from "../requests/answer-entries.js";
import type { Answer } from "../requests/request.js";

/** The most characters in a message with its attachment, or in an answer. */
export const MAX_MESSAGE_LENGTH = 2_000_000;
const MAX_FOCUS_LENGTH = 2000;

/** What a user can do to a session. */
export type Command =
  /** Starts a turn, or steers the current one. A `messageId` that was seen before makes it do nothing. */
  | { type: "message"; text: string; attachment?: string; messageId?: string }
  | { type: "answer"; requestId: string; answer: Answer }
  /** Queued messages then start the next turn, unless `withdraw` takes them back. */
  | { type: "interrupt"; withdraw?: boolean }
  /** Takes a queued message back. */
  | { type: "withdraw"; messageId: string }
  | { type: "update"; changes: Partial<SessionSettings> }
  /** Between turns: tells the model something, without starting a turn. */
  | { type: "remind"; text: string }
  /** Between turns: summarises the conversation. It ends with a notice, `compacted` or `not_compacted`. */
  | { type: "compact"; focus?: string }
  /** Between turns: puts the conversation back as it stood after entry `toSeq`. */
  | { type: "rewind"; toSeq: number };

/** The entries that carry out a command in this state. Throws an `AgentError` if it cannot be carried out. */
export function commandEntries(state: SessionState, command: Command): EntryBody[] {
  switch (command.type) {
    case "message":
      return messageEntries(state, command);
    case "answer":
      checkLength(command.answer.text, command.answer.feedback);
      return answerEntries(state, command.requestId, command.answer);
    case "interrupt": {
      const taken = command.withdraw ? withdrawals(state) : [];
      if (state.compacting) return [...taken, { type: "compaction_dropped", text: "The compaction was interrupted." }];
      return state.turn && !state.turn.stop ? [...taken, { type: "stop_requested", status: "interrupted" }] : taken;
    }
    case "withdraw":
      return withdrawals(state, command.messageId);
    case "update":
      return updateEntries(state.settings, command.changes);
    case "remind":
      checkIdle(state);
      checkLength(command.text);
      return [{ type: "reminder", text: command.text }];
    case "compact":
      checkIdle(state);
      if ((command.focus?.length ?? 0) > MAX_FOCUS_LENGTH) {
        throw new AgentError(
          "too_large",
          `Say what the summary should keep in at most ${MAX_FOCUS_LENGTH} characters.`,
        );
      }
      return [{ type: "compaction_requested", focus: command.focus?.trim() || undefined }];
    case "rewind":
      checkIdle(state);
      if (!Number.isInteger(command.toSeq) || command.toSeq < 0 || command.toSeq > state.seq) {
        throw new AgentError("invalid_command", `There is no entry ${command.toSeq}. Use 0 to ${state.seq}.`);
      }
      return [{ type: "rewound", toSeq: command.toSeq }];
  }
}

function messageEntries(state: SessionState, command: Command & { type: "message" }): EntryBody[] {
  const { text, attachment, messageId = `m${state.seq + 1}` } = command;
  if (command.messageId !== undefined && state.messageIds.has(messageId)) return [];
  if (!text.trim()) throw new AgentError("invalid_command", "The message is empty. Say what you want done.");
  checkLength(text, attachment);
  const message = { messageId, text, attachment };
  if (!state.turn && !state.compacting && state.queue.length === 0) return [{ type: "turn_started", ...message }];
  const superseded = [...state.pending.keys()].map(
    (requestId): EntryBody => ({ type: "request_closed", requestId, answer: { decision: "superseded" } }),
  );
  return [{ type: "message_queued", ...message }, ...superseded];
}

function withdrawals(state: SessionState, only?: string): EntryBody[] {
  return state.queue
    .filter(({ messageId }) => only === undefined || messageId === only)
    .map(({ messageId, text }) => ({ type: "message_withdrawn", messageId, text }));
}

function updateEntries(settings: SessionSettings, wanted: Partial<SessionSettings>): EntryBody[] {
  if (wanted.mode !== undefined && !MODES.includes(wanted.mode)) {
    throw new AgentError("invalid_command", `"${wanted.mode}" is not a mode. Use ${MODES.join(", ")}.`);
  }
  const changed = Object.entries(wanted).filter(
    ([name, value]) =>
      value !== undefined && JSON.stringify(value) !== JSON.stringify(settings[name as keyof SessionSettings]),
  );
  return changed.length > 0 ? [{ type: "settings_changed", changes: Object.fromEntries(changed) }] : [];
}

function checkIdle(state: SessionState): void {
  if (state.turn) throw new AgentError("busy", "A turn is in progress. Let it end or interrupt it, then try again.");
  if (state.compacting) throw new AgentError("busy", "The conversation is being compacted. Try again after that.");
}

function checkLength(text = "", more = ""): void {
  const length = text.length + more.length;
  if (length <= MAX_MESSAGE_LENGTH) return;
  throw new AgentError(
    "too_large",
    `The text has ${length} characters, and the limit is ${MAX_MESSAGE_LENGTH}. Put it in a file and name the file.`,
  );
}
