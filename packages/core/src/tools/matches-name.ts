/** Whether a tool's name fits a pattern in which `*` stands for any text. Letter case does not matter. */
export function matchesName(pattern: string, name: string): boolean {
  const [first = "", ...middle] = pattern.toLowerCase().split("*");
  const last = middle.pop();
  const text = name.toLowerCase();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.slice(at).endsWith(last);
}
