import type { AgentEvent, Client, SessionChanges } from "@zq/client";
import { expect, onTestFinished } from "vitest";

/** A session's events as they come. */
export function follow({ sessions }: Client, id: string, after?: number) {
  const events: AgentEvent[] = [];
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const opened = new Promise<void>((resolve, reject) => {
    (async () => {
      for await (const event of sessions.events(id, { after, signal: stop.signal, onState: () => resolve() }))
        events.push(event);
    })().catch(reject);
  });
  let position = 0;
  /** Waits for the next event of a type, after the one that was last waited for. */
  async function next<Type extends AgentEvent["type"]>(type: Type) {
    const find = () => events.findIndex((event, index) => index >= position && event.type === type);
    await expect.poll(find, { interval: 10, message: `waiting for ${type}` }).not.toBe(-1);
    position = find() + 1;
    return events[position - 1] as AgentEvent & { type: Type };
  }
  return { events, opened, next };
}

/** Makes a session, follows it and sends it a message. */
export async function begin(client: Client, text = "go", settings?: SessionChanges) {
  const { id } = await client.sessions.create(settings);
  const stream = follow(client, id);
  await stream.opened;
  await client.sessions.send(id, text);
  return { id, ...stream };
}

/** Runs a turn in `auto` mode to its end, and returns the text of each tool's result. */
export async function results(client: Client): Promise<string[]> {
  const { events, next } = await begin(client, "go", { mode: "auto" });
  await next("turn_end");
  return events.flatMap((event) => (event.type === "tool_finished" ? event.result.content : []));
}
