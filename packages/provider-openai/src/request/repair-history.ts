import type { Message } from "@zq/core";
import type { Dialect } from "../vendors/dialect.js";
import { imageMessage } from "./images.js";

const INTERRUPTED = "Error: this call was interrupted, and has no result.";
const BRIDGE: Message = { role: "assistant", content: "OK." };

/** A history that vendors accept: each call is followed by one result, and there are no orphans, notices or empties. */
export function repairHistory(messages: readonly Message[], { assistantAfterTools, vision }: Dialect): Message[] {
  const repaired: Message[] = [];
  const open = new Set<string>();
  const pictures: Message[] = [];
  const add = (message: Message): void => {
    if (assistantAfterTools && message.role !== "assistant" && repaired.at(-1)?.role === "tool") repaired.push(BRIDGE);
    repaired.push(message);
  };
  const closeCalls = (): void => {
    for (const id of open) repaired.push({ role: "tool", content: INTERRUPTED, tool_call_id: id });
    open.clear();
    pictures.splice(0).forEach(add);
  };
  for (const message of messages) {
    const { role, tool_calls: calls } = message;
    if (role === "tool") {
      if (!open.delete(message.tool_call_id ?? "")) continue;
      repaired.push(message);
      if (vision && message.images) pictures.push(imageMessage(message));
      continue;
    }
    if (role === "notice" || isEmpty(message)) continue;
    if (open.size > 0 || pictures.length > 0) closeCalls();
    add(message);
    if (calls) for (const { id } of calls) open.add(id);
  }
  closeCalls();
  return repaired;
}

export function isEmpty({ content, tool_calls: calls }: Message): boolean {
  return !calls?.length && !/\S/.test(content);
}
