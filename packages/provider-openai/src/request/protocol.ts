import type { Effort, Message, StreamChunk, ToolSchema } from "@zq/core";
import type { Json, LoadedMessage, Medium } from "@zq/core/provider";
import type { Dialect } from "../vendors/dialect.js";

/** Whom a request is for. */
export interface Target {
  model: string;
  /** A hash of the endpoint and the model. Opaque data goes back only to its origin. */
  origin: string;
  dialect: Dialect;
  /** One that the model takes. */
  effort?: Effort;
}

/** What is stored with an assistant message, as `Message.vendor`. */
export interface Replay {
  v: 1;
  origin: string;
  /** The fingerprint of the request, for a model whose signatures are bound to it. */
  prefix?: string;
  /** The name that the reasoning came under. */
  field?: string;
  /** OpenRouter's `reasoning_details`. */
  details?: Json[];
  /** Each call's `extra_content`, by position, because the engine may replace an id. */
  extras?: unknown[];
  /** The output of the Responses API, in order. A call's arguments are left to the message. */
  items?: Json[];
}

/** Collects one response from its events. */
export interface ResponseReader {
  /** The new text in this event, if any. */
  read(event: Json): StreamChunk | undefined;
  /** Set once the rest of the response is of no use. */
  readonly enough?: boolean;
  /** The last chunk. Throws an `EndpointFailure` if the response is not whole. */
  finish(): StreamChunk;
}

/** One wire format. */
export interface Protocol {
  route: string;
  /** The body's field for the conversation. */
  historyField: string;
  fields(target: Target): Json;
  tool(tool: ToolSchema["function"]): Json;
  /** `prefix` is the fingerprint of all before the message. */
  message(message: LoadedMessage, target: Target, prefix: string): Json[];
  /** With `oneCall`, the request asked for one call at most. */
  reader(target: Target, oneCall?: boolean): ResponseReader;
}

export function dataURL({ mimeType, base64 }: Medium): string {
  return `data:${mimeType};base64,${base64}`;
}

/** A message's opaque data, if this target made it. */
export function replayFor({ vendor }: Message, { origin }: Target): Replay | undefined {
  const replay = vendor as Replay | null | undefined;
  return replay?.v === 1 && replay.origin === origin ? replay : undefined;
}
