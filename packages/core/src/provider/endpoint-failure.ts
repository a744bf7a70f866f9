import { count, type Json, object, objects, parseJson, string } from "./json.js";

export type FailureCode =
  | "auth"
  | "billing"
  | "rate_limit"
  | "context_overflow"
  | "not_found"
  | "bad_request"
  | "bad_tool_call"
  | "server_error"
  | "unreachable"
  | "network"
  | "stalled"
  | "cut_response"
  | "bad_response"
  | "too_large";

/** Why one attempt failed. The message is the vendor's own words, if it had any. */
export class EndpointFailure extends Error {
  status?: number;
  retryAfterMs?: number;
  /** The window that an overflow error named. */
  contextWindow?: number;
  /** The message with the vendor's codes, for matching. */
  clues = "";

  constructor(
    readonly code: FailureCode,
    message = "",
  ) {
    super(message);
  }
}

const BILLING =
  /insufficient[_ ](quota|balance|credits|funds)|exceeded_current_quota|billing_(hard_limit|not_active|error)|specified api usage limits|\blimit: 0\b|credit balance|arrearage|余额不足|code=(1113|1308)\b/i;
const RATE_LIMIT = /rate[_ -]?limit|too many requests|tokens per min|resource_exhausted|throttl/i;
const AUTH =
  /invalid[_ ]api[_ ]key|api key not valid|valid api key|incorrect api key|authentication_error|permission_error/i;
const OVERFLOWS = [
  /context[_ ](length|window)[_ ]exceeded/i,
  /exceeds the context window/i,
  /maximum (context|prompt) length/i,
  /input token count.*exceeds the maximum/i,
  /reduce the length of the messages/i,
  /exceeds the available context size/i,
  /context size has been exceeded/i,
  /greater than the context length/i,
  /exceeded model token limit/i,
  /range of input length should be/i,
  /too large for model with/i,
  /(prompt|input) (is )?too long/i,
  /code=1261\b/i,
  /context window exceeds limit/i,
  /exceeds? context limit/i,
  /longer than the model.s context length/i,
  /exceeds the maximum allowed input length/i,
  /token.{0,40}exceeds the limit of/i,
  /exceeds the limit of \d+ tokens/i,
  /n_keep.{0,40}>= n_ctx/i,
  /context length of only/i,
  /request_too_large/i,
  /too (much media|many images)/i,
];
/** DashScope words its limit for a minute as a spent quota. */
const THROTTLED_QUOTA = /error-code#token-limit/;
/** One request is over the limit for a minute, so no wait can help. */
const OVER_MINUTE_LIMIT = /request too large.{0,300}(tokens per min|\bTPM\b)/is;
const NAMED_WINDOW =
  /(?:maximum (?:context|prompt) length (?:is|of)|available context size \(|model token limit:?|input length should be \[1,|too large for model with|tokens allowed \(|tokens >|context length of only|>= n_ctx:?|context length \(|allowed input length of|token count of \d+ exceeds the limit of|\(TPM\): Limit)\s*(\d{3,})/i;

/** Classifies an error body. `status` is missing for an error inside a stream. */
export function failureOf(body: unknown, status?: number, retryAfterMs?: number): EndpointFailure {
  // Gemini wraps its error in an array, and some servers send bare text.
  const outer = objects(body)[0] ?? object(body);
  const error = { ...outer, ...object(outer.error) };
  const upstream = string(object(error.metadata).raw);
  const said =
    string(object(object(parseJson(upstream)).error).message) ||
    string(error.message) ||
    string(outer.error) ||
    string(error.detail) ||
    string(objects(object(error.message).detail ?? error.detail)[0]?.msg) ||
    (/^\s*[<{[]/.test(string(body)) ? "" : string(body));
  const nested = typeof error.message === "object" || typeof error.detail === "object" ? JSON.stringify(body) : "";
  const tags = [error.type, error.param, error.status].map(string).join(" ");
  const clues = `${said} code=${string(error.code) || count(error.code)} ${tags} ${nested}`.slice(0, 4000);
  const numeric = count(error.code);
  const effective = status ?? (numeric && numeric >= 400 && numeric < 600 ? numeric : undefined);
  const contextWindow = count(error.n_ctx) ?? (Number(NAMED_WINDOW.exec(clues)?.[1]) || undefined);
  const failure = new EndpointFailure(classify(clues, effective), said);
  return Object.assign(failure, {
    status: effective,
    retryAfterMs: retryAfterMs ?? retryDelayIn(error),
    contextWindow,
    clues,
  });
}

/** Gemini gives its wait in the body, as `"retryDelay": "12.5s"`. */
function retryDelayIn({ details }: Json): number | undefined {
  return count(...objects(details).map(({ retryDelay }) => Number.parseFloat(string(retryDelay)) * 1000));
}

function classify(clues: string, status: number | undefined): FailureCode {
  if (THROTTLED_QUOTA.test(clues)) return "rate_limit";
  if (OVER_MINUTE_LIMIT.test(clues)) return "context_overflow";
  if (status === 402 || BILLING.test(clues)) return "billing";
  if (status === 401 || status === 403 || AUTH.test(clues)) return "auth";
  // A limit on tokens a minute is worded much like an overflow.
  if (status === 429 || RATE_LIMIT.test(clues)) return "rate_limit";
  if (status === 413 || OVERFLOWS.some((wording) => wording.test(clues))) return "context_overflow";
  if (/tool_use_failed|failed to parse tool call/i.test(clues)) return "bad_tool_call";
  // llama.cpp reports what a chat template refuses as its own fault.
  if (/roles must alternate|tool call ids should be/i.test(clues)) return "bad_request";
  if (status === 404 || status === 405 || /model_not_found|not_found_error|unexpected endpoint/i.test(clues))
    return "not_found";
  if (status === undefined) return /invalid_(request|prompt)/.test(clues) ? "bad_request" : "server_error";
  return status >= 500 || status === 408 || status === 409 ? "server_error" : "bad_request";
}
