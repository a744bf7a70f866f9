import { type Argument, type FolderStep, programOf } from "./part.js";

/** The steps after a command of these words has run in the shell itself. */
export function afterCommand(words: Argument[], previous: FolderStep | undefined): FolderStep | undefined {
  const own = ["builtin", "command"].includes(programOf(words)) ? words.slice(1) : words;
  const program = programOf(own);
  if (program === "popd") return { previous };
  if (program !== "cd" && program !== "pushd") return previous;
  const to = own.slice(1).find(({ value }) => !/^-./.test(value))?.value ?? "~";
  return to === "-" ? { previous } : { to, previous };
}

/** The steps for a program that is told where to work, as by `git -C web`. */
export function forProgram(words: Argument[], previous: FolderStep | undefined): FolderStep | undefined {
  if (!["git", "make", "env"].includes(programOf(words))) return previous;
  const at = words.findIndex(({ value }) => value === "-C");
  return at === -1 ? previous : { to: words[at + 1]?.value, optional: true, previous };
}

/** The same steps, where those after `since` may not have run. */
export function optionalSince(since: FolderStep | undefined, step: FolderStep | undefined): FolderStep | undefined {
  if (!step || step === since) return step;
  return { to: step.to, optional: true, previous: optionalSince(since, step.previous) };
}
