import { read } from "node:fs";
import { promisify } from "node:util";
import { AgentError } from "@zq/core";
import { type Encoding, UTF8 } from "./encoding.js";
import { type LineRange, lineLimit, PAGE_CHARACTERS, type Page } from "./page.js";
import { findNewline, guessEncoding } from "./sniff-encoding.js";

const CHUNK_BYTES = 1_048_576;
const MAX_BYTES_PER_CHARACTER = 4;
/** How far to look for the end of a line that is being shown. */
const MAX_LINE_SEARCH_BYTES = 16 * CHUNK_BYTES;
const SEEK_TIMEOUT_MS = 30_000;

/** A page of a large file, read through one buffer. Without `known`, the page's own bytes decide the encoding. */
export async function streamPage(
  fd: number,
  known: Encoding | undefined,
  range: LineRange,
  signal?: AbortSignal,
): Promise<Page> {
  const { newline, bom } = known ?? UTF8;
  const keep = (lineLimit(range) + 1) * MAX_BYTES_PER_CHARACTER;
  const words = new Int32Array(CHUNK_BYTES / 4);
  const buffer = Buffer.from(words.buffer);
  const deadline = Date.now() + SEEK_TIMEOUT_MS;
  const lines: Buffer[] = [];
  let [current, lineBytes, pageBytes, number] = [Buffer.alloc(0), 0, 0, 1];

  const finish = async (more: boolean): Promise<Page> => {
    if (current.length > 0) lines.push(current);
    // A line that was cut may end in half a character, which would spoil the guess.
    const sample = lines.flatMap((line) => [line.length < keep ? line : wholeCharacters(line), newline]);
    const { decode } = known ?? (await guessEncoding(Buffer.concat(sample)));
    return { lines: lines.map(decode), more, total: more ? undefined : number - Number(lineBytes === 0) };
  };

  for (let position = bom; ; ) {
    if (signal?.aborted || Date.now() > deadline) {
      throw new AgentError("timeout", `Stopped at line ${number}, before line ${range.start}. Use grep or a command.`);
    }
    const { bytesRead } = await promisify(read)(fd, buffer, 0, CHUNK_BYTES, position);
    if (bytesRead === 0) return finish(false);
    position += bytesRead;
    if (newline.length === 1 && bytesRead === CHUNK_BYTES && number < range.start) {
      const count = countLineFeeds(words);
      if (number + count < range.start) {
        number += count;
        lineBytes = CHUNK_BYTES - 1 - buffer.lastIndexOf(10);
        continue;
      }
    }
    const chunk = buffer.subarray(0, bytesRead);
    for (let at = 0; at < chunk.length; ) {
      if (lines.length >= range.count || pageBytes >= PAGE_CHARACTERS * MAX_BYTES_PER_CHARACTER) return finish(true);
      const found = findNewline(chunk, newline, at);
      const end = found === -1 ? chunk.length : found;
      const wanted = number >= range.start;
      if (wanted) current = Buffer.concat([current, chunk.subarray(at, Math.min(end, at + keep - current.length))]);
      lineBytes += end - at;
      at = end + newline.length;
      if (found === -1 && wanted && lineBytes > MAX_LINE_SEARCH_BYTES) return finish(true);
      if (found === -1) break;
      if (wanted) {
        lines.push(current);
        pageBytes += current.length + MAX_BYTES_PER_CHARACTER;
        current = Buffer.alloc(0);
      }
      lineBytes = 0;
      number++;
    }
  }
}

/** Looks at four bytes at a time. On the way to a late line, a search for each line's end costs several times more. */
function countLineFeeds(words: Int32Array): number {
  let count = 0;
  for (let block = 0; block < words.length; block += 128) {
    // Each of its bytes counts the bytes in that position that are no line feed.
    let others = 0;
    for (let at = block; at < block + 128; at++) {
      const word = (words[at] as number) ^ 0x0a0a0a0a;
      others = (others + (((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101)) | 0;
    }
    count += 512 - (others & 255) - ((others >>> 8) & 255) - ((others >>> 16) & 255) - (others >>> 24);
  }
  return count;
}

function wholeCharacters(line: Buffer): Buffer {
  return line.subarray(0, line.findLastIndex((byte) => byte < 0x80) + 1);
}
