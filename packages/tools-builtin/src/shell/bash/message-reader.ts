import { MAX_STATE_BYTES } from "../interpreter.js";

const MAX_MESSAGE_BYTES = 4096;
const MAX_SECTIONS = 8;

export interface MessageListener {
  onMessage(verb: string, id: number, rest: string): void;
  /** Without sections if the state was over the limit. */
  onSaved(sections: string[] | undefined): void;
}

/** Reads the launcher's stderr. A command can write there too, so everything that is gathered has a limit. */
export class MessageReader {
  /** What came before the first message: the complaint of a shell or sandbox that could not start. */
  preamble = "";
  #message: string | undefined;
  #sections: string[] | undefined;
  #size = 0;
  #begun = false;

  constructor(private readonly listener: MessageListener) {}

  push(chunk: Uint8Array): void {
    const pieces = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1").split("\0");
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) this.#toggle();
      if (this.#message !== undefined) this.#message = (this.#message + piece).slice(0, MAX_MESSAGE_BYTES);
      else if (!this.#begun) this.preamble = (this.preamble + piece).slice(0, MAX_MESSAGE_BYTES);
      else this.#gather(piece);
    }
  }

  #gather(piece: string): void {
    this.#size += piece.length;
    if (this.#sections && this.#size <= MAX_STATE_BYTES) this.#sections.push(this.#sections.pop() + piece);
  }

  #toggle(): void {
    const message = this.#message;
    this.#begun = true;
    this.#message = message === undefined ? "" : undefined;
    if (message === "save") {
      this.#sections = [""];
      this.#size = 0;
    } else if (message === "next") {
      if (this.#sections && this.#sections.length < MAX_SECTIONS) this.#sections.push("");
    } else if (message === "saved") {
      this.listener.onSaved(this.#size <= MAX_STATE_BYTES ? this.#sections : undefined);
      this.#sections = undefined;
    } else if (message !== undefined) {
      const [head = "", verb = "", id] = /^(\w+) (\d+) ?/.exec(message) ?? [];
      this.listener.onMessage(verb, Number(id), message.slice(head.length));
    }
  }
}
