import { printable } from "../text/printable.js";
import { oneLine } from "../text/rich-text.js";

const PUSH_TITLE = "\x1b[22;2t";
const POP_TITLE = "\x1b[23;2t";
const BELL = "\x07";

/** What reaches a user who is looking elsewhere: the window's title, the bell and the terminal's notifications. */
export class TerminalWindow {
  #title = "";
  #active = false;

  constructor(private readonly out: NodeJS.WriteStream) {}

  start(): void {
    this.#active = true;
    this.out.write(PUSH_TITLE);
    if (this.#title) this.out.write(command(`2;${this.#title}`));
  }

  /** A terminal that keeps no stack of titles shows its default for an empty one. */
  stop(): void {
    if (this.#active) this.out.write(command("2;") + POP_TITLE);
    this.#active = false;
  }

  setTitle(text: string): void {
    const title = printable(oneLine(text, 100));
    if (this.#active && title !== this.#title) this.out.write(command(`2;${title}`));
    this.#title = title;
  }

  notify(text: string): void {
    if (this.#active) this.out.write(BELL + throughTmux(notification(printable(oneLine(text, 160)))));
  }
}

/** Each terminal knows one of three forms, and some know two, so only one is sent. */
function notification(text: string): string {
  const { KITTY_WINDOW_ID, VTE_VERSION, TERM = "" } = process.env;
  if (KITTY_WINDOW_ID || TERM.includes("kitty")) return command(`99;o=unfocused;zqagent: ${text}`);
  if (VTE_VERSION || /^(foot|rxvt)/.test(TERM)) return command(`777;notify;zqagent;${text.replaceAll(";", ",")}`);
  return command(`9;zqagent: ${text}`);
}

/** tmux drops what it does not know, and passes this on if `allow-passthrough` is set. */
function throughTmux(sequence: string): string {
  return process.env.TMUX ? `\x1bPtmux;${sequence.replaceAll("\x1b", "\x1b\x1b")}\x1b\\` : sequence;
}

function command(text: string): string {
  return `\x1b]${text}\x1b\\`;
}
