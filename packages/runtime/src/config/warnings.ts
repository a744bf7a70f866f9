import { AgentError } from "@zq/core";

const MAX_WARNINGS = 200;

/** Something that was skipped, outside any session. The text may quote files, so an app must show it as text. */
export interface Warning {
  /** `untrusted` goes with an item of `Trust.pending()`. */
  kind: "config" | "untrusted";
  text: string;
}

/** Carries warnings from features to the app, each text once. */
export class Warnings {
  readonly #seen = new Map<string, Warning>();
  readonly #listeners = new Set<(warning: Warning) => void>();

  add(text: string, kind: Warning["kind"] = "config"): void {
    if (this.#seen.has(text) || this.#seen.size >= MAX_WARNINGS) return;
    const warning = { kind, text };
    this.#seen.set(text, warning);
    for (const listener of this.#listeners) listener(warning);
  }

  /** Runs `read`. An `AgentError` from it becomes a warning, and the result is then undefined. */
  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!AgentError.is(error)) throw error;
      this.add(`${error.message} It was skipped.`);
      return undefined;
    }
  }

  list(): Warning[] {
    return [...this.#seen.values()];
  }

  /** Calls `listener` with the warnings so far, then with each new one. Returns the way to stop. */
  subscribe(listener: (warning: Warning) => void): () => void {
    for (const warning of this.list()) listener(warning);
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
