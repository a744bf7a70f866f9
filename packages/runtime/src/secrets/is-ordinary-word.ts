/**
 * Whether a value that only looks like a secret by its name, as in `PGPASSWORD=postgres`, is a plain word. Hiding it
 * would garble every file and command that has the word, and would protect nothing.
 */
export function isOrdinaryWord(value: string): boolean {
  return value.length <= 15 && /^(\p{L}\p{Ll}*|\p{Lu}+)$/u.test(value);
}
