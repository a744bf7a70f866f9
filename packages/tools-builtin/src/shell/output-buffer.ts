import type { Spill } from "@zq/core";
import { plainOutput } from "./plain-output.js";

const SHOWN_HEAD = 16_000;
const SHOWN_TAIL = 32_000;
const KEPT_HEAD = 1_000_000;
const KEPT_TAIL = 1_000_000;
/** A cut moves this far to fall between lines. */
const LINE_SEARCH = 500;

/** Keeps the start and the end of an output of any length. */
export class OutputBuffer {
  #head = Buffer.alloc(0);
  /** A ring of what follows the head. */
  #tail: Buffer | undefined;
  #total = 0;
  /** Gets each chunk as it comes, and must copy what it keeps. */
  onPush: ((bytes: Uint8Array) => void) | undefined;

  push(bytes: Uint8Array): void {
    this.onPush?.(bytes);
    const forHead = Math.max(0, Math.min(bytes.length, KEPT_HEAD - this.#total));
    if (forHead > 0) {
      const needed = this.#total + forHead;
      if (needed > this.#head.length) this.#head = Buffer.concat([this.#head], Math.min(KEPT_HEAD, needed * 2));
      this.#head.set(bytes.subarray(0, forHead), this.#total);
      this.#total = needed;
    }
    for (let at = forHead; at < bytes.length; ) {
      this.#tail ??= Buffer.alloc(KEPT_TAIL);
      const position = (this.#total - KEPT_HEAD) % KEPT_TAIL;
      const piece = bytes.subarray(at, at + KEPT_TAIL - position);
      this.#tail.set(piece, position);
      at += piece.length;
      this.#total += piece.length;
    }
  }

  /** All the text that is kept. It stays in the buffer. */
  peek(): string {
    const kept = this.#kept();
    return plainOutput(
      kept.length === this.#total ? kept.toString() : cut(kept, KEPT_HEAD, KEPT_TAIL, this.#total, ""),
    );
  }

  /** The text for the model, cut to size. It stays in the buffer. */
  show(spill: Spill | undefined): string {
    const text = this.peek();
    const bytes = Buffer.from(text);
    if (bytes.length <= SHOWN_HEAD + SHOWN_TAIL) return text;

    const whole = this.#total <= KEPT_HEAD + KEPT_TAIL;
    const path = spill?.(text, "run_shell");
    const where = whole ? `The whole output is in ${path}` : `The first and the last 1 MB are in ${path}`;
    const advice = path ? `. ${where}` : ". Send it to a file to see them";
    return cut(bytes, SHOWN_HEAD, SHOWN_TAIL, whole ? bytes.length : this.#total, advice);
  }

  /** Like `show`, and empties the buffer. */
  take(spill: Spill | undefined): string {
    const text = this.show(spill);
    this.#head = Buffer.alloc(0);
    this.#tail = undefined;
    this.#total = 0;
    return text;
  }

  #kept(): Buffer {
    if (!this.#tail) return this.#head.subarray(0, this.#total);
    const after = this.#total - KEPT_HEAD;
    const older = this.#tail.subarray(after < KEPT_TAIL ? KEPT_TAIL : after % KEPT_TAIL);
    return Buffer.concat([this.#head, older, this.#tail.subarray(0, after % KEPT_TAIL)]);
  }
}

function cut(bytes: Buffer, headSize: number, tailSize: number, total: number, advice: string): string {
  const head = bytes.subarray(0, headSize);
  const tail = bytes.subarray(-tailSize);
  const continues = (byte = 0): boolean => (byte & 0xc0) === 0x80;
  let end = head.lastIndexOf(10) + 1;
  if (end < headSize - LINE_SEARCH) for (end = headSize - 1; end > headSize - 4 && continues(head[end]); ) end--;
  let start = tail.indexOf(10) + 1;
  if (start === 0 || start > LINE_SEARCH) for (start = 0; start < 3 && continues(tail[start]); ) start++;
  const note = `\n[${total - end - (tailSize - start)} of ${total} bytes cut${advice}]\n`;
  return head.toString("utf8", 0, end) + note + tail.toString("utf8", start);
}
