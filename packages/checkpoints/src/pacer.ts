import { setImmediate } from "node:timers/promises";

const SLICE_MS = 15;

/** Lets a long run of blocking file calls share the thread: `if (pacer.due) await pacer.rest()`. */
export class Pacer {
  #until = performance.now() + SLICE_MS;

  get due(): boolean {
    return performance.now() > this.#until;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.#until = performance.now() + SLICE_MS;
  }
}
