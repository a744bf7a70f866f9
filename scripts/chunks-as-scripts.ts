import { basename } from "node:path";
import { init, parse } from "es-module-lexer";
import { build, transform } from "esbuild";
import type { Options } from "tsup";

/** Makes each chunk of the CLI a script that V8 can cache, and builds `start.cjs`, which loads them. */
export const chunksAsScripts: NonNullable<Options["plugins"]>[number] = {
  name: "chunks-as-scripts",
  async renderChunk(code) {
    // The bundler heads each module with its path. Marked like this, the comment outlasts the transform.
    const headed = (await withoutDynamicImports(code)).replace(/^\/\/ (?=(\.\.|src)\/\S+$)/gm, "//! ");
    const script = await transform(headed, {
      format: "cjs",
      minifyWhitespace: true,
      define: { "import.meta": "importMeta" },
    });
    return { code: `(function (module, require, importModule, importMeta) {"use strict";\n${script.code}})\n` };
  },
  async buildEnd({ writtenFiles }) {
    const main = writtenFiles.map(({ name }) => basename(name)).find((name) => name.startsWith("main-"));
    await build({
      entryPoints: ["src/start/start.ts"],
      outfile: "dist/start.cjs",
      bundle: true,
      platform: "node",
      target: "node20",
      define: { MAIN_CHUNK: JSON.stringify(main) },
    });
  },
};

/** In a script that comes from V8's cache, `import()` no longer knows how to load. */
async function withoutDynamicImports(code: string): Promise<string> {
  await init;
  const [imports] = parse(code);
  const starts = imports.filter(({ d: dynamicAt }) => dynamicAt >= 0).map(({ ss: start }) => start + "import".length);
  return [0, ...starts].map((from, index) => code.slice(from, starts[index])).join("Module");
}
