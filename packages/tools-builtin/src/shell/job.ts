import { errorMessage, type Spill } from "@zq/core";
import { within } from "./deferred.js";
import type { Interpreter, RunningCommand } from "./interpreter.js";
import type { OutputBuffer } from "./output-buffer.js";

/** A background command, or the processes that a foreground one left behind. */
export class Job {
  /** Settles when it has ended, and never rejects. */
  readonly ended: Promise<void>;
  #outcome: string | undefined;
  #killed = false;

  constructor(
    readonly id: number,
    readonly interpreter: Interpreter,
    private readonly command: RunningCommand,
    private readonly output: OutputBuffer,
    background: boolean,
  ) {
    this.ended = Promise.all([command.exited, command.closed])
      .then(([{ code }]) => (background && code !== null ? `ended with exit code ${code}` : "has ended"))
      .catch((error: unknown) => `failed: ${errorMessage(error)}`)
      .then((outcome) => {
        this.#outcome = outcome;
      });
  }

  get running(): boolean {
    return this.#outcome === undefined && !this.#killed;
  }

  async kill(): Promise<void> {
    if (!this.running) return;
    await this.command.stop();
    await within(this.ended, 500);
    this.#killed = true;
  }

  /** Its status, and the output since the last report. */
  report(spill: Spill | undefined): string {
    const status = this.#killed ? "was killed" : (this.#outcome ?? "is running");
    const output = this.output.take(spill);
    return `Job ${this.id} ${status}.${output ? `\n${output}` : " No new output."}`;
  }
}
