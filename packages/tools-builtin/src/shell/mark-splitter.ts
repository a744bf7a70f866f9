import { randomBytes } from "node:crypto";

/** Finds a random mark in a stream of bytes, wherever the chunks are cut. */
export class MarkSplitter {
  /** The mark is this between two NULs, so printing the code that writes it does not write it. */
  readonly word: string = `zq${randomBytes(12).toString("hex")}`;
  readonly #mark = Buffer.from(`\0${this.word}\0`);
  #held: Buffer | undefined;

  constructor(
    private readonly onBytes: (bytes: Buffer) => void,
    private readonly onMark: () => void,
  ) {}

  push(chunk: Uint8Array): void {
    let bytes = this.#held
      ? Buffer.concat([this.#held, chunk])
      : Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    for (let at = bytes.indexOf(this.#mark); at !== -1; at = bytes.indexOf(this.#mark)) {
      if (at > 0) this.onBytes(bytes.subarray(0, at));
      this.onMark();
      bytes = bytes.subarray(at + this.#mark.length);
    }
    const end = bytes.subarray(-this.#mark.length);
    const start = end.lastIndexOf(0);
    const partial = start === -1 ? undefined : end.subarray(start);
    this.#held = partial?.equals(this.#mark.subarray(0, partial.length)) ? Buffer.from(partial) : undefined;
    const sure = bytes.length - (this.#held?.length ?? 0);
    if (sure > 0) this.onBytes(bytes.subarray(0, sure));
  }
}
