import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { openCodeCache } from "./code-cache.js";

/** The name of the chunk that holds `main`. The build fills it in. */
declare const MAIN_CHUNK: string;

/** What `scripts/chunks-as-scripts.ts` makes of a chunk. */
type Chunk = (
  module: { exports: unknown },
  require: (specifier: string) => unknown,
  importModule: (specifier: string) => Promise<unknown>,
  importMeta: { url: string },
) => void;

/** Runs the bundle beside this file. Its chunks are loaded as they are needed, without Node's slower module loaders. */
export function start(args: string[]): Promise<void> {
  const cache = openCodeCache();
  const loaded = new Map<string, { script: Script; module: { exports: unknown } }>();
  let compiledAnew = false;

  function load(name: string): unknown {
    const known = loaded.get(name);
    if (known) return known.module.exports;
    const filename = join(__dirname, name);
    const cachedData = cache?.read(name);
    const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
    if (!cachedData || script.cachedDataRejected) compiledAnew = true;
    const module = { exports: {} };
    const run: Chunk = script.runInThisContext();
    run(module, requireModule, importModule, {
      get url() {
        return pathToFileURL(filename).href;
      },
    });
    loaded.set(name, { script, module });
    return module.exports;
  }

  function requireModule(specifier: string): unknown {
    return specifier.startsWith("./") ? load(specifier.slice(2)) : require(specifier);
  }

  async function importModule(specifier: string): Promise<unknown> {
    return /^(\.\/|node:)/.test(specifier) ? requireModule(specifier) : import(specifier);
  }

  // At the end, since V8 compiles a function when it first runs. A run that needed a new chunk has also run
  // new functions of the others, so all are saved.
  process.on("exit", () => {
    if (!compiledAnew || !cache) return;
    for (const [name, { script }] of loaded) cache.write(name, script.createCachedData());
  });
  return (load(MAIN_CHUNK) as typeof import("../main.js")).main(args);
}
