import type { Message } from "../model/messages.js";

const INTERRUPTED = "Error: this call was interrupted, and has no result.";
const BRIDGE: Message = { role: "assistant", content: "OK." };

export interface HistoryRules {
  /** The vendor refuses a user's message right after a result. */
  assistantAfterTools?: boolean;
  /** Results are text only, so their parts follow in a user's message. */
  partsAfterResults?: boolean;
}

/**
 * A history that vendors accept: each call is followed by one result, and there are no orphans, notices or empties.
 * Neighbours from the user are joined, since some chat templates need the roles to alternate.
 */
export function repairHistory(messages: readonly Message[], rules: HistoryRules = {}): Message[] {
  const repaired: Message[] = [];
  const open = new Set<string>();
  const pictures: Message[] = [];
  const add = (message: Message): void => {
    const followsResult = message.role !== "assistant" && repaired.at(-1)?.role === "tool";
    if (rules.assistantAfterTools && followsResult) repaired.push(BRIDGE);
    const last = repaired.at(-1);
    if (last?.role === "user" && message.role === "user") repaired[repaired.length - 1] = joined(last, message);
    else repaired.push(message);
  };
  const closeCalls = (): void => {
    for (const id of open) repaired.push({ role: "tool", content: INTERRUPTED, tool_call_id: id });
    open.clear();
    pictures.splice(0).forEach(add);
  };
  for (const message of messages) {
    const { role, tool_calls: calls, tool_call_name: name = "the call", parts, images } = message;
    if (role === "tool") {
      if (!open.delete(message.tool_call_id ?? "")) continue;
      repaired.push(message);
      if (rules.partsAfterResults && (parts || images)) {
        // Those of several results are joined, so only their names and order tell them apart.
        const files = parts?.map((part) => ` ${part.name ?? part.mimeType}`).join() ?? "";
        pictures.push({ role: "user", content: `The images in the result of ${name}:${files}`, parts, images });
      }
      continue;
    }
    if (role === "notice" || isEmptyMessage(message)) continue;
    if (open.size > 0 || pictures.length > 0) closeCalls();
    add(message);
    if (calls) for (const { id } of calls) open.add(id);
  }
  closeCalls();
  return repaired;
}

function joined(first: Message, second: Message): Message {
  const parts = [...(first.parts ?? []), ...(second.parts ?? [])];
  const images = [...(first.images ?? []), ...(second.images ?? [])];
  return {
    role: "user",
    content: [first.content, second.content].filter(Boolean).join("\n\n"),
    ...(parts.length > 0 && { parts }),
    ...(images.length > 0 && { images }),
  };
}

export function isEmptyMessage({ content, parts, tool_calls: calls }: Message): boolean {
  return !calls?.length && !parts?.length && !/\S/.test(content);
}
