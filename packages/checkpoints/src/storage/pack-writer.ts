import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";

const WRITE_BYTES = 1_048_576;
/** One content that is still needed keeps its whole pack. */
const PACK_BYTES = 8 * WRITE_BYTES;

/**
 * Fills new packs. A pack is contents end to end, and never changes once it is written: one file costs far less than
 * one for each content, and processes need no lock to share a store.
 */
export class PackWriter {
  total = 0;
  readonly #names: string[] = [];
  #waiting: Buffer[] = [];
  #waitingBytes = 0;
  #size = 0;

  constructor(private readonly folder: string) {}

  /** Returns `<pack>.<offset>.<length>`. */
  add(bytes: Buffer): string {
    const full = this.#names.length === 0 || this.#size > PACK_BYTES;
    if (full || this.#waitingBytes > WRITE_BYTES) this.#flush();
    if (full) {
      this.#names.push(randomUUID().replaceAll("-", "").slice(0, 12));
      this.#size = 0;
    }
    const place = `${this.#names.at(-1)}.${this.#size}.${bytes.length}`;
    this.#waiting.push(bytes);
    this.#waitingBytes += bytes.length;
    this.#size += bytes.length;
    this.total += bytes.length;
    return place;
  }

  /** Resolves once all is on the disk. */
  async finish(): Promise<void> {
    this.#flush();
    for (const name of this.#names) {
      const file = await open(join(this.folder, name), "r+");
      await file.sync().finally(() => file.close());
    }
  }

  #flush(): void {
    const name = this.#names.at(-1);
    if (name === undefined || this.#waiting.length === 0) return;
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    appendFileSync(join(this.folder, name), Buffer.concat(this.#waiting), { mode: 0o600 });
    this.#waiting = [];
    this.#waitingBytes = 0;
  }
}
