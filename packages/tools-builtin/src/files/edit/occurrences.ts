const PROBE_LENGTH = 16;

/**
 * Every offset at which `sought` starts, overlaps included, in linear time (Knuth-Morris-Pratt). `indexOf` alone takes
 * the product of the two lengths on repetitive text, and nothing can interrupt it.
 */
export function* occurrences(text: string, sought: string, from = 0): Generator<number, undefined> {
  if (sought === "") return;
  const fallback = new Int32Array(sought.length);
  const extend = (matched: number, code: number): number => {
    let length = matched;
    while (length > 0 && sought.charCodeAt(length) !== code) length = fallback[length - 1] ?? 0;
    return sought.charCodeAt(length) === code ? length + 1 : 0;
  };
  for (let at = 1; at < sought.length; at++) fallback[at] = extend(fallback[at - 1] ?? 0, sought.charCodeAt(at));

  const probe = sought.slice(0, PROBE_LENGTH);
  for (let at = from, matched = 0; at < text.length; at++) {
    if (matched === 0) at = text.indexOf(probe, at);
    if (at === -1) return;
    matched = extend(matched, text.charCodeAt(at));
    if (matched < sought.length) continue;
    yield at + 1 - matched;
    matched = fallback[matched - 1] ?? 0;
  }
}

export function firstOccurrence(text: string, sought: string, from = 0): number | undefined {
  return occurrences(text, sought, from).next().value;
}
