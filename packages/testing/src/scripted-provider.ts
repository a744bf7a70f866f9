import { type ModelRequest, type Provider, parseToolCall, type StreamChunk } from "@zq/core";
import { argumentText, pieces, Script, type ScriptedReply, type ScriptedStep } from "./script.js";

const EMPTY: StreamChunk = { content: null, reasoning: null, toolCalls: null, usage: null, finishReason: null };

/** A model that answers each request with the next step of a script. */
export class ScriptedProvider implements Provider {
  readonly #script: Script<ModelRequest, ScriptedReply>;

  constructor(steps: readonly ScriptedStep<ModelRequest>[]) {
    this.#script = new Script(steps);
  }

  get requests(): readonly ModelRequest[] {
    return this.#script.requests;
  }

  async *stream(request: ModelRequest): AsyncGenerator<StreamChunk, void> {
    const reply = await this.#script.reply(request);
    for (const reasoning of pieces(reply.reasoning)) yield { ...EMPTY, reasoning };
    for (const content of pieces(reply.text)) yield { ...EMPTY, content };
    const { signal } = request;
    if (reply.hang && !signal?.aborted) await new Promise((resolve) => signal?.addEventListener("abort", resolve));
    signal?.throwIfAborted();
    const calls = reply.toolCalls?.map(({ id = "", name, arguments: args }) =>
      parseToolCall(id, name, argumentText(args)),
    );
    const usage = { input: 10, output: 5, cacheRead: 0, cacheWrite: 0, ...reply.usage };
    yield { ...EMPTY, toolCalls: calls ?? null, usage, finishReason: reply.finishReason ?? null };
  }

  /** Throws if a request had no step, a step threw, or a step was never requested. */
  assertDone(): void {
    this.#script.assertDone();
  }
}
