import { StdinBuffer } from "@earendil-works/pi-tui";

/** Bracketed paste, and the two ways in which terminals tell Shift-Enter from Enter. */
const MODES_ON = "\x1b[?2004h\x1b[>4;1m\x1b[>1u";
const MODES_OFF = "\x1b[<u\x1b[>4m\x1b[?2004l";

/** A file that is dragged to a terminal that marks no paste. */
const DRAGGED_PATH = /^(& )?['"]?(\/|~\/|[a-z]:\\|file:)[^\r]*\.(png|jpe?g|webp|gif|pdf)['"]? ?$/i;

export interface KeyHandler {
  key(data: string): void;
  paste(text: string): void;
  /** The terminal has gone. */
  end(): void;
}

/** Holds the terminal's input in raw mode, and cuts it into keys and pastes. */
export class Keyboard {
  readonly #buffer = new StdinBuffer({ timeout: 25 });
  #inPaste = false;
  #active = false;

  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly out: NodeJS.WriteStream,
    private readonly handler: KeyHandler,
  ) {
    this.#buffer.on("data", (data) => {
      // Two quick presses of Esc arrive as one sequence.
      for (const key of data === "\x1b\x1b" ? [...data] : [data]) handler.key(key);
    });
    this.#buffer.on("paste", (text) => {
      this.#inPaste = false;
      handler.paste(text);
    });
    input.setEncoding("utf8").on("error", handler.end).on("end", handler.end);
  }

  start(): void {
    this.#active = true;
    this.input.setRawMode(true).on("data", this.#take).resume();
    this.out.write(MODES_ON);
  }

  stop(): void {
    if (!this.#active) return;
    this.#active = false;
    this.out.write(MODES_OFF);
    this.#buffer.clear();
    this.input.off("data", this.#take).pause().setRawMode(false);
  }

  readonly #take = (data: string): void => {
    this.#inPaste ||= (this.#buffer.getBuffer() + data).includes("\x1b[200~");
    // Several lines in one read are a paste from a terminal that does not mark it.
    const unmarked = /[\r\n][^\r\n]/.test(data) || DRAGGED_PATH.test(data);
    if (!this.#inPaste && !data.includes("\x1b") && unmarked) this.handler.paste(data);
    else this.#buffer.process(data);
  };
}
