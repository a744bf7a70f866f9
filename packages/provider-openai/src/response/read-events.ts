import { _iterSSEMessages } from "openai/core/streaming";
import { EndpointFailure, failureOf } from "../failures/endpoint-failure.js";
import { type Json, object, objects, parseJson } from "../json.js";

const MAX_EVENT_MB = 8;
const MAX_RESPONSE_MB = 256;

/**
 * The JSON events of a response. Only the SDK's event decoder is used: its client is slow to load, serialises the whole
 * history for each request, and sends headers from the environment to any URL. The decoder is no public API,
 * so the SDK's version is pinned.
 */
export async function* readEvents(body: AsyncIterable<Uint8Array>): AsyncGenerator<Json, void> {
  /** What came before any event, in case this is no stream at all. */
  let plain: Uint8Array[] | undefined = [];
  let sinceEvent = 0;
  let total = 0;
  let done = false;
  async function* limited(): AsyncGenerator<Uint8Array> {
    for await (const bytes of body) {
      sinceEvent += bytes.length;
      total += bytes.length;
      if (sinceEvent > MAX_EVENT_MB * 1e6) throw new EndpointFailure("too_large", `${MAX_EVENT_MB} MB for one event`);
      if (total > MAX_RESPONSE_MB * 1e6) throw new EndpointFailure("too_large", `${MAX_RESPONSE_MB} MB`);
      plain?.push(bytes);
      yield bytes;
      if (done) return;
    }
    // The decoder drops a last event that no blank line follows.
    yield Buffer.from("\n\n");
  }

  for await (const { event, data } of _iterSSEMessages(
    { body: limited() } as unknown as Response,
    new AbortController(),
  )) {
    sinceEvent = 0;
    plain = undefined;
    done ||= data.startsWith("[DONE]");
    if (done || !data.trim()) continue;
    const parsed = parseJson(data);
    if (event === "error") throw failureOf(parsed ?? data);
    if (parsed !== undefined) yield checked(parsed);
    else if (/^\s*[{[]/.test(data)) throw new EndpointFailure("cut_response");
  }
  if (plain) yield wholeBody(Buffer.concat(plain).toString());
}

function checked(payload: unknown): Json {
  const event = objects(payload)[0] ?? object(payload);
  if (event.error || event.object === "error") throw failureOf(event);
  const [choice] = objects(event.choices);
  if (choice?.error) throw failureOf(choice);
  return event;
}

function wholeBody(text: string): Json {
  // Keep-alive comments are no answer either.
  if (!/^[^:\s]/m.test(text.trimStart())) throw new EndpointFailure("cut_response");
  const body = checked(parseJson(text));
  if (body.choices || body.output) return body;
  if (body.message || body.msg) throw failureOf({ message: body.msg, ...body }, 400);
  throw new EndpointFailure("bad_response", /^\s*</.test(text) ? "it sent a web page" : "");
}
