import type { Message, ToolSchema } from "@zq/core";
import { CHAT } from "../chat/chat-protocol.js";
import { wellFormedJson } from "../json.js";
import { RESPONSES } from "../responses/responses-protocol.js";
import type { Protocol, Target } from "./protocol.js";
import { repairHistory } from "./repair-history.js";
import { wireName } from "./wire-names.js";
import { wireSchema } from "./wire-schema.js";

/** Writes the bodies of the requests to one target. Each message and tool is serialised once, however often it is sent. */
export class BodyEncoder {
  readonly protocol: Protocol;
  /** Each begins with its comma. */
  readonly #encoded = new WeakMap<object, Buffer>();
  readonly #head: Buffer;

  constructor(readonly target: Target) {
    this.protocol = target.dialect.api === "responses" ? RESPONSES : CHAT;
    const fields = { model: target.model, ...this.protocol.fields(target), ...target.dialect.body, stream: true };
    const sent = Object.entries(fields).filter(([, value]) => value !== null);
    this.#head = Buffer.from(wellFormedJson(Object.fromEntries(sent)).slice(0, -1));
  }

  /** The conversation comes last, so that a longer one extends the same bytes. */
  encode(messages: readonly Message[], tools: readonly ToolSchema[]): Buffer<ArrayBuffer> {
    const { protocol, target } = this;
    const parts = [this.#head];
    const list = <Item extends object>(name: string, items: readonly Item[], wire: (item: Item) => object[]): void => {
      const first = parts.push(Buffer.from(`,"${name}":[`));
      for (const item of items) {
        let bytes = this.#encoded.get(item);
        if (!bytes) {
          bytes = Buffer.from(`,${wellFormedJson(wire(item)).slice(1, -1)}`);
          this.#encoded.set(item, bytes);
        }
        parts.push(parts.length === first ? bytes.subarray(1) : bytes);
      }
      parts.push(Buffer.from("]"));
    };
    if (tools.length > 0) {
      list("tools", tools, ({ function: { name, description, parameters } }) => [
        protocol.tool({ name: wireName(name), description, parameters: wireSchema(parameters, target.dialect) }),
      ]);
    }
    list(protocol.historyField, repairHistory(messages, target.dialect), (item) => protocol.message(item, target));
    parts.push(Buffer.from("}"));
    return Buffer.concat(parts);
  }
}
