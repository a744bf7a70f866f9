import { AgentError } from "../agent-error.js";
import type { Spill } from "./host.js";

export const MAX_OUTPUT_BYTES = 204_800;
export const MIN_OUTPUT_BYTES = 4096;

/** The most bytes in one result: about a sixth of a small window. */
export function outputLimit(window: number = Number.POSITIVE_INFINITY): number {
  return Math.min(Math.max(Math.floor(window / 2), MIN_OUTPUT_BYTES), MAX_OUTPUT_BYTES);
}

/** Keeps the head and the tail of a long output. */
export class ToolOutputTruncator {
  readonly #maxSize: number;
  readonly #spill: Spill | undefined;

  /** `maxSize` is in UTF-8 bytes and includes the note about the cut, unless it is too small to hold that. */
  constructor(maxSize: number = MAX_OUTPUT_BYTES, spill?: Spill) {
    if (!(maxSize >= 1)) throw new AgentError("invalid_option", `maxSize is ${maxSize}. Use at least 1 byte.`);
    this.#maxSize = maxSize;
    this.#spill = spill;
  }

  truncate(output: string, toolName: string): string {
    if (output.length * 3 <= this.#maxSize) return output;
    const encoder = new TextEncoder();
    const bytes = encoder.encode(output);
    if (bytes.length <= this.#maxSize) return output;

    const path = this.#spill?.(output, toolName);
    const next = path ? `The whole output is in ${path}` : "Ask for less to see them";
    const note = (cut: number): string =>
      `\n[${toolName} output truncated: ${cut} of ${bytes.length} bytes cut. ${next}]\n`;
    const room = this.#maxSize - encoder.encode(note(bytes.length)).length;
    const half = Math.floor((room > 0 ? room : this.#maxSize) / 2);
    let head = half;
    let tail = bytes.length - half;
    while (continuesCharacter(bytes[head])) head--;
    while (continuesCharacter(bytes[tail])) tail++;
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return decoder.decode(bytes.subarray(0, head)) + note(tail - head) + decoder.decode(bytes.subarray(tail));
  }
}

function continuesCharacter(byte: number | undefined): boolean {
  return byte !== undefined && (byte & 0xc0) === 0x80;
}
