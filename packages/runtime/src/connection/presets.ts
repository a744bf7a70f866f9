/** An endpoint to offer by name. */
export interface ConnectionPreset {
  id: string;
  name: string;
  baseURL: string;
  needsKey: boolean;
  /** The model to suggest first. */
  model?: string;
}

export const CONNECTION_PRESETS: readonly ConnectionPreset[] = [
  { id: "deepseek", name: "DeepSeek", baseURL: "https://api.deepseek.com", needsKey: true, model: "deepseek-flash" },
  { id: "openai", name: "OpenAI", baseURL: "https://api.openai.com/v1", needsKey: true },
  { id: "ollama", name: "Ollama", baseURL: "http://127.0.0.1:11434/v1", needsKey: false },
  { id: "lmstudio", name: "LM Studio", baseURL: "http://127.0.0.1:1234/v1", needsKey: false },
  { id: "llamacpp", name: "llama.cpp", baseURL: "http://127.0.0.1:8080/v1", needsKey: false },
];
