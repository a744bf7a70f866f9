import type { Catalogue } from "../../i18n/catalogue.js";
import type { Dialog } from "./dialog.js";

/** The silence after which a card takes keys: long enough to see it, and longer for someone in mid-sentence. */
const QUIET_MS = 300;
const QUIET_WITH_DRAFT_MS = 1500;
/** How long a letter must stand alone to be an answer, and no word's start. One that grants for longer must wait longer. */
const ALONE_MS = 600;
const ALONE_TO_GRANT_MS = 1500;
const ENTER = "\r";

interface Draft {
  readonly empty: boolean;
  key(data: string): void;
  paste(text: string): void;
}

/** Keeps what the user is typing from answering a card. Such keys go on into the draft, and none is lost. */
export class TypingGuard {
  /** Whether the keyboard has been quiet since the card appeared. */
  armed = false;
  #timer: NodeJS.Timeout | undefined;
  /** Letters that may be an answer or the start of a word. What follows tells which. */
  #held: string[] = [];
  /** The held letter that answers unless another follows. */
  #answer: string | undefined;
  #leftDraft = false;

  constructor(
    private readonly dialog: Dialog,
    private readonly draft: Draft,
    private readonly onChange: () => void,
    /** The user brought the question up, so a key that comes once it can be seen is meant for it. */
    private readonly expected = false,
  ) {
    this.#wait();
  }

  /** Whether keys go to the draft until Tab is pressed. No pause shows that a sentence has ended. */
  get inDraft(): boolean {
    return !this.draft.empty && !this.#leftDraft && !this.expected;
  }

  hint({ card }: Catalogue): string | undefined {
    if (this.#answer) return card.held(this.#answer.toUpperCase());
    return this.inDraft ? card.tabToAnswer : undefined;
  }

  key(data: string): void {
    const answers = this.dialog.answeredBy?.(data) ?? false;
    if (this.#answer) {
      if (data === ENTER) this.dialog.key(this.#answer);
      // A double tap is one answer.
      else if (data !== this.#answer) this.#type(data);
    } else if (this.inDraft) {
      if (this.armed && data === "\t") this.#leftDraft = true;
      else this.#type(data);
    } else if (!this.armed) {
      // An impatient answer, before the card could be read.
      const isEarly = this.draft.empty && (answers || (data === ENTER && this.#held.length === 1));
      if (isEarly && answers) this.#held.push(data);
      if (isEarly) this.#wait();
      else this.#type(data);
    } else if (answers && !this.expected) {
      this.#hold(data);
    } else if (!this.dialog.key(data)) {
      this.#type(data);
    }
  }

  paste(text: string): void {
    if (this.armed && !this.inDraft && this.dialog.paste(text)) return;
    this.#type();
    this.draft.paste(text);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #hold(key: string): void {
    this.#answer = key;
    this.#held.push(key);
    this.#after(/[ydn]/i.test(key) ? ALONE_MS : ALONE_TO_GRANT_MS, () => this.dialog.key(key));
  }

  #type(...keys: string[]): void {
    this.#answer = undefined;
    this.#leftDraft = false;
    // Before the keys, since Enter closes the card.
    this.#wait(QUIET_WITH_DRAFT_MS);
    for (const key of [...this.#held.splice(0), ...keys]) this.draft.key(key);
    if (this.#timer && this.draft.empty) this.#wait();
  }

  #wait(ms = this.draft.empty ? QUIET_MS : QUIET_WITH_DRAFT_MS): void {
    this.armed = false;
    this.#after(ms, () => {
      this.armed = true;
      this.onChange();
    });
  }

  #after(ms: number, act: () => void): void {
    this.stop();
    // Keys that arrived while the process was busy are read first, and start the wait again.
    const timer = setTimeout(() => setImmediate(() => timer === this.#timer && act()), ms);
    this.#timer = timer;
  }
}
