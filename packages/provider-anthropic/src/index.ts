export { AnthropicProvider, type AnthropicProviderOptions } from "./anthropic-provider.js";
export { cleanBaseURL } from "./endpoint/clean-base-url.js";
