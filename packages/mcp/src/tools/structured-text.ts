import { isDeepStrictEqual } from "node:util";

/** One item of a result's `content`. */
export interface Block {
  type?: string;
  text?: string;
  data?: string;
  blob?: string;
  mimeType?: string;
  uri?: string;
  name?: string;
  description?: string;
  resource?: Block;
}

/** A result's structured content as JSON, unless its blocks say the same. Servers are told to repeat it, but not all do. */
export function structuredText(structured: unknown, blocks: (Block | null)[]): string | undefined {
  if (structured === undefined || structured === null) return undefined;
  // It has to be an object, so servers wrap anything else: Python's as `result`, the filesystem server as `content`.
  const values = typeof structured === "object" ? Object.values(structured) : [];
  const forms = values.length === 1 ? [structured, values[0]] : [structured];
  if (forms.some((form) => isRepeated(form, blocks))) return undefined;
  const binaries = new Set<unknown>(blocks.flatMap((block) => block?.data || block?.resource?.blob || []));
  return JSON.stringify(structured, (_, value: unknown) => (binaries.has(value) ? "[the data above]" : value));
}

/** A list may be spread over the blocks, one for each item. */
function isRepeated(value: unknown, blocks: (Block | null)[]): boolean {
  if (blocks.some((block) => says(block, value))) return true;
  if (!Array.isArray(value) || value.length === 0 || value.length !== blocks.length) return false;
  return blocks.every((block, index) => says(block, value[index]));
}

function says(block: Block | null, value: unknown): boolean {
  if (block?.text === value || isDeepStrictEqual(block, value)) return true;
  try {
    return isDeepStrictEqual(JSON.parse(block?.text ?? ""), value);
  } catch {
    return false;
  }
}
