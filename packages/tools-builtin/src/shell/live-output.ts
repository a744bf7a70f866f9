import { StringDecoder } from "node:string_decoder";

const INTERVAL_MS = 50;
const MAX_BYTES = 16_000;

/** Passes output on to a person as it comes, at a rate that a screen can take. */
export class LiveOutput {
  readonly #decoder = new StringDecoder();
  #pending: Buffer = Buffer.alloc(0);
  #skipped = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly show: (text: string) => void) {}

  push(bytes: Uint8Array): void {
    const room = MAX_BYTES - this.#pending.length;
    if (bytes.length > room) this.#skipped = true;
    if (room > 0) this.#pending = Buffer.concat([this.#pending, bytes.subarray(0, room)]);
    this.#timer ??= setTimeout(() => this.flush(), INTERVAL_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // Whole lines keep a key in one piece, where it can be redacted.
    const end = (this.#skipped && this.#pending.lastIndexOf(10) + 1) || this.#pending.length;
    const text =
      this.#decoder.write(this.#pending.subarray(0, end)) + (this.#skipped ? `${this.#decoder.end()}…\n` : "");
    this.#pending = Buffer.alloc(0);
    this.#skipped = false;
    if (text) this.show(text);
  }
}
