import type { Message } from "@zq/core";
import { object, parseJson, shortHash, wellFormedJson, wireName } from "@zq/core/provider";
import type { Dialect } from "../vendors/dialect.js";

export function wireCallId(id: string, { callIds }: Dialect): string {
  return !callIds || callIds.test(id) ? id : shortHash(id);
}

/** A message's calls as they are sent. Broken arguments become `{}`, since some servers parse the history. */
export function wireCalls(message: Message, dialect: Dialect): { id: string; name: string; arguments: string }[] {
  return (message.tool_calls ?? []).map(({ id, function: call }) => ({
    id: wireCallId(id, dialect),
    name: wireName(call.name),
    arguments: wellFormedJson(object(parseJson(call.arguments))),
  }));
}
