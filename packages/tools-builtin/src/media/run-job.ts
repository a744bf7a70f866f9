import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { AgentError } from "@zq/core";

const MAX_SECONDS = 30;
const MAX_HEAP_MB = 1000;
const MAX_THREADS = Math.min(availableParallelism(), 4);

/** Loads the files that a job asked for, by names such as `@jsquash/png/decode.js`. */
export interface Libraries {
  module<Module>(file: string): Promise<Module>;
  wasm(file: string): Promise<object>;
}

/** It is sent to its thread as source text, so it may use nothing from the file that it stands in but types. */
export type Job<Input, Output> = (input: Input, libraries: Libraries) => Promise<Output>;

/** Source text, so that no bundler has a second entry to find. A bundler that keeps names adds calls of `__name`. */
function workerSource(job: string): string {
  return `const __name = (value) => value;
    const { parentPort, workerData: { input, urls } } = require("node:worker_threads");
    (${job})(input, {
      module: (file) => import(urls[file]),
      wasm: (file) => WebAssembly.compile(require("node:fs").readFileSync(new URL(urls[file]))),
    }).then((output) => parentPort.postMessage(output));`;
}

const lanes: Promise<unknown>[] = [];
let started = 0;

/**
 * Runs a decoder on a thread of its own. A file can keep a decoder busy for minutes, and WebAssembly never gives memory
 * back: only ending the thread ends both.
 */
export function runJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  files: readonly string[],
  name: string,
): Promise<Output> {
  const urls = Object.fromEntries(files.map((file) => [file, libraryUrl(file)]));
  const lane = started++ % MAX_THREADS;
  const done = Promise.resolve(lanes[lane]).then(() => runThread<Output>(String(job), { input, urls }, name));
  lanes[lane] = done.then(ignore, ignore);
  return done;
}

function ignore(): void {}

async function runThread<Output>(job: string, workerData: unknown, name: string): Promise<Output> {
  const worker = new Worker(workerSource(job), {
    eval: true,
    workerData,
    env: {},
    execArgv: [],
    // What a decoder prints must not reach the program's own output.
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  worker.on("error", ignore);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), MAX_SECONDS * 1000);
  try {
    return (await once(worker, "message", { signal: timeout.signal }))[0];
  } catch (error) {
    if (!timeout.signal.aborted && (error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new AgentError(
      "too_large",
      `${name} takes more than ${MAX_SECONDS} seconds or ${MAX_HEAP_MB} MB of memory to read. Use a smaller file.`,
    );
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}

/** A bundled app has the files in `libraries`, where `scripts/copy-media-libraries.ts` puts them. */
function libraryUrl(file: string): string {
  const bundled = new URL(`./libraries/${file}`, import.meta.url);
  if (existsSync(bundled)) return bundled.href;
  const [, name = "", inside = ""] = /^((?:@[^/]+\/)?[^/]+)\/(.+)$/.exec(file) ?? [];
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const found = folders.map((folder) => `${folder}/${name}/${inside}`).find((path) => existsSync(path));
  if (found) return pathToFileURL(found).href;
  throw new AgentError("missing_library", `Images and PDFs need the package ${name}. Install it beside this program.`);
}
