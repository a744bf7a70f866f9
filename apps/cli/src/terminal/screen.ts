import { CURSOR_MARKER, truncateToWidth, visibleWidth } from "@earendil-works/pi-tui";

/** Output is drawn at most this often. A key is drawn at once. */
const FRAME_MS = 33;
/** Erasing only its end would leave a row marked as wrapped, and the next resize would join it to its neighbour. */
const ERASE_ROW = "\x1b[2K";

/**
 * Finished rows go once into the terminal's own scrollback. Below them lie the live rows, which alone are redrawn, so
 * a frame costs the same however long the session is.
 */
export class Screen {
  #finished: string[] = [];
  #live: string[] = [];
  #cursor = { row: 0, column: 0 };
  #columns = 0;
  #lastBlank = true;
  #timer: NodeJS.Timeout | undefined;
  #immediate: NodeJS.Immediate | undefined;
  #active = false;

  /** `render` gives the live rows. `CURSOR_MARKER` in one of them places the cursor. */
  constructor(
    private readonly out: NodeJS.WriteStream,
    private readonly render: () => string[],
  ) {}

  /** The last column stays free, because terminals differ in when they wrap. */
  get width(): number {
    return Math.max(8, (this.out.columns || 80) - 1);
  }

  get height(): number {
    return Math.max(3, (this.out.rows || 24) - 1);
  }

  /** Whether the finished output ends with an empty row. */
  get spaced(): boolean {
    return this.#lastBlank;
  }

  start(): void {
    this.#active = true;
    this.out.on("resize", this.drawSoon);
    this.drawSoon();
  }

  print(rows: string[]): void {
    for (const row of rows) this.#finished.push(row);
    if (rows.length > 0) this.#lastBlank = rows.at(-1) === "";
    this.drawNextFrame();
  }

  /** Prints an empty row, unless there is one. */
  space(): void {
    if (!this.#lastBlank) this.print([""]);
  }

  drawNextFrame(): void {
    if (this.#active) this.#timer ??= setTimeout(() => this.#draw(this.render()), FRAME_MS);
  }

  readonly drawSoon = (): void => {
    if (this.#active) this.#immediate ??= setImmediate(() => this.#draw(this.render()));
  };

  /** Scrolls everything out of sight. The scrollback keeps it. */
  clear(): void {
    this.#draw([]);
    this.out.write(`${"\n".repeat(this.height)}\x1b[H`);
    this.drawSoon();
  }

  /** Takes the live rows away and leaves the cursor below the finished ones. */
  stop(): void {
    if (!this.#active && this.#finished.length === 0) return;
    this.#active = false;
    this.out.off("resize", this.drawSoon);
    this.#draw([]);
    this.out.write("\x1b[?25h");
  }

  #draw(wanted: string[]): void {
    clearTimeout(this.#timer);
    clearImmediate(this.#immediate);
    this.#timer = this.#immediate = undefined;
    const { rows, cursor } = this.#fit(wanted);
    const resized = this.#columns !== this.out.columns;
    const kept = resized || this.#finished.length > 0 ? [] : this.#live;
    const up = resized ? this.#rowsAboveCursor() : this.#cursor.row;
    const finished = this.#finished.map((row) => `${ERASE_ROW}${row}\x1b[0m\x1b[K\r\n`).join("");
    const live = rows.map((row, at) => (row === kept[at] && at < rows.length - 1 ? "" : `${ERASE_ROW}${row}\x1b[0m`));
    const place = cursor ?? { row: rows.length - 1, column: 0 };
    const back = `\r${move(rows.length - 1 - place.row, "A")}${move(place.column, "C")}${cursor ? "\x1b[?25h" : ""}`;
    this.out.write(`\x1b[?2026h\x1b[?25l\r${move(up, "A")}${finished}${live.join("\r\n")}\x1b[J${back}\x1b[?2026l`);
    this.#finished = [];
    this.#live = rows;
    this.#cursor = place;
    this.#columns = this.out.columns;
  }

  /** Live rows must never scroll off the top, where they could not be erased. */
  #fit(wanted: string[]): { rows: string[]; cursor?: { row: number; column: number } } {
    const marked = wanted.findIndex((row) => row.includes(CURSOR_MARKER));
    const overflow = Math.max(0, wanted.length - this.height);
    const first = marked < 0 ? overflow : Math.min(overflow, marked);
    const rows = wanted.slice(first, first + this.height).map((row) => {
      const text = row.replace(CURSOR_MARKER, "").trimEnd();
      return visibleWidth(text) > this.width ? truncateToWidth(text, this.width, "") : text;
    });
    if (marked < 0) return { rows: rows.length > 0 ? rows : [""] };
    const column = visibleWidth(wanted[marked]?.split(CURSOR_MARKER)[0] ?? "");
    return { rows, cursor: { row: marked - first, column: Math.min(column, this.width) } };
  }

  /** A terminal that became narrower has wrapped the live rows again. */
  #rowsAboveCursor(): number {
    const columns = this.out.columns || 80;
    const above = this.#live.slice(0, this.#cursor.row);
    const wrapped = above.reduce((sum, row) => sum + Math.max(1, Math.ceil(visibleWidth(row) / columns)), 0);
    return wrapped + Math.floor(this.#cursor.column / columns);
  }
}

function move(count: number, direction: "A" | "C"): string {
  return count > 0 ? `\x1b[${count}${direction}` : "";
}
