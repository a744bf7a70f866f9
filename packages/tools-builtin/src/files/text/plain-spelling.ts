// Models type ASCII for typographic characters, compose accents their own way, and put a space between Chinese and
// Latin text or leave it out. Two texts that differ only so have the same plain spelling.

const CJK = String.raw`[\u3001-\u30ff\u3400-\u9fff\uff01-\uff60]`;
const SPACE = String.raw`[ \u00a0\u2002-\u200a\u202f\u3000]`;
/** The room beside a Chinese or Japanese character, with or without spaces in it. */
const GAP = new RegExp(`(?<=${CJK})${SPACE}*|(?<!${SPACE})${SPACE}*(?=${CJK})`, "g");
const CHARACTER = /.[\p{M}\u1160-\u11ff\u00ad\u200b\u2060\ufeff]*/gsu;
const ASCII = /^[\0-\x7f]*$/;

/** A character with its accents, or a gap, which has no plain spelling. */
export interface Piece {
  raw: string;
  plain: string;
}

export function plainSpelling(text: string): string {
  return ASCII.test(text) ? text : plainCharacters(text.replace(GAP, ""));
}

/** Texts of one plain spelling have as many pieces, so each piece of one stands for a piece of the other. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  const addCharacters = (run: string): void => {
    for (const raw of run.match(CHARACTER) ?? []) pieces.push({ raw, plain: plainCharacters(raw) });
  };
  let at = 0;
  for (const gap of text.matchAll(GAP)) {
    // After a gap with spaces, the expression also matches the empty room at its end.
    if (gap.index === at && at > 0) continue;
    addCharacters(text.slice(at, gap.index));
    pieces.push({ raw: gap[0], plain: "" });
    at = gap.index + gap[0].length;
  }
  addCharacters(text.slice(at));
  return pieces;
}

/** Where in `text` its first `count` plain characters end. With `afterGap`, a gap at that place comes before it. */
export function rawOffset(text: string, count: number, afterGap: boolean): number {
  if (ASCII.test(text)) return count;
  let offset = 0;
  let seen = 0;
  for (const { raw, plain } of piecesOf(text)) {
    if (seen >= count && (plain || !afterGap)) break;
    offset += raw.length;
    seen += plain.length;
  }
  return offset;
}

function plainCharacters(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .normalize("NFC")
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, " ");
}
