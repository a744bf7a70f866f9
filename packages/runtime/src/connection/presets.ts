import type { ProtocolName } from "./protocols.js";

/** An endpoint to offer by name. */
export interface ConnectionPreset {
  id: string;
  name: string;
  baseURL: string;
  needsKey: boolean;
  /** The model to suggest first. */
  model?: string;
  /** The default is `openai`. */
  protocol?: ProtocolName;
  /** Each customer has an address of their own, and `baseURL` only shows its form. */
  asksURL?: boolean;
}

function vendor(id: string, name: string, baseURL: string, more: Partial<ConnectionPreset> = {}): ConnectionPreset {
  return { id, name, baseURL, needsKey: true, ...more };
}

export const CONNECTION_PRESETS: readonly ConnectionPreset[] = [
  vendor("deepseek", "DeepSeek", "https://api.deepseek.com", { model: "deepseek-flash" }),
  vendor("openai", "OpenAI", "https://api.openai.com/v1", { model: "gpt-6.2-sol" }),
  vendor("anthropic", "Anthropic", "https://api.anthropic.com", { model: "claude-sonnet-5-5", protocol: "anthropic" }),
  vendor("gemini", "Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", {
    model: "gemini-flash-latest",
  }),
  vendor("openrouter", "OpenRouter", "https://openrouter.ai/api/v1"),
  vendor("azure", "Azure OpenAI", "https://resource.openai.azure.com/openai/v1", { asksURL: true }),
  vendor("qwen", "Qwen", "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", { model: "qwen3.8-max" }),
  vendor("kimi", "Kimi", "https://api.moonshot.ai/v1", { model: "kimi-k3" }),
  vendor("glm", "GLM", "https://api.z.ai/api/paas/v4", { model: "glm-5.4" }),
  vendor("minimax", "MiniMax", "https://api.minimax.io/anthropic", { model: "MiniMax-M3", protocol: "anthropic" }),
  // These vendors' keys are valid in one region only.
  vendor("qwen-cn", "Qwen (China)", "https://dashscope.aliyuncs.com/compatible-mode/v1", { model: "qwen3.8-max" }),
  vendor("kimi-cn", "Kimi (China)", "https://api.moonshot.cn/v1", { model: "kimi-k3" }),
  vendor("glm-cn", "GLM (China)", "https://open.bigmodel.cn/api/paas/v4", { model: "glm-5.4" }),
  vendor("minimax-cn", "MiniMax (China)", "https://api.minimaxi.com/anthropic", {
    model: "MiniMax-M3",
    protocol: "anthropic",
  }),
  { id: "ollama", name: "Ollama", baseURL: "http://127.0.0.1:11434/v1", needsKey: false },
  { id: "lmstudio", name: "LM Studio", baseURL: "http://127.0.0.1:1234/v1", needsKey: false },
  { id: "llamacpp", name: "llama.cpp", baseURL: "http://127.0.0.1:8080/v1", needsKey: false },
];
