import { format } from "node:util";

const METHODS = ["log", "info", "debug", "warn", "error"] as const;

/** Keeps what a tool pack logs out of the answer, the events and the live rows. Returns the way to stop. */
export function divertConsole(print: (text: string) => void): () => void {
  const original = Object.fromEntries(METHODS.map((name) => [name, console[name]]));
  for (const name of METHODS) console[name] = (...parts: unknown[]) => print(format(...parts));
  return () => void Object.assign(console, original);
}
