import type { TokenUsage } from "@zq/core";

/** What the scripted model answers to one request. */
export interface ScriptedReply {
  text?: string;
  reasoning?: string;
  /** A string in `arguments` is sent as it is, so it can be broken JSON. */
  toolCalls?: { name: string; arguments?: Record<string, unknown> | string; id?: string }[];
  usage?: Partial<TokenUsage>;
  finishReason?: string;
  /** Sends the text and then nothing more, until the request is aborted. */
  hang?: boolean;
}

/** A reply, its text alone, or a function that makes one from the request. */
export type ScriptedStep<Request, Reply = ScriptedReply> =
  Reply | string | ((request: Request) => Reply | string | Promise<Reply | string>);

/** Hands out one step for each request, and remembers every surprise. */
export class Script<Request, Reply extends ScriptedReply> {
  readonly requests: Request[] = [];
  readonly #steps: readonly ScriptedStep<Request, Reply>[];
  #failure: unknown;

  constructor(steps: readonly ScriptedStep<Request, Reply>[]) {
    this.#steps = steps;
  }

  async reply(request: Request): Promise<Reply> {
    const number = this.requests.push(request);
    const step = this.#steps[number - 1];
    try {
      if (step === undefined)
        throw new Error(`Unscripted request ${number}: the script has ${this.#steps.length} steps.`);
      const made = typeof step === "function" ? await step(request) : step;
      const reply = (typeof made === "string" ? { text: made } : made) as Reply;
      const toolCalls = reply.toolCalls?.map((call, index) => ({ ...call, id: call.id ?? `call_${number}_${index}` }));
      return { ...reply, toolCalls, finishReason: reply.finishReason ?? (toolCalls?.length ? "tool_calls" : "stop") };
    } catch (error) {
      this.#failure ??= error;
      throw error;
    }
  }

  assertDone(): void {
    if (this.#failure) throw this.#failure;
    const unused = this.#steps.length - this.requests.length;
    if (unused > 0) throw new Error(`${unused} of ${this.#steps.length} scripted steps were never requested.`);
  }
}

export function argumentText(args: Record<string, unknown> | string = {}): string {
  return typeof args === "string" ? args : JSON.stringify(args);
}

/** Cuts text into a few pieces, as a stream would. */
export function pieces(text = ""): string[] {
  const characters = [...text];
  const size = Math.max(8, Math.ceil(characters.length / 8));
  return Array.from({ length: Math.ceil(characters.length / size) }, (_, index) =>
    characters.slice(index * size, (index + 1) * size).join(""),
  );
}
