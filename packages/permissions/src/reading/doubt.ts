import type { AskingPart } from "@zq/core";

/** Ends the proof that a program only reads. Without a cause, it is no program that usually does. */
export class Doubt extends Error {
  constructor(readonly why: Omit<AskingPart, "command"> = {}) {
    super("It may do more than read.");
  }
}

export function doubt(cause: AskingPart["cause"], detail: string): never {
  throw new Doubt({ cause, detail: detail.slice(0, 200) });
}
