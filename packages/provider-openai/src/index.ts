export type { ModelFetch } from "@zq/core/provider";
export { cleanApiKey, cleanBaseURL } from "./endpoint/clean-endpoint.js";
export { type ListModelsOptions, listModels, type ModelDetails, type ModelList } from "./endpoint/list-models.js";
export type { OpenAIClient } from "./endpoint/sdk-fetch.js";
export { OpenAIProvider, type OpenAIProviderOptions } from "./openai-provider.js";
export type { ModelPrice, ModelSettings } from "./vendors/dialect.js";
