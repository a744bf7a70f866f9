const WORD = /(?:"[^"]*"|'[^']*'|\\\s|[^\s"'])+/g;

/** Words as a shell cuts them, with nothing expanded. Undefined if a quote is left open. */
export function splitWords(text: string): string[] | undefined {
  if (text.replace(WORD, "").trim()) return undefined;
  return (text.match(WORD) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\(\s)/g, "$1$2$3"));
}
