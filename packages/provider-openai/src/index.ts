export { cleanApiKey, type ModelDetails, type ModelFetch, type ModelList, type ModelPrice } from "@zq/core/provider";
export { cleanBaseURL } from "./endpoint/clean-endpoint.js";
export { type ListModelsOptions, listModels } from "./endpoint/list-models.js";
export type { OpenAIClient } from "./endpoint/sdk-fetch.js";
export { OpenAIProvider, type OpenAIProviderOptions } from "./openai-provider.js";
export type { ModelSettings } from "./vendors/dialect.js";
