const MAX_LENGTH = 64;

/** `mcp__<server>__<tool>`, in the 64 characters of `[A-Za-z0-9_-]` that vendors take. A hash keeps changed names apart. */
export function toolName(server: string, tool: string): string {
  const wanted = `mcp__${server}__${tool}`;
  const clean = wanted.replace(/[^\w-]/g, "_");
  if (clean === wanted && clean.length <= MAX_LENGTH && !/__|_$/.test(server)) return wanted;
  const { createHash } = process.getBuiltinModule("node:crypto");
  const hash = createHash("sha256").update(`${server}\n${tool}`).digest("hex").slice(0, 8);
  return `${clean.slice(0, MAX_LENGTH - hash.length - 1)}_${hash}`;
}
