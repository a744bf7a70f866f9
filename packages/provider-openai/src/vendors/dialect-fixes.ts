import { type EndpointFailure, effortsAfterRefusal } from "@zq/core/provider";
import type { Dialect } from "./dialect.js";
import { MISTRAL_CALL_IDS } from "./vendors.js";

/** What a refusal says about an endpoint's dialect. The first that matches and is news applies. */
const FIXES: readonly (readonly [RegExp, Partial<Dialect>])[] = [
  [
    /reasoning_content.{0,80}(must be passed|is missing|required)|missing.{0,20}reasoning_content/i,
    { replayReasoning: "every" },
  ],
  [/signature.{0,20}thinking|thinking.{0,40}cannot be modified/i, { replayReasoning: "none" }],
  [/reasoning_content|reasoning_details|messages.{0,40}['"`.]reasoning\b/i, { replayReasoning: "none" }],
  [
    /invalid_encrypted_content|encrypted content.{0,80}could not|rs_\w+'? (not found|of type)/i,
    { replayReasoning: "none" },
  ],
  [/thought_signature/i, { foreignSignature: "skip_thought_signature_validator" }],
  [/reasoning\.summary|reasoning summaries/i, { noReasoningSummary: true }],
  [/\/v1\/responses|(use|only supported in) the responses api/i, { api: "responses" }],
  [/tools with reasoning|\/v1\/responses/i, { effort: "off" }],
  [
    /reasoning[._ ]effort|chat_template_kwargs|not support thinking|encrypted content is not/i,
    { effort: "unsupported" },
  ],
  [/\bpdf\b|file_data|input_file|['"`]file['"`]/i, { pdf: false }],
  [/cache_control|prompt_cache_key/i, { caching: "none" }],
  [/image/i, { vision: false }],
  [/stream_options/i, { noStreamOptions: true }],
  [/tool[_ ]choice/i, { noToolChoice: true }],
  [/parallel[_ ]tool[_ ]calls/i, { noParallelToolCalls: true }],
  [/roles must alternate|role 'user' after role 'tool'/i, { assistantAfterTools: true }],
  [/tool call ids? .{0,60}(length (of )?9)/i, { callIds: MISTRAL_CALL_IDS }],
];

const UNKNOWN_FIELD = /unsupported|not supported|unrecognized|unknown|not permitted|extra_forbidden/i;

/** Changes of dialect that might cure a refused request, the likeliest first. */
export function dialectFixes({ clues }: EndpointFailure, dialect: Dialect): Partial<Dialect>[] {
  const fixes = FIXES.filter(([pattern]) => pattern.test(clues)).map(([, fix]) => fix);
  const efforts = dialect.effort ? undefined : effortsAfterRefusal(clues, dialect.efforts);
  if (efforts) fixes.unshift({ efforts });
  if (dialect.maxOutputTokens && clues.includes(dialect.maxTokensField) && UNKNOWN_FIELD.test(clues)) {
    fixes.push({ maxTokensField: dialect.maxTokensField === "max_tokens" ? "max_completion_tokens" : "max_tokens" });
  }
  const limits = dialect.schemaLimits ?? [];
  if (/exclusive_?m(in|ax)imum/i.test(clues) && !limits.includes("exclusive-bounds")) {
    fixes.push({ schemaLimits: [...limits, "exclusive-bounds"] });
  }
  return fixes;
}
