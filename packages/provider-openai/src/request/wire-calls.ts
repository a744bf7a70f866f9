import type { Message } from "@zq/core";
import { object, parseJson, wellFormedJson } from "@zq/core/provider";
import type { Dialect } from "../vendors/dialect.js";
import { wireCallId, wireName } from "./wire-names.js";

/** A message's calls as they are sent. Broken arguments become `{}`, since some servers parse the history. */
export function wireCalls(message: Message, dialect: Dialect): { id: string; name: string; arguments: string }[] {
  return (message.tool_calls ?? []).map(({ id, function: call }) => ({
    id: wireCallId(id, dialect),
    name: wireName(call.name),
    arguments: wellFormedJson(object(parseJson(call.arguments))),
  }));
}
