/** Turns pushed items into a stream. */
export class EventQueue<Item> {
  #items: Item[] = [];
  #wake: (() => void) | undefined;

  push(item: Item): void {
    this.#items.push(item);
    this.#wake?.();
  }

  /** Yields items as they come, until `work` has settled and none is left. Throws what `work` throws. */
  async *until(work: Promise<unknown>): AsyncGenerator<Item, void> {
    let settled = false;
    const settle = (): void => {
      settled = true;
      this.#wake?.();
    };
    work.then(settle, settle);
    while (this.#items.length > 0 || !settled) {
      if (this.#items.length === 0) {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
      for (const item of this.#items.splice(0)) yield item;
    }
    await work;
  }
}
