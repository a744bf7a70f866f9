import { CURSOR_MARKER, Input } from "@earendil-works/pi-tui";
import { printable } from "../../text/printable.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: the library draws its caret in reverse video
const CARET = /\x1b\[2?7m/g;
const MAX_LENGTH = 20_000;

/** One line of input, with the readline keys. */
export class TextField {
  readonly #input = new Input();

  constructor(private readonly secret = false) {
    this.#input.focused = true;
  }

  get text(): string {
    return this.#input.getValue().trim();
  }

  key(data: string): boolean {
    this.#input.handleInput(data);
    return true;
  }

  paste(text: string): boolean {
    const line = printable(text.slice(0, MAX_LENGTH).replace(/[\r\n]+/g, " "));
    return this.key(`\x1b[200~${line}\x1b[201~`);
  }

  row(width: number): string {
    if (this.secret) return `> ${"*".repeat(Math.min(this.#input.getValue().length, width - 3))}${CURSOR_MARKER}`;
    return this.#input.render(width).join("").replace(CARET, "");
  }
}
