import type { Profile } from "./profile.js";

export interface Vendor {
  /** Its name in the catalogue. */
  id?: string;
  host: RegExp;
  defaultModel: string;
  profile?: Partial<Profile>;
}

export const ANTHROPIC: Vendor = { id: "anthropic", host: /^api\.anthropic\.com$/, defaultModel: "claude-sonnet-5-5" };

/** The vendors who serve their own models through this protocol. */
export const VENDORS: readonly Vendor[] = [
  ANTHROPIC,
  { id: "minimax", host: /^api\.minimax(\.io|i\.com)$/, defaultModel: "MiniMax-M3" },
  { id: "glm", host: /^(open\.bigmodel\.cn|api\.z\.ai)$/, defaultModel: "glm-5.4" },
  { id: "dashscope", host: /\.aliyuncs\.com$/, defaultModel: "qwen3.8-max" },
  {
    id: "deepseek",
    host: /^api\.deepseek\.com$/,
    defaultModel: "deepseek-flash",
    profile: { replayReasoning: "every" },
  },
  { id: "kimi", host: /^api\.moonshot\.(ai|cn)$/, defaultModel: "kimi-k3", profile: { replayReasoning: "every" } },
  { host: /^api\.kimi\.com$/, defaultModel: "kimi-for-coding", profile: { replayReasoning: "every", vision: true } },
];
