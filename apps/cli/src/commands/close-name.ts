import { distance } from "fastest-levenshtein";

/** The name that was probably meant: one that begins so, or is a slip of the fingers away. */
export function closeName(typed: string, names: readonly string[]): string | undefined {
  const letters = (word: string): string => [...word].sort().join("");
  // Two swapped letters count as two edits.
  const slips = (name: string): number => distance(typed, name) - Number(letters(typed) === letters(name));
  const [nearest] = names.toSorted((a, b) => slips(a) - slips(b));
  const close = nearest !== undefined && slips(nearest) <= (typed.length > 7 ? 2 : 1);
  return names.find((name) => name.startsWith(typed)) ?? (close ? nearest : undefined);
}
