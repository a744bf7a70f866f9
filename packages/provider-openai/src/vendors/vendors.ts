import type { Dialect, Vendor } from "./dialect.js";

const switchType = (thinking: boolean): { type: string } => ({ type: thinking ? "enabled" : "disabled" });
const thinkingType: Dialect["reasoning"] = (_, thinking) =>
  thinking === undefined ? {} : { thinking: switchType(thinking) };
const templateSwitch: Dialect["reasoning"] = (effort, thinking) => ({
  reasoning_effort: effort,
  chat_template_kwargs: thinking === undefined ? undefined : { enable_thinking: thinking },
});

const OPENAI: Partial<Dialect> = { maxTokensField: "max_completion_tokens", callIds: /^[\w-]{1,40}$/ };
const SELF_HOSTED: Partial<Dialect> = { thinkTags: true, schemaLimits: ["high-bounds"] };
export const MISTRAL_CALL_IDS = /^[a-zA-Z\d]{9}$/;
const BEFORE_REASONING = /^(ft:)?(gpt-[34]|chatgpt-)/;

/** For an endpoint that is none of the vendors below. */
export const COMPATIBLE: Vendor = { id: "compatible", dialect: { ...SELF_HOSTED, reasoning: templateSwitch } };

export const VENDORS: readonly Vendor[] = [
  {
    id: "openai",
    host: /^(\w+\.)?api\.openai\.com$/,
    basePath: "/v1",
    // Chat Completions refuses tools together with reasoning from gpt-5.4 on.
    dialect: { ...OPENAI, api: "responses" },
    models: [
      [BEFORE_REASONING, { api: "chat", effort: "unsupported", replayReasoning: "none" }],
      [/^(gpt-(4o|4\.1|[5-9])|o3$|o4)/, { vision: true }],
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
    dialect: OPENAI,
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
    dialect: {
      replayReasoning: "every",
      contextWindow: 1_000_000,
      reasoning: (effort, thinking = true) => ({
        thinking: switchType(thinking),
        reasoning_effort: thinking && effort ? { low: "low", medium: "high", high: "high" }[effort] : undefined,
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
    dialect: {
      replayReasoning: "none",
      contextWindow: 1_000_000,
      vision: true,
      foreignSignature: "skip_thought_signature_validator",
      schemaLimits: ["type-arrays", "bare-arrays"],
    },
  },
  {
    id: "mistral",
    host: /^(api|codestral)\.mistral\.ai$/,
    basePath: "/v1",
    ownModels: /^(mi|mini|magi|dev|code)stral-([a-z\d]+-)?(latest|\d{4})$/,
    dialect: {
      replayReasoning: "none",
      effort: "unsupported",
      callIds: MISTRAL_CALL_IDS,
      assistantAfterTools: true,
      noStreamOptions: true,
    },
  },
  {
    id: "kimi",
    host: /^api\.(moonshot\.(ai|cn)|kimi\.com)$/,
    basePath: "/v1",
    ownModels: /^kimi-k\d[\w.-]*$/,
    dialect: { replayReasoning: "every", reasoning: thinkingType, schemaLimits: ["type-beside-any-of"] },
  },
  {
    id: "glm",
    host: /^(open\.bigmodel\.cn|api\.z\.ai)$/,
    basePath: "/api/paas/v4",
    dialect: { reasoning: thinkingType },
  },
  {
    id: "dashscope",
    host: /^dashscope(-\w+)?\.aliyuncs\.com$/,
    basePath: "/compatible-mode/v1",
    dialect: { reasoning: (effort, thinking) => ({ enable_thinking: thinking ?? (effort && effort !== "low") }) },
  },
  {
    id: "groq",
    host: /^api\.groq\.com$/,
    basePath: "/openai/v1",
    dialect: { replayReasoning: "none", thinkTags: true },
  },
  { id: "xai", host: /^api\.x\.ai$/, basePath: "/v1", dialect: {} },
  {
    id: "openrouter",
    host: /^openrouter\.ai$/,
    basePath: "/api/v1",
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
