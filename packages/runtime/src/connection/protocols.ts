import type { Provider } from "@zq/core";
import type { ModelDetails, ModelList } from "@zq/core/provider";
import { AnthropicProvider, cleanBaseURL as cleanAnthropicURL } from "@zq/provider-anthropic";
import { cleanBaseURL as cleanOpenAIURL, OpenAIProvider, type OpenAIProviderOptions } from "@zq/provider-openai";

export const PROTOCOL_NAMES = ["openai", "anthropic"] as const;

/** `openai` is Chat Completions and Responses, and `anthropic` is Messages. */
export type ProtocolName = (typeof PROTOCOL_NAMES)[number];

/** What the runtime asks of every protocol's provider. */
export interface EndpointProvider extends Provider {
  details(model?: string): ModelDetails;
  contextWindow(model?: string): Promise<number | undefined>;
  listed(model?: string): Promise<ModelDetails | undefined>;
  listModels(signal?: AbortSignal): Promise<ModelList>;
}

type ProviderOptions = Omit<OpenAIProviderOptions, "client"> & { protocol?: ProtocolName };

interface Protocol {
  defaultURL: string;
  cleanBaseURL(typed: string): string;
  Provider: new (options: ProviderOptions) => EndpointProvider;
}

export const PROTOCOLS: Record<ProtocolName, Protocol> = {
  openai: { defaultURL: "https://api.openai.com/v1", cleanBaseURL: cleanOpenAIURL, Provider: OpenAIProvider },
  anthropic: { defaultURL: "https://api.anthropic.com", cleanBaseURL: cleanAnthropicURL, Provider: AnthropicProvider },
};

/** For a connection that has been cleaned. */
export function createProvider(options: ProviderOptions): EndpointProvider {
  return new PROTOCOLS[options.protocol ?? "openai"].Provider(options);
}
