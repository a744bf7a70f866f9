import iconv from "iconv-lite";
import { type Encoding, UTF8 } from "./encoding.js";

const SAMPLE_BYTES = 65_536;

type Likelihood = (lead: number, trail: number) => number;
const within = (byte: number, low: number, high: number): boolean => byte >= low && byte <= high;

/**
 * How usual each two-byte character is, from the layout of the standards: punctuation, kana and first-level
 * characters count in full. Statistical detectors need more text than the few comments that a source file has.
 * The first of equals wins, so those that fit only a narrow range come first.
 */
const DOUBLE_BYTE: [name: string, likelihood: Likelihood][] = [
  ["GBK", (a, b) => (b < 0xa1 ? 0.2 : within(a, 0xb0, 0xd7) || within(a, 0xa1, 0xa3) ? 1 : 0.3)],
  ["Shift_JIS", (a) => (within(a, 0x81, 0x83) || within(a, 0x87, 0x98) ? 1 : 0.3)],
  ["EUC-JP", (a) => (within(a, 0xb0, 0xcf) || within(a, 0xa1, 0xa5) ? 1 : 0.3)],
  ["Big5", (a) => (within(a, 0xa4, 0xc6) || a === 0xa1 ? 1 : 0.3)],
];

/** The likeliest encoding of text that is not valid UTF-8. A wrong guess misreads it, but changes no byte. */
export async function legacyEncoding(bytes: Buffer): Promise<Encoding> {
  const sample = foreignLines(bytes);
  const asUtf8 = sample.toString("utf8");
  const broken = asUtf8.split("\ufffd").length - 1;
  if (asUtf8.replace(/[^\x80-\ufffc]/g, "").length >= broken * 2) return UTF8;

  const [best] = DOUBLE_BYTE.map(([name, likelihood]) => ({ name, score: score(sample, name, likelihood) })).sort(
    (a, b) => b.score - a.score,
  );
  const name = best && best.score > 0.55 ? refine(best.name, sample) : await singleByte(sample);
  return {
    ...UTF8,
    name,
    decode: (encoded) => iconv.decode(encoded, name, { stripBOM: false }),
    encode: (text) => iconv.encode(text, name),
  };
}

/** The first lines that are not plain ASCII. */
function foreignLines(bytes: Buffer): Buffer {
  const lines: Buffer[] = [];
  for (let at = 0, size = 0; at < bytes.length && size < SAMPLE_BYTES; at++) {
    if ((bytes[at] ?? 0) < 0x80) continue;
    const end = Math.min(bytes.indexOf(10, at) + 1 || bytes.length, at + SAMPLE_BYTES);
    lines.push(bytes.subarray(Math.max(0, at - 1), end));
    size += end - at;
    at = end - 1;
  }
  return Buffer.concat(lines);
}

function score(sample: Buffer, name: string, likelihood: Likelihood): number {
  let [total, count] = [0, 0];
  const isLetter = (at: number): boolean => within((sample[at] ?? 0) | 0x20, 0x61, 0x7a);
  for (let at = 0, lastEnd = -1; at < sample.length; at++) {
    const [lead = 0, trail = 0] = [sample[at], sample[at + 1]];
    if (lead < 0x80) continue;
    count++;
    // Half-width katakana take one byte.
    if (name === "Shift_JIS" && within(lead, 0xa1, 0xdf)) continue;
    // An accent or an apostrophe inside a Western word also makes a valid pair.
    const inWord = lastEnd !== at && isLetter(at - 1) && (trail < 0x80 || isLetter(at + 2));
    if (!inWord) total += likelihood(lead, trail);
    lastEnd = ++at + 1;
  }
  const invalid = iconv.decode(sample, name).split("\ufffd").length - 1;
  return (total - invalid * 5) / count;
}

/** Korean fits in GBK's first level too, but stays in its lower rows, and has spaces between its words. */
function refine(name: string, sample: Buffer): string {
  if (name !== "GBK") return name;
  const korean = iconv.decode(sample, "EUC-KR");
  return /[가-힣]{2} [가-힣]{2}/.test(korean) && !/[\u4e00-\u9fff\uf900-\ufaff\ufffd]/.test(korean) ? "EUC-KR" : name;
}

/** Western text has its accents one or two at a time. Whole words of high bytes are another alphabet. */
async function singleByte(sample: Buffer): Promise<string> {
  if (/[\xc0-\xff]{4}/.test(sample.toString("latin1"))) {
    const { analyse } = await import("chardet");
    const alphabets = /^(windows-125[1356]|KOI8-R|ISO-8859-[5-8])$/;
    const found = analyse(sample).find(({ name, confidence }) => confidence > 0 && alphabets.test(name));
    if (found) return found.name;
  }
  return sample.some((byte) => within(byte, 0x80, 0x9f)) ? "windows-1252" : "Latin-1";
}
