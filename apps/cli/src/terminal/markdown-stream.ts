import type { RenderMarkdown } from "./render-markdown.js";

/** An unfinished block is drawn again with each frame, so a longer one is finished in parts. */
const MAX_BLOCK = 4000;
const MAX_TABLE = 40_000;
const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;
/** The renderer would drop `[1]: address`, and the links that use it lie in other blocks. So it is shown as text. */
const DEFINITION = /^( {0,3}(?:> ?|[-*+] |\d{1,9}[.)] )?)\[(?=[^\]]+\]:)/;
/** Of an image it would show only the label. Code spans are matched to be passed over. */
const CODE_OR_IMAGE = /(`+)[^`]+\1|(?<![\w\\])!(?=\[[^\]]*\]\()/g;

function withAddresses(line: string): string {
  return line.replace(DEFINITION, "$1\\[").replace(CODE_OR_IMAGE, (match) => (match === "!" ? "" : match));
}

/** Cuts streamed Markdown into blocks, each printed once it can no longer change. */
export class MarkdownStream {
  #block = "";
  #line = "";
  #fence: { mark: string; opening: string } | undefined;
  /** The block goes on with a code fence whose start is printed. */
  #continued = false;
  #afterBlank = false;
  #preview: { key: string; rows: string[] } | undefined;

  constructor(
    private readonly render: RenderMarkdown,
    private readonly target: { readonly width: number; print(rows: string[]): void; space(): void },
  ) {}

  push(text: string): void {
    const lines = (this.#line + text).split("\n");
    this.#line = lines.pop() ?? "";
    for (const line of lines) this.#take(line);
    while (this.#line.length > MAX_BLOCK) {
      const cut =
        this.#line.lastIndexOf(" ", MAX_BLOCK) + 1 || [...this.#line.slice(0, MAX_BLOCK)].slice(0, -1).join("").length;
      this.#take(this.#line.slice(0, cut));
      this.#line = this.#line.slice(cut);
    }
  }

  /** The rows of the unfinished block. */
  preview(): string[] {
    const key = `${this.target.width} ${this.#block}${this.#line}`;
    if (this.#preview?.key !== key) this.#preview = { key, rows: this.#rows(this.#block + this.#line) };
    return this.#preview.rows;
  }

  end(): void {
    if (this.#line) this.#take(this.#line);
    this.#line = "";
    this.#fence = undefined;
    this.#finish();
  }

  #take(line: string): void {
    if (this.#afterBlank && /^\S/.test(line)) {
      this.#finish();
      this.target.space();
    }
    this.#block += `${this.#fence ? line : withAddresses(line)}\n`;
    const [, mark, rest = ""] = FENCE.exec(line.trimEnd()) ?? [];
    if (mark && !this.#fence && !rest.includes("`")) this.#fence = { mark, opening: line.trim() };
    else if (mark && this.#fence && mark.startsWith(this.#fence.mark) && !rest) this.#fence = undefined;
    this.#afterBlank = !this.#fence && !line.trim();
    if (this.#block.length > (!this.#fence && line.includes("|") ? MAX_TABLE : MAX_BLOCK)) this.#finish();
  }

  #finish(): void {
    const rows = this.#rows(this.#block);
    this.target.print(rows);
    this.#continued = this.#fence !== undefined;
    this.#block = this.#fence ? `${this.#fence.opening}\n` : "";
  }

  #rows(text: string): string[] {
    const rows = this.render(text, this.target.width);
    while (rows.at(-1) === "") rows.pop();
    // The renderer closes a fence that is still open.
    return rows.slice(this.#continued ? 1 : 0, this.#fence ? -1 : undefined);
  }
}
