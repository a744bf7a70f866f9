import type { StreamChunk } from "../../model/messages.js";
import { mergeWithheld } from "../request/media.js";
import { EMPTY_CHUNK } from "../with-retries.js";

const MAX_REMEMBERED = 2000;

/** Tells each session a thing once, though it holds for every request. */
export class Warnings {
  readonly #told = new Set<string>();

  *once(sessionId: string | undefined, texts: readonly (string | undefined)[]): Generator<StreamChunk, void> {
    const untold: string[] = [];
    for (const warning of texts) {
      const key = `${sessionId} ${warning}`;
      if (!warning || this.#told.has(key)) continue;
      if (this.#told.size >= MAX_REMEMBERED) this.#told.clear();
      this.#told.add(key);
      untold.push(warning);
    }
    for (const warning of mergeWithheld(untold)) yield { ...EMPTY_CHUNK, warning };
  }
}
