/** Sixty-four bits of `text` on top of an earlier fingerprint. It tells a changed history, and is no defence. */
export function fingerprint(text: string, earlier = ""): string {
  const whole = earlier + text;
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (let at = 0; at < whole.length; at++) {
    const unit = whole.charCodeAt(at);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul(second ^ unit, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return `${(first >>> 0).toString(36)}.${(second >>> 0).toString(36)}`;
}
