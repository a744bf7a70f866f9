import { useSyncExternalStore } from "react";

/** State that lives outside React. */
export interface Source<T> {
  get(): T;
  subscribe(listener: () => void): () => void;
}

export class Value<T> implements Source<T> {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(initial: T) {
    this.#value = initial;
  }

  readonly get = (): T => this.#value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  set(value: T): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }
}

export function useValue<T>(source: Source<T>): T {
  return useSyncExternalStore(source.subscribe, source.get);
}
