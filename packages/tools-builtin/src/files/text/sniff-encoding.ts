import { isUtf8 } from "node:buffer";
import { type Encoding, UTF8 } from "./encoding.js";

const SNIFFED_BYTES = 8192;

function utf16(bigEndian: boolean, bom: number): Encoding {
  const ordered = (bytes: Buffer): Buffer => (bigEndian ? Buffer.from(bytes).swap16() : bytes);
  return {
    name: bigEndian ? "UTF-16 BE" : "UTF-16 LE",
    bom,
    newline: Buffer.from(bigEndian ? [0, 10] : [10, 0]),
    decode: (bytes) =>
      ordered(bytes.subarray(0, bytes.length & ~1)).toString("utf16le") + (bytes.length % 2 ? "\ufffd" : ""),
    encode: (text) => ordered(Buffer.from(text, "utf16le")),
  };
}

/** What the start of a file settles: a byte order mark, UTF-16 without one, or that it is not text. */
export function sniff(start: Buffer): Encoding | "binary" | undefined {
  const head = start.subarray(0, SNIFFED_BYTES);
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return { ...UTF8, bom: 3 };
  // UTF-32 starts like UTF-16 LE, with two more zeros.
  if (head[0] === 0xff && head[1] === 0xfe) return head[2] === 0 && head[3] === 0 ? "binary" : utf16(false, 2);
  if (head[0] === 0xfe && head[1] === 0xff) return utf16(true, 2);
  if (!head.includes(0)) return undefined;
  const bare = [utf16(false, 0), utf16(true, 0)].find((encoding) => {
    const text = encoding.decode(head);
    return text.replace(/[^\t\n\r -~]/g, "").length > text.length * 0.6 && !/[^\t-\r -\ufffc]/.test(text);
  });
  return bare ?? "binary";
}

/** The encoding of bytes that `sniff` left open. */
export async function guessEncoding(bytes: Buffer): Promise<Encoding> {
  return isUtf8(bytes) ? UTF8 : (await import("./legacy-encoding.js")).legacyEncoding(bytes);
}

/** Where the next line feed at or after `from` starts, or -1. `from` must be the start of a character. */
export function findNewline(bytes: Buffer, newline: Buffer, from: number): number {
  if (newline.length === 1) return bytes.indexOf(10, from);
  let at = bytes.indexOf(newline, from);
  while (at !== -1 && (at - from) % 2 === 1) at = bytes.indexOf(newline, at + 1);
  return at;
}
