import { createAgent } from "@zq/runtime";
import { ScriptedProvider } from "@zq/testing";
import { onTestFinished } from "vitest";

/** An agent on a scripted model, closed when the test ends. */
export async function scriptedAgent(workspace, steps = [], options = {}) {
  const provider = new ScriptedProvider(steps);
  const agent = await createAgent({ workspace, provider, ...options });
  onTestFinished(() => agent.close());
  return { agent, provider, warnings: () => agent.warnings.list().map(({ text }) => text) };
}

/** A scripted reply that calls one tool. */
export function calling(name, args = {}) {
  return { toolCalls: [{ name, arguments: args }] };
}

/** Sends a message or a command, waits until nothing more happens, and gives the results of the tool calls. */
export async function resultsOf(session, input) {
  const { seq } = session.state;
  await session.send(typeof input === "string" ? { type: "message", text: input } : input);
  await session.settled();
  return (await session.history(seq)).flatMap((event) => (event.type === "tool_finished" ? [event.result] : []));
}

/** All the text of a model request. */
export function textOf(request) {
  return request.messages.map(({ content }) => content).join("\n");
}

export function toolsOf(request) {
  return request.tools.map((tool) => tool.function.name);
}
