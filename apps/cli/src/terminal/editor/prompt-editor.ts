import {
  type AutocompleteProvider,
  CURSOR_MARKER,
  Editor,
  matchesKey,
  type TUI,
  visibleWidth,
} from "@earendil-works/pi-tui";
import type { Attachments } from "../../attachments/attachments.js";
import { printable } from "../../text/printable.js";
import { style } from "../paint.js";
import type { Screen } from "../screen.js";

const BORDER = "\0";
/** The library turns tabs into spaces, which would spoil a pasted Makefile. */
const TAB = "␉";
// biome-ignore lint/suspicious/noControlCharactersInRegex: the library draws its caret in reverse video
const CARET = /\x1b\[7m(.*?)\x1b\[0m/;
const LIBRARY_HISTORY = 100;
/** After a command or an `@`, a pasted path is meant as a path. */
const WANTS_PATH = /^(!|\/[\w:-]+\s)|@"?$/;

/** The library's multi-line editor beside our prompt, with the terminal's own cursor at the caret. */
export class PromptEditor {
  /** Set to let a pasted path and Ctrl-V attach an image or a PDF. */
  attachments: Attachments | undefined;
  readonly #editor: Editor;

  constructor(screen: Screen, onSubmit: (text: string) => void, completion?: AutocompleteProvider) {
    const faint = (text: string): string => style("dim", text);
    const selected = (text: string): string => style("accent", text);
    // These are all that the editor uses of the library's own screen.
    const host = {
      requestRender: screen.drawSoon,
      terminal: {
        get rows() {
          return screen.height;
        },
      },
    };
    this.#editor = new Editor(
      host as unknown as TUI,
      {
        borderColor: (text) => BORDER + text,
        selectList: {
          selectedPrefix: selected,
          selectedText: selected,
          description: faint,
          scrollInfo: faint,
          noMatch: faint,
        },
      },
      { autocompleteMaxVisible: 8 },
    );
    if (completion) this.#editor.setAutocompleteProvider(completion);
    this.#editor.onSubmit = (text) => onSubmit(text.replaceAll(TAB, "\t"));
  }

  /** With folded pastes written out. */
  get text(): string {
    return this.#editor.getExpandedText().replaceAll(TAB, "\t");
  }

  set text(text: string) {
    this.#editor.setText(text.length > 10_000 ? "" : shown(text));
    if (text.length > 10_000) this.#insert(text);
  }

  get empty(): boolean {
    return this.#editor.getText() === "";
  }

  get completing(): boolean {
    return this.#editor.isShowingAutocomplete();
  }

  /** Lets Up bring these back, the last one first. */
  remember(texts: readonly string[]): void {
    for (const text of texts.slice(-LIBRARY_HISTORY)) this.#editor.addToHistory(shown(text));
  }

  key(data: string): void {
    // Windows Terminal keeps Ctrl-V for itself.
    if (this.attachments && (matchesKey(data, "ctrl+v") || matchesKey(data, "alt+v"))) {
      this.#insertMarkers(this.attachments.fromClipboard(this.#unmark));
      return;
    }
    this.#editor.handleInput(
      data.length === 1 && data > "~" && data !== "\x7f" && printable(data) !== data ? printable(data) : data,
    );
  }

  paste(text: string): void {
    const markers = WANTS_PATH.test(this.#editor.getText())
      ? undefined
      : this.attachments?.fromPaste(text, this.#unmark);
    if (markers) this.#insertMarkers(markers);
    else this.#insert(text);
  }

  #insertMarkers(markers: string): void {
    const { line, col } = this.#editor.getCursor();
    const before = this.#editor.getLines()[line]?.[col - 1] ?? " ";
    this.#editor.insertTextAtCursor(`${before === " " ? "" : " "}${markers} `);
  }

  readonly #unmark = (marker: string, text: string): boolean => {
    const draft = this.text;
    if (!draft.includes(marker)) return false;
    this.text = draft.replace(text || !draft.includes(`${marker} `) ? marker : `${marker} `, () => text);
    return true;
  };

  #insert(text: string): void {
    this.#editor.handleInput(`\x1b[200~${shown(text)}\x1b[201~`);
  }

  /** The text beside the prompt, or under it where that leaves too little room. Then come the completions. */
  rows(prompt: string, width: number, focused = true): string[] {
    const indent = visibleWidth(prompt);
    const beside = indent < width - 8 ? this.#render(width - indent, focused) : undefined;
    if (beside && (beside.length === 1 || indent <= width / 3)) {
      return beside.map((row, at) => (at === 0 ? prompt : " ".repeat(indent)) + row);
    }
    return [prompt, ...this.#render(width - 2, focused).map((row) => `  ${row}`)];
  }

  #render(width: number, focused: boolean): string[] {
    return this.#editor.render(width).flatMap((row) => {
      if (!row.startsWith(BORDER)) return row.replace(CARET, focused ? `${CURSOR_MARKER}$1` : "$1");
      const more = /[↑↓] \d+/.exec(row)?.[0];
      return more ? style("dim", more) : [];
    });
  }
}

function shown(text: string): string {
  return printable(text.replace(/\r\n?/g, "\n")).replaceAll("\t", TAB);
}
