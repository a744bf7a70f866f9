import type { Dialect, ModelRule, Vendor } from "./dialect.js";

const switchType = (thinking: boolean): { type: string } => ({ type: thinking ? "enabled" : "disabled" });
const thinkingType: Dialect["reasoning"] = (_, thinking) =>
  thinking === undefined ? {} : { thinking: switchType(thinking) };
const effortAlone: Dialect["reasoning"] = (effort) => ({ reasoning_effort: effort });
/** GLM forgets its earlier reasoning unless it is told not to clear it. */
const glmSwitch: Dialect["reasoning"] = (_, thinking) => ({
  thinking: thinking === false ? switchType(false) : { ...switchType(true), clear_thinking: false },
});
const glmEffort: Dialect["reasoning"] = (effort, thinking) => ({
  ...glmSwitch(effort, thinking),
  reasoning_effort: effort,
});
const templateSwitch: Dialect["reasoning"] = (effort, thinking) => ({
  reasoning_effort: effort,
  chat_template_kwargs: thinking === undefined ? undefined : { enable_thinking: thinking },
});

const OPENAI: Partial<Dialect> = {
  maxTokensField: "max_completion_tokens",
  callIds: /^[\w-]{1,40}$/,
  caching: "key",
  maxTools: 128,
};
const GEMINI_SCHEMAS = ["type-arrays", "bare-arrays", "exclusive-bounds"] as const;
/** For a model that either thinks or does not. */
const ON_OR_OFF = ["none", "high"] as const;
export const OPENAI_DEFAULTS = { defaultModel: "gpt-4o", nextDefault: "gpt-6.2-sol" };
const SELF_HOSTED: Partial<Dialect> = { thinkTags: true, schemaLimits: ["high-bounds"] };
export const MISTRAL_CALL_IDS = /^[a-zA-Z\d]{9}$/;
const BEFORE_REASONING = /^(ft:)?(gpt-[34]|chatgpt-)/;

const KIMI: Pick<Vendor, "dialect" | "models"> = {
  dialect: {
    replayReasoning: "every",
    reasoning: thinkingType,
    efforts: ON_OR_OFF,
    vision: true,
    pdf: false,
    schemaLimits: ["type-beside-any-of"],
  },
  models: [[/^(kimi-)?k[3-9]/, { reasoning: effortAlone, efforts: ["low", "high", "max"] }]],
};

/** For an endpoint that is none of the vendors below. */
export const COMPATIBLE: Vendor = {
  id: "compatible",
  defaultModel: "gpt-4o",
  dialect: { ...SELF_HOSTED, reasoning: templateSwitch },
};

/** What holds for a model wherever it is served. */
export const FAMILIES: readonly ModelRule[] = [
  [/claude/i, { vision: true, caching: "control", bindsThinking: true }],
  [/gemini/i, { schemaLimits: GEMINI_SCHEMAS }],
  [/minimax/i, { thinkTags: true, replayThinkTags: true }],
];

export const VENDORS: readonly Vendor[] = [
  {
    id: "openai",
    host: /^(\w+\.)?api\.openai\.com$/,
    basePath: "/v1",
    inCatalogue: true,
    ...OPENAI_DEFAULTS,
    // Chat Completions refuses tools together with reasoning from gpt-5.4 on.
    dialect: { ...OPENAI, api: "responses" },
    models: [
      [BEFORE_REASONING, { api: "chat", effort: "unsupported", replayReasoning: "none" }],
      [/^(gpt-(4o|4\.1|[5-9])|o3$|o4)/, { vision: true, pdf: true }],
      [/^gpt-4o/, { contextWindow: 128_000 }],
      [/^gpt-4o$/, { price: { input: 2.5, output: 10, cacheRead: 1.25 } }],
      [/^gpt-4o-mini$/, { price: { input: 0.15, output: 0.6, cacheRead: 0.075 } }],
      [/^gpt-4\.1/, { contextWindow: 1_000_000 }],
      [/^o[134]/, { contextWindow: 200_000 }],
      // The limit on input, which is lower than the advertised window.
      [/^gpt-[56]/, { contextWindow: 272_000 }],
    ],
  },
  {
    id: "azure",
    host: /\.(openai\.azure\.com|cognitiveservices\.azure\.com|services\.ai\.azure\.com)$/,
    basePath: "/openai/v1",
    inCatalogue: true,
    ...OPENAI_DEFAULTS,
    keyHeader: "api-key",
    // A deployment may have any name, and nearly every model there sees.
    dialect: { ...OPENAI, vision: true },
    models: [
      [BEFORE_REASONING, { effort: "unsupported", replayReasoning: "none" }],
      [/^(gpt-[5-9]|o\d)/, { api: "responses" }],
    ],
  },
  {
    id: "deepseek",
    host: /^api\.deepseek\.com$/,
    ownModels: /^deepseek-(flash|chat|reasoner|v4-(flash|pro))$/,
    defaultModel: "deepseek-flash",
    inCatalogue: true,
    dialect: {
      efforts: ["none", "low", "high", "max"],
      replayReasoning: "every",
      contextWindow: 1_000_000,
      reasoning: (effort, thinking = true) => ({
        thinking: switchType(thinking),
        reasoning_effort: thinking ? effort : undefined,
      }),
    },
    // Peak prices. Off-peak hours cost half.
    models: [
      [/flash/, { vision: true, price: { input: 0.3, output: 1.2, cacheRead: 0.006 } }],
      [/v4-pro/, { price: { input: 1.32, output: 3.96, cacheRead: 0.044 } }],
    ],
  },
  {
    id: "gemini",
    host: /^generativelanguage\.googleapis\.com$/,
    basePath: "/v1beta/openai",
    ownModels: /^(models\/)?gemini-\d/,
    defaultModel: "gemini-flash-latest",
    inCatalogue: true,
    dialect: {
      pdf: false,
      replayReasoning: "none",
      contextWindow: 1_000_000,
      vision: true,
      foreignSignature: "skip_thought_signature_validator",
      schemaLimits: GEMINI_SCHEMAS,
    },
  },
  {
    id: "mistral",
    host: /^(api|codestral)\.mistral\.ai$/,
    basePath: "/v1",
    ownModels: /^(mi|mini|magi|dev|code)stral-([a-z\d]+-)?(latest|\d{4})$/,
    defaultModel: "mistral-large-latest",
    inCatalogue: true,
    dialect: {
      pdf: false,
      replayReasoning: "none",
      effort: "unsupported",
      callIds: MISTRAL_CALL_IDS,
      assistantAfterTools: true,
      noStreamOptions: true,
    },
  },
  {
    id: "kimi",
    host: /^api\.moonshot\.(ai|cn)$/,
    basePath: "/v1",
    ownModels: /^kimi-k\d[\w.-]*$/,
    defaultModel: "kimi-k3",
    inCatalogue: true,
    ...KIMI,
  },
  { id: "kimi-coding", host: /^api\.kimi\.com$/, basePath: "/coding/v1", defaultModel: "kimi-for-coding", ...KIMI },
  {
    id: "glm",
    host: /^(open\.bigmodel\.cn|api\.z\.ai)$/,
    basePath: "/api/paas/v4",
    defaultModel: "glm-5.4",
    inCatalogue: true,
    dialect: { reasoning: glmSwitch, efforts: ON_OR_OFF, pdf: false },
    models: [
      [/^glm-(4\.[6-9]|[5-9])/i, { fields: { tool_stream: true } }],
      [/^glm-(5\.[2-9]|[6-9])/i, { reasoning: glmEffort, efforts: ["low", "high", "max"] }],
      [/^glm-5\.2/i, { efforts: ["none", "high", "max"] }],
    ],
  },
  {
    id: "dashscope",
    host: /^([\w-]+\.)?dashscope(-\w+)?\.aliyuncs\.com$|\.maas\.(aliyuncs|qwencloudapi|qianwenaiapi)\.com$/,
    basePath: "/compatible-mode/v1",
    defaultModel: "qwen3.8-max",
    inCatalogue: true,
    dialect: {
      pdf: false,
      reasoning: (effort, thinking) => ({ enable_thinking: thinking ?? (effort && effort !== "low") }),
    },
  },
  {
    id: "minimax",
    host: /^api\.minimax(\.io|i\.com)$/,
    basePath: "/v1",
    defaultModel: "MiniMax-M3",
    inCatalogue: true,
    dialect: { pdf: false },
  },
  {
    id: "groq",
    host: /^api\.groq\.com$/,
    basePath: "/openai/v1",
    defaultModel: "openai/gpt-oss-120b",
    inCatalogue: true,
    dialect: { replayReasoning: "none", thinkTags: true, pdf: false },
  },
  {
    id: "xai",
    host: /^api\.x\.ai$/,
    basePath: "/v1",
    defaultModel: "grok-4.7",
    inCatalogue: true,
    dialect: { vision: true, pdf: false },
  },
  {
    id: "anthropic",
    host: /^api\.anthropic\.com$/,
    basePath: "/v1",
    defaultModel: "claude-sonnet-5-5",
    inCatalogue: true,
    dialect: { pdf: false },
  },
  {
    id: "openrouter",
    host: /^openrouter\.ai$/,
    basePath: "/api/v1",
    defaultModel: "openrouter/auto",
    dialect: {
      callIds: OPENAI.callIds,
      reasoning: (effort, thinking) =>
        thinking === false ? { reasoning: { enabled: false } } : effort ? { reasoning: { effort } } : {},
    },
  },
  { id: "ollama", host: /:11434$/, basePath: "/v1", dialect: { ...SELF_HOSTED, truncatesSilently: true } },
  { id: "lmstudio", host: /:1234$/, basePath: "/v1", dialect: SELF_HOSTED },
  COMPATIBLE,
];
