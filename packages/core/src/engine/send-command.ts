import { AgentError } from "../agent-error.js";
import { checkLength, commandEntries, messageEntries, type NewMessage } from "../journal/command-entries.js";
import type { JournalEntry } from "../journal/entry.js";
import { storeParts } from "../journal/store-parts.js";
import type { Command } from "../protocol/commands.js";
import { abortable } from "./abortable.js";
import { withReminders } from "./reminders.js";
import type { Scope } from "./scope.js";
import { stepContext } from "./step-context.js";

/** Stores a command, after those that were sent before it. */
export function sendCommand(scope: Scope, command: Command): Promise<JournalEntry[]> {
  const stored = scope.lastCommand.then(() =>
    command.type === "message"
      ? sendMessage(scope, command)
      : scope.log.commit((state) => commandEntries(state, command)),
  );
  scope.lastCommand = stored.catch(() => undefined);
  return stored;
}

async function sendMessage(scope: Scope, command: Command & { type: "message" }): Promise<JournalEntry[]> {
  const { log } = scope;
  const { text, attachment, messageId } = command;
  await log.commit([]);
  if (messageId !== undefined && log.state.messageIds.has(messageId)) return [];
  checkLength(text, attachment);
  const parts = command.parts && (await storeParts(scope.blobs, command.parts));
  const message: NewMessage = { text, attachment, parts, messageId };
  if (scope.depth === 0) await runMessageHooks(scope, message);
  return log.commit((state) => withReminders(scope, messageEntries(state, message)));
}

async function runMessageHooks(scope: Scope, message: NewMessage): Promise<void> {
  const { halted } = scope;
  for (const extension of scope.extensionsWith("beforeMessage")) {
    const { text, attachment, parts } = message;
    const deciding = extension.beforeMessage?.({ text, attachment, parts }, stepContext(scope, halted));
    const decision = await abortable(Promise.resolve(deciding), halted);
    if (halted.aborted) throw new AgentError("closed", "This session is closed. Open it again to go on.");
    if (!decision) continue;
    if (decision.refuse !== undefined) throw new AgentError("refused", decision.refuse);
    message.text = decision.text ?? text;
    message.mentions = decision.mentions ?? message.mentions;
    if (decision.append) message.attachment = attachment ? `${attachment}\n\n${decision.append}` : decision.append;
  }
}
