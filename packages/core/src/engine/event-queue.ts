/** Hands pushed items to one reader, and lets the writer wait until the reader wants more. */
export class EventQueue<Item> {
  #items: Item[] = [];
  #wake: (() => void) | undefined;
  #onDrained: ((readerStays: boolean) => void) | undefined;
  #readerLeft = false;

  push(item: Item): void {
    this.#items.push(item);
    this.#wake?.();
  }

  /** Resolves with true once the reader has dealt with every item, or with false once it has left. */
  drained(): Promise<boolean> {
    if (this.#readerLeft) return Promise.resolve(false);
    return new Promise((resolve) => {
      this.#onDrained = resolve;
      this.#wake?.();
    });
  }

  /** Yields items as they come, until `work` has settled and none is left. Throws what `work` throws. */
  async *until(work: Promise<unknown>): AsyncGenerator<Item, void> {
    let settled = false;
    const settle = (): void => {
      settled = true;
      this.#wake?.();
    };
    work.then(settle, settle);
    try {
      while (this.#items.length > 0 || !settled) {
        if (this.#items.length === 0) await this.#next();
        for (const item of this.#items.splice(0)) yield item;
      }
      await work;
    } finally {
      this.#readerLeft = true;
      this.#onDrained?.(false);
    }
  }

  #next(): Promise<void> {
    this.#onDrained?.(true);
    this.#onDrained = undefined;
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }
}
