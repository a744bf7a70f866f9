import {
  type ChatRequest,
  type EndpointReply,
  type ScriptedEndpoint,
  type ScriptedStep,
  startScriptedEndpoint,
} from "@zq/testing";
import { onTestFinished } from "vitest";

/** A scripted endpoint that is closed when the test ends, and fails the test unless its script ran exactly. */
export async function endpoint(steps: ScriptedStep<ChatRequest, EndpointReply>[]): Promise<ScriptedEndpoint> {
  const started = await startScriptedEndpoint(steps);
  onTestFinished(async () => {
    await started.close();
    started.assertDone();
  });
  return started;
}

/** A scripted step with one tool call. */
export function call(name: string, args: Record<string, unknown> | string = {}): EndpointReply {
  return { toolCalls: [{ name, arguments: args }] };
}
