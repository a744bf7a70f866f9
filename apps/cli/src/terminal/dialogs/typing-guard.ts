import type { Dialog } from "./dialog.js";

/** The silence after which a card takes keys: long enough to see it, and longer for someone in mid-sentence. */
const QUIET_MS = 300;
const QUIET_WITH_DRAFT_MS = 1500;

interface Draft {
  readonly empty: boolean;
  key(data: string): void;
  paste(text: string): void;
}

/** Keeps what the user was typing from answering a card. Until the keyboard is quiet, keys go on into the draft. */
export class TypingGuard {
  armed = false;
  #timer: NodeJS.Timeout | undefined;
  /** Early keys that may be an impatient answer or the start of a word. What follows tells which. */
  #held: string[] = [];

  constructor(
    private readonly dialog: Dialog,
    private readonly draft: Draft,
    private readonly onArmed: () => void,
  ) {
    this.#wait();
  }

  key(data: string): void {
    if (this.armed && this.dialog.key(data)) return;
    if (this.draft.empty && this.dialog.answeredBy?.(data)) this.#held.push(data);
    else for (const key of [...this.#held.splice(0), data]) this.draft.key(key);
    this.#wait();
  }

  paste(text: string): void {
    if (this.armed && this.dialog.paste(text)) return;
    this.draft.paste(text);
    this.#wait();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #wait(): void {
    this.stop();
    this.armed = false;
    const arm = (): void => {
      this.armed = true;
      this.#held = [];
      this.onArmed();
    };
    // Keys that arrived while the process was busy are read first, and start the wait again.
    const timer = setTimeout(
      () => setImmediate(() => timer === this.#timer && arm()),
      this.draft.empty ? QUIET_MS : QUIET_WITH_DRAFT_MS,
    );
    this.#timer = timer;
  }
}
