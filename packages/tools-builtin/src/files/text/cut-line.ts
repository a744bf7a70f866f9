const MAX_KEY_LENGTH = 200;
const KEY_CHARACTER = /[\w+/.-]/;

/** Shortens a line to about `limit` characters. It cuts between words, because half a key would not be redacted. */
export function cutLine(line: string, limit: number): string {
  if (line.length <= limit) return line;
  let end = limit;
  while (limit - end < MAX_KEY_LENGTH && KEY_CHARACTER.test(line[end] ?? "")) end--;
  return `${line.slice(0, limit - end < MAX_KEY_LENGTH ? Math.min(end + 1, limit) : limit).toWellFormed()}… [cut]`;
}
