import type { ToolContext } from "@zq/core";
import type { CallOptions } from "../connection/connection.js";

const MAX_CALL_MS = 3_600_000;

/** Outside a tool call there is only a signal. */
export type CallContext = Pick<ToolContext, "signal"> & Partial<ToolContext>;

/** One call in flight, with a deadline that progress renews and that stands still while the user is asked. */
export class OpenCall {
  readonly options: CallOptions;
  readonly #controller = new AbortController();
  readonly #abort = (): void => this.#controller.abort(new Error("The call was interrupted."));
  #timer: NodeJS.Timeout | undefined;
  #paused = 0;

  constructor(
    private readonly quietSeconds: number,
    readonly context?: CallContext,
  ) {
    context?.signal.addEventListener("abort", this.#abort);
    if (context?.signal.aborted) this.#abort();
    this.#renew();
    this.options = {
      signal: this.#controller.signal,
      timeout: MAX_CALL_MS,
      onprogress: ({ progress, total, message }) => {
        this.#renew();
        if (message !== "") context?.progress?.(`${message ?? (total ? `${progress}/${total}` : progress)}\n`);
      },
    };
  }

  async paused<T>(work: () => Promise<T>): Promise<T> {
    this.#paused++;
    this.#renew();
    try {
      return await work();
    } finally {
      this.#paused--;
      this.#renew();
    }
  }

  end(): void {
    this.#paused++;
    this.#renew();
    this.context?.signal.removeEventListener("abort", this.#abort);
  }

  #renew(): void {
    clearTimeout(this.#timer);
    if (this.#paused > 0) return;
    const expire = (): void => this.#controller.abort(new Error(`No answer or progress in ${this.quietSeconds} s.`));
    this.#timer = setTimeout(expire, this.quietSeconds * 1000);
  }
}
