import type { Source } from "./value.js";

const VERSION = 1;
const PREFIX = "zq:";
const CHANGED = "zq-stored";

type Area = "localStorage" | "sessionStorage";

export interface Stored<T> extends Source<T> {
  set(value: T): void;
}

/**
 * A value in the browser's storage, as `{ version, value }`, which follows changes from other tabs.
 * Where the storage is full or blocked, the value lives in memory until the page closes.
 */
export function stored<T>(
  name: string,
  empty: T,
  isValid: (value: unknown) => value is T,
  area: Area = "localStorage",
): Stored<T> {
  const key = PREFIX + name;
  let known: { raw: string | null; value: T; readable: boolean } = { raw: null, value: empty, readable: true };

  const get = (): T => {
    const raw = attempt(() => window[area].getItem(key)) ?? null;
    if (raw === known.raw) return known.value;
    const { version, value } = attempt(() => JSON.parse(raw ?? "") as { version?: unknown; value?: unknown }) ?? {};
    known =
      version === VERSION && isValid(value) ? { raw, value, readable: true } : { raw, value: empty, readable: !raw };
    return known.value;
  };

  return {
    get,
    set(value) {
      get();
      attempt(() => {
        if (!known.readable) window[area].setItem(`${key}:unreadable`, known.raw ?? "");
        if (JSON.stringify(value) === JSON.stringify(empty)) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify({ version: VERSION, value }));
      });
      get();
      known.value = value;
      window.dispatchEvent(new Event(CHANGED));
    },
    subscribe(listener) {
      for (const type of ["storage", CHANGED]) window.addEventListener(type, listener);
      return () => {
        for (const type of ["storage", CHANGED]) window.removeEventListener(type, listener);
      };
    },
  };
}

/** Removes every value whose name starts like this. */
export function forgetStored(start: string): void {
  attempt(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
  });
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

/** A check for an object whose named fields are all text. */
export function hasTexts<T>(...fields: (keyof T & string)[]): (value: unknown) => value is T {
  return (value): value is T => fields.every((field) => isText((value as Record<string, unknown> | null)?.[field]));
}

export function listOf<T>(isItem: (value: unknown) => value is T): (value: unknown) => value is T[] {
  return (value): value is T[] => Array.isArray(value) && value.every(isItem);
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
