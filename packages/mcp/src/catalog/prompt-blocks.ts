import type { Block } from "../tools/structured-text.js";

/** The content of a prompt's messages, for one message of the user. If it is a dialogue, each speaker is named. */
export function promptBlocks({ messages }: Record<string, unknown>): Block[] {
  const all: ({ role?: string; content?: Block | Block[] } | null)[] = Array.isArray(messages) ? messages : [];
  const isDialogue = all.some((message) => message?.role === "assistant");
  return all.flatMap((message) => {
    const blocks = [message?.content ?? []].flat();
    return isDialogue ? [{ type: "text", text: `[${message?.role}]` }, ...blocks] : blocks;
  });
}
