import type { Profile } from "./profile.js";

export interface Vendor {
  /** Its name in the catalogue. */
  id?: string;
  host: RegExp;
  /** Where it serves this protocol, for a URL that has only the host. */
  basePath?: string;
  defaultModel: string;
  /** Names that people know from other agents, and that the API does not take. */
  aliases?: ReadonlyMap<string, string>;
  profile?: Partial<Profile>;
}

const SONNET = "claude-sonnet-5-5";

export const ANTHROPIC: Vendor = {
  id: "anthropic",
  host: /^api\.anthropic\.com$/,
  defaultModel: SONNET,
  aliases: new Map([
    ["haiku", "claude-haiku-5-5"],
    ["sonnet", SONNET],
    ["opus", "claude-opus-5-5"],
  ]),
};

/** The vendors who serve their own models through this protocol. */
const VENDORS: readonly Vendor[] = [
  ANTHROPIC,
  { id: "minimax", host: /^api\.minimax(\.io|i\.com)$/, basePath: "/anthropic", defaultModel: "MiniMax-M3" },
  { id: "glm", host: /^(open\.bigmodel\.cn|api\.z\.ai)$/, basePath: "/api/anthropic", defaultModel: "glm-5.4" },
  { id: "dashscope", host: /\.aliyuncs\.com$/, defaultModel: "qwen3.8-max" },
  {
    id: "deepseek",
    host: /^api\.deepseek\.com$/,
    basePath: "/anthropic",
    defaultModel: "deepseek-flash",
    profile: { replayReasoning: "every", budgetNeedsEffort: true, efforts: ["none", "low", "high", "max"] },
  },
  {
    id: "kimi",
    host: /^api\.moonshot\.(ai|cn)$/,
    basePath: "/anthropic",
    defaultModel: "kimi-k3",
    profile: { replayReasoning: "every" },
  },
  {
    host: /^api\.kimi\.com$/,
    basePath: "/coding",
    defaultModel: "kimi-for-coding",
    profile: { replayReasoning: "every", vision: true },
  },
];

export function vendorAt({ host }: URL): Vendor | undefined {
  return VENDORS.find((vendor) => vendor.host.test(host));
}

/** The id that the API knows. Guides for Claude Code add `[1m]`, which that agent takes off before it sends one. */
export function modelId(typed: string, vendor: Vendor | undefined): string {
  const id = typed.trim().replace(/\[1m\]$/i, "");
  return vendor?.aliases?.get(id.toLowerCase()) ?? id;
}
