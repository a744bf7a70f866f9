import { createParser, type EventSourceMessage } from "eventsource-parser";
import { EndpointFailure, failureOf } from "../endpoint-failure.js";
import { type Json, object, objects, parseJson } from "../json.js";

const MAX_EVENT_MB = 8;
const MAX_RESPONSE_MB = 256;

/** Turns the bytes of one response into its JSON events. */
export class EventParser {
  /** The stream has said that it is over. */
  done = false;
  readonly #decoder = new TextDecoder();
  readonly #parsed: EventSourceMessage[] = [];
  readonly #parser = createParser({ onEvent: (message) => this.#parsed.push(message) });
  /** What came before any event, in case this is no stream at all. */
  #plain: string | undefined = "";
  #sinceEvent = 0;
  #total = 0;

  feed(bytes: Uint8Array): Generator<Json, void> {
    this.#sinceEvent += bytes.length;
    this.#total += bytes.length;
    if (this.#sinceEvent > MAX_EVENT_MB * 1e6)
      throw new EndpointFailure("too_large", `${MAX_EVENT_MB} MB for one event`);
    if (this.#total > MAX_RESPONSE_MB * 1e6) throw new EndpointFailure("too_large", `${MAX_RESPONSE_MB} MB`);
    const text = this.#decoder.decode(bytes, { stream: true });
    if (this.#plain !== undefined) this.#plain += text;
    return this.#parse(text);
  }

  /** A last event that no blank line follows, or the whole body if it was no stream. */
  *end(): Generator<Json, void> {
    yield* this.#parse("\n\n");
    if (this.#plain !== undefined) yield wholeBody(this.#plain);
  }

  *#parse(text: string): Generator<Json, void> {
    this.#parser.feed(text);
    for (const { event, data } of this.#parsed.splice(0)) {
      this.#sinceEvent = 0;
      this.#plain = undefined;
      this.done ||= data.startsWith("[DONE]");
      if (this.done || !data.trim()) continue;
      const parsed = parseJson(data);
      if (event === "error") throw failureOf(parsed ?? data);
      if (parsed !== undefined) yield checked(parsed);
      else if (/^\s*[{[]/.test(data)) throw new EndpointFailure("cut_response");
    }
  }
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
  if (body.choices || body.output || body.type === "message") return body;
  if (body.message || body.msg) throw failureOf({ message: body.msg, ...body }, 400);
  throw new EndpointFailure("bad_response", /^\s*</.test(text) ? "it sent a web page" : "");
}
