import { stripVTControlCharacters } from "node:util";
import { dim } from "../text/rich-text.js";
import { row } from "./paint.js";

const KEPT = 2000;

/** The end of some live output. */
export class OutputTail {
  #text = "";

  push(text: string): void {
    this.#text = (this.#text + text).slice(-KEPT);
  }

  rows(count: number, width: number): string[] {
    const lines = stripVTControlCharacters(this.#text.toWellFormed()).split("\n");
    // A progress bar redraws its line after a carriage return.
    const latest = lines.map((line) => line.trimEnd().split("\r").at(-1)).filter(Boolean);
    return latest.slice(-count).map((line) => row(dim("  │ ", line), width));
  }
}
