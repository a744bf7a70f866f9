import { createHash } from "node:crypto";
import { listen } from "./listen.js";

const MAX_BREAKPOINTS = 4;
const LOOK_BACK = 20;

const hash = (...texts) => createHash("sha1").update(texts.join("\n")).digest("base64");
const tokensIn = (text) => Math.ceil(Buffer.byteLength(text) / 3);
const isThinking = (block) => block?.type === "thinking" || block?.type === "redacted_thinking";

/** The request's blocks in the vendor's order, each with the hash and the tokens of all up to it. */
function chainOf({ model, tools = [], system = [], messages }) {
  const blocks = [
    ...[...tools, ...system].map((block) => ["head", block]),
    ...messages.flatMap(({ role, content }) => content.map((block) => [role, block])),
  ];
  let last = { hash: model, tokens: 0 };
  return blocks.map(([role, { cache_control: marked, ...block }]) => {
    const text = role + JSON.stringify(block);
    last = {
      role,
      block,
      marked,
      before: last.hash,
      hash: hash(last.hash, text),
      tokens: last.tokens + tokensIn(text),
    };
    return last;
  });
}

/** The first rule of the Messages API that a request breaks. */
function problemWith(request, chain, secret) {
  const { messages, max_tokens, thinking, tool_choice } = request;
  if (!(max_tokens > 0)) return "max_tokens: Field required";
  if (messages[0]?.role !== "user" || messages.at(-1).role !== "user") return "the user must speak first and last";
  if (chain.filter(({ marked }) => marked).length > MAX_BREAKPOINTS) return "too many cache breakpoints";
  if (tool_choice?.type === "any" && thinking?.type === "adaptive") return "forced tool use while thinking";
  const seen = new Set();
  let open = [];
  for (const { content } of messages) {
    if (content.length === 0 || isThinking(content.at(-1))) return "a message is empty, or ends in thinking";
    const results = content.filter(({ type }) => type === "tool_result");
    if (
      results
        .map(({ tool_use_id }) => tool_use_id)
        .sort()
        .join() !== open.sort().join()
    )
      return "calls and results differ";
    if (results.some((result, index) => content[index] !== result)) return "results must come first";
    open = content.filter(({ type }) => type === "tool_use").map(({ id }) => id);
    for (const id of open) {
      if (seen.has(id) || !/^[\w-]+$/.test(id)) return "a call's id is repeated or malformed";
      seen.add(id);
    }
  }
  for (const { block, before, marked } of chain) {
    if (block.type === "text" && !/\S/.test(block.text)) return "text content blocks must be non-empty";
    if (!isThinking(block)) continue;
    if (marked) return "thinking takes no cache_control";
    if (block.signature !== hash(secret, before, block.thinking)) return "Invalid `signature` in `thinking` block";
  }
  return undefined;
}

/**
 * An endpoint for the Messages API that enforces its rules. A signature holds only after the very tools, system prompt
 * and messages that it was made after. The cache is written at breakpoints, and read up to 20 blocks before one.
 */
export async function strictMessagesEndpoint(window, answer) {
  const state = { rejected: [], usages: [], signaturesChecked: 0, secret: "first organisation" };
  const cached = new Set();
  const listener = await listen(({ method, headers }, response, raw) => {
    const refuse = (message) => {
      state.rejected.push(message);
      response.writeHead(400).end(JSON.stringify({ type: "error", error: { type: "invalid_request_error", message } }));
    };
    if (headers["anthropic-version"] !== "2023-06-01") return refuse("anthropic-version: header is required");
    if (method === "GET")
      return response.end(JSON.stringify({ data: [{ id: "claude-strict", max_input_tokens: window }] }));
    const request = JSON.parse(raw);
    const chain = chainOf(request);
    const end = chain.at(-1);
    if (end.tokens > window) return refuse(`prompt is too long: ${end.tokens} tokens > ${window} maximum`);
    const problem = problemWith(request, chain, state.secret);
    if (problem) return refuse(problem);
    state.signaturesChecked += chain.filter(({ block }) => isThinking(block)).length;

    const marks = chain.flatMap(({ marked }, index) => (marked ? [index] : []));
    const inReach = marks.flatMap((index) => chain.slice(Math.max(0, index - LOOK_BACK + 1), index + 1));
    const read = Math.max(0, ...inReach.filter((link) => cached.has(link.hash)).map(({ tokens }) => tokens));
    const written = Math.max(0, (chain[marks.at(-1)]?.tokens ?? 0) - read);
    for (const index of marks) cached.add(chain[index].hash);
    const number = state.usages.push({ input: end.tokens, read });

    const { text, calls = [] } = answer(request, state.usages.at(-1));
    const thinking = `Thought ${number}.`;
    const content = [
      { type: "thinking", thinking, signature: hash(state.secret, end.hash, thinking) },
      ...(text ? [{ type: "text", text }] : []),
      ...calls.map(([name, input], index) => ({ type: "tool_use", id: `toolu_${number}_${index}`, name, input })),
    ];
    const usage = {
      input_tokens: end.tokens - read - written,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: written,
      output_tokens: tokensIn(JSON.stringify(content)),
    };
    const events = [
      { type: "message_start", message: { content: [], usage } },
      ...content.map((content_block, index) => ({ type: "content_block_start", index, content_block })),
      { type: "message_delta", delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn" } },
      { type: "message_stop" },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    return response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  });
  return Object.assign(state, listener);
}
