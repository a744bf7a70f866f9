import { AgentError, type ModelRequest, type Provider, type StreamChunk } from "@zq/core";
import OpenAI from "openai";
import { readChatStream } from "./chat/read-chat-stream.js";
import { toChatMessage } from "./chat/to-chat-message.js";
import { describeFailure } from "./describe-failure.js";

export interface OpenAIProviderOptions {
  /** Never read from the environment, so that a key reaches only the URL that it was given with. */
  apiKey?: string;
  /** The default is OpenAI's. */
  baseURL?: string;
  /** The default is `gpt-4o`. */
  model?: string;
  fetch?: typeof fetch;
}

/** Streams responses from OpenAI or a compatible endpoint. */
export class OpenAIProvider implements Provider {
  readonly #client: OpenAI;
  readonly #model: string;

  constructor({ apiKey, baseURL, model = "gpt-4o", fetch }: OpenAIProviderOptions) {
    if (!apiKey && !baseURL) {
      throw new AgentError("no_connection", "There is no API key. Pass apiKey, or the baseURL of a local server.");
    }
    this.#model = model;
    this.#client = new OpenAI({
      apiKey: apiKey || "none",
      baseURL: baseURL || "https://api.openai.com/v1",
      organization: null,
      project: null,
      // The SDK's own retries resend billing errors.
      maxRetries: 0,
      fetch,
    });
  }

  async *stream({ messages, tools, model = this.#model, signal }: ModelRequest): AsyncGenerator<StreamChunk, void> {
    try {
      const chunks = await this.#client.chat.completions.create(
        {
          model,
          messages: messages.flatMap(toChatMessage),
          ...(tools.length > 0 && { tools: [...tools] }),
          stream: true,
          stream_options: { include_usage: true },
        },
        { signal },
      );
      yield* readChatStream(chunks);
    } catch (error) {
      signal?.throwIfAborted();
      throw describeFailure(error, this.#client.baseURL, model);
    }
  }
}
