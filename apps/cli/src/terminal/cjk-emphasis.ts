/** It takes no room, and the parser counts it as a letter. */
export const FILLER = "\u2064";

const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff00-\uffef]/u;
const PUNCTUATION = /[\p{P}\p{S}]/u;
const MARKS = /(?<=([^\s*\\]))\*{1,3}(?=([^\s*]))/gu;

/**
 * CommonMark takes no `**` between punctuation and a letter, as in `**注意：**请`, because it expects spaces between
 * words. A filler on the side of the punctuation makes the mark count. Take the fillers out after rendering.
 */
export function withCjkEmphasis(markdown: string): string {
  return markdown.replace(MARKS, (marks: string, before: string, after: string) => {
    if (!CJK.test(before + after) || PUNCTUATION.test(before) === PUNCTUATION.test(after)) return marks;
    return PUNCTUATION.test(before) ? FILLER + marks : marks + FILLER;
  });
}
