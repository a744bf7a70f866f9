import { readSync } from "node:fs";
import { type Encoding, UTF8 } from "./encoding.js";
import { findNewline, guessEncoding } from "./sniff-encoding.js";

const TAIL_BYTES = 1_048_576;

/** The text of the whole lines in the last megabyte of a larger file, or the end of its last line if there are none. */
export async function lastLines(fd: number, size: number, known: Encoding | undefined): Promise<string> {
  const { newline } = known ?? UTF8;
  // UTF-16 is read from the start of a character.
  const from = size - TAIL_BYTES + (size % newline.length);
  const buffer = Buffer.allocUnsafe(TAIL_BYTES);
  const tail = buffer.subarray(0, readSync(fd, buffer, 0, TAIL_BYTES, from));
  const first = findNewline(tail, newline, 0);
  const whole = first !== -1 && first + newline.length < tail.length;
  const bytes = whole ? tail.subarray(first + newline.length) : tail;
  return (whole ? "" : "[cut] …") + (known ?? (await guessEncoding(bytes))).decode(bytes);
}
