import type { Message } from "@zq/core";
import type { Dialect } from "../vendors/dialect.js";

const INTERRUPTED = "Error: this call was interrupted, and has no result.";
const BRIDGE: Message = { role: "assistant", content: "OK." };

/** A history that vendors accept: each call is followed by one result, and there are no orphans, notices or empties. */
export function repairHistory(messages: readonly Message[], { assistantAfterTools }: Dialect): Message[] {
  const repaired: Message[] = [];
  const open = new Set<string>();
  const closeCalls = (): void => {
    for (const id of open) repaired.push({ role: "tool", content: INTERRUPTED, tool_call_id: id });
    open.clear();
  };
  for (const message of messages) {
    const { role, content, tool_calls: calls } = message;
    if (role === "tool") {
      if (open.delete(message.tool_call_id ?? "")) repaired.push(message);
      continue;
    }
    if (role === "notice" || (!calls?.length && !/\S/.test(content))) continue;
    if (open.size > 0) closeCalls();
    if (assistantAfterTools && role !== "assistant" && repaired.at(-1)?.role === "tool") repaired.push(BRIDGE);
    repaired.push(message);
    if (calls) for (const { id } of calls) open.add(id);
  }
  closeCalls();
  return repaired;
}
