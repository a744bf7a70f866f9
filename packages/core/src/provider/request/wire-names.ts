import type { ToolSchema } from "../../model/messages.js";
import type { ToolCall } from "../../protocol/calls.js";

const MAX_NAME_LENGTH = 64;
const HASH_LENGTH = 9;

/** Nine letters and digits, by FNV-1a. It only has to be stable, and `node:crypto` is slow to load. */
export function shortHash(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36).padStart(HASH_LENGTH, "0").slice(-HASH_LENGTH);
}

/** A tool's name in the form that every vendor accepts. */
export function wireName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH && /^[\w-]+$/.test(name)) return name;
  return `${name.slice(0, MAX_NAME_LENGTH - HASH_LENGTH - 1).replace(/[^\w-]/g, "_")}_${shortHash(name)}`;
}

/** A response's calls under their tools' own names, each with an id that no other of them has. */
export function fromWire(calls: readonly ToolCall[], tools: readonly ToolSchema[]): ToolCall[] {
  const seen = new Set<string>();
  return calls.map((call) => {
    const name = tools.find((tool) => wireName(tool.function.name) === call.name)?.function.name ?? call.name;
    const id = call.id && !seen.has(call.id) ? call.id : `call_${shortHash(String(Math.random()))}`;
    seen.add(id);
    return { ...call, id, name };
  });
}
