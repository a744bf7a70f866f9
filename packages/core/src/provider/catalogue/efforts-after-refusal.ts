import { EFFORTS, type Effort } from "../../protocol/settings.js";

const REFUSED_LEVEL = /(?:does not support(?: effort level)?|invalid value:) ['"`](\w+)['"`]/i;
const SUPPORTED_LEVELS = /supported (?:values|levels)(?: are)?:([^.]*)/i;

/** The levels that a model has left, if a refusal is about one level and not about the effort as such. */
export function effortsAfterRefusal(clues: string, known: readonly Effort[] = EFFORTS): Effort[] | undefined {
  const word = REFUSED_LEVEL.exec(clues)?.[1];
  const refused = EFFORTS.find((level) => level === word);
  if (!refused || !/effort/i.test(clues)) return undefined;
  const named = SUPPORTED_LEVELS.exec(clues)?.[1]?.split(/\W+/);
  const levels = named ? EFFORTS.filter((level) => named.includes(level)) : known;
  return levels.filter((level) => level !== refused);
}
