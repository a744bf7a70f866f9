import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { AgentError } from "@zq/core";

const BATCH_TIMEOUT_MS = 3000;

/** Source text, so that no bundler has a second entry to find. The pattern reaches it as data. */
const WORKER = `import("node:worker_threads").then(({ parentPort, workerData: { pattern, max } }) => {
  parentPort.on("message", (texts) => parentPort.postMessage(texts.map((text) => {
    const found = [];
    const lines = text.split(/\\r?\\n/);
    if (lines.at(-1) === "") lines.pop();
    for (let index = 0; index < lines.length && found.length < max; index++) if (pattern.test(lines[index])) found.push(index);
    return found;
  })));
});`;

const POSIX_CLASSES: Record<string, string> = {
  alnum: "a-zA-Z0-9",
  alpha: "a-zA-Z",
  blank: " \\t",
  digit: "0-9",
  lower: "a-z",
  space: "\\s",
  upper: "A-Z",
  word: "\\w",
  xdigit: "0-9a-fA-F",
};

/** Matches on another thread, because only ending its thread stops a regular expression that backtracks without end. */
export class LineMatcher {
  readonly #worker: Worker;

  constructor(pattern: string, ignoreCase: boolean, max: number) {
    const workerData = { pattern: compile(pattern, ignoreCase), max };
    this.#worker = new Worker(WORKER, { eval: true, workerData, env: {}, execArgv: [] });
    // `match` reports a failure while it waits. At any other time it is of no use to anyone.
    this.#worker.on("error", () => undefined);
  }

  /** For each text, the lines that match, counted from 0. */
  async match(texts: string[]): Promise<number[][]> {
    this.#worker.postMessage(texts);
    try {
      return (await once(this.#worker, "message", { signal: AbortSignal.timeout(BATCH_TIMEOUT_MS) }))[0];
    } catch {
      throw new AgentError(
        "slow_pattern",
        "The pattern takes too long to match. Simplify it: avoid nested repeats like (a+)+.",
      );
    }
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }
}

/** Takes the parts of ripgrep's syntax that models use and JavaScript lacks. */
function compile(pattern: string, ignoreCase: boolean): RegExp {
  const flags = ignoreCase || pattern.startsWith("(?i)") ? "i" : "";
  const source = pattern
    .replace(/^\(\?i\)/, "")
    .replaceAll("(?P<", "(?<")
    .replace(
      /\[:(\w+):\]/g,
      (whole, name: string) => (Object.hasOwn(POSIX_CLASSES, name) && POSIX_CLASSES[name]) || whole,
    )
    .replace(/\\p\{(Han|Hiragana|Katakana|Hangul|Cyrillic|Greek|Latin|Arabic)\}/g, "\\p{Script=$1}");
  let problem: unknown;
  // Unicode mode refuses needless escapes, such as \" and \-.
  for (const mode of ["u", ""]) {
    try {
      return new RegExp(source, flags + mode);
    } catch (error) {
      problem = error;
    }
  }
  const reason = String(problem).split(": ").at(-1);
  throw new AgentError(
    "invalid_pattern",
    `Invalid pattern. ${reason}.\nEscape characters such as ( [ { with a backslash.`,
  );
}
