import { count, type Json, object, parseJson, string } from "@zq/core/provider";

interface PartialCall {
  id: string;
  name: string;
  text: string;
  extra?: unknown;
}

/** Joins the fragments of tool calls, whose `index` and `id` may each be missing, empty, repeated or ever new. */
export class CallFragments {
  readonly calls: PartialCall[] = [];
  readonly #byIndex = new Map<number, PartialCall>();
  readonly #byId = new Map<string, PartialCall>();

  add(fragment: Json): void {
    const { name: given, arguments: args } = object(fragment.function);
    const [id, name, index] = [string(fragment.id), string(given), count(fragment.index)];
    const text = typeof args === "object" && args !== null ? JSON.stringify(args) : string(args);
    let call = index === undefined ? (this.#byId.get(id) ?? this.calls.at(-1)) : this.#byIndex.get(index);
    if (!call && !name) call = this.#byId.get(id);
    if (!call || (name && call.name && opensAnother(call, { id, name, text }, index))) {
      if (!id && !name && !text) return;
      call = { id, name, text: "" };
      this.calls.push(call);
    }
    call.id ||= id;
    call.name ||= name;
    call.text += text;
    call.extra ??= fragment.extra_content;
    if (index !== undefined) this.#byIndex.set(index, call);
    if (id) this.#byId.set(id, call);
  }
}

/** For a fragment with a name, which some servers repeat on every fragment of a call. */
function opensAnother(open: PartialCall, next: PartialCall, index: number | undefined): boolean {
  if (next.name !== open.name || (next.id && next.id !== open.id) || (!next.id && index === undefined)) return true;
  return next.text.startsWith("{") && open.text.endsWith("}") && parseJson(open.text) !== undefined;
}
