import { hash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { init, parse } from "es-module-lexer";
import { build, transform, transformSync } from "esbuild";
import type { Options } from "tsup";

/** What these entries import is what nearly every run needs. */
const USUAL_ENTRIES = ["run-task-", "repository-"];

/** The helpers for exports that esbuild puts at the head of a chunk. Most chunks have the same ones. */
const EXPORT_HELPERS = /var __defProp=Object\.defineProperty;.*?;(?=var stdin_exports=)/;

const NOT_ASCII = /[\u0080-\uffff]/g;

/** Makes each chunk of the CLI a script that V8 can cache, and builds `start.cjs`, which loads them. */
export const chunksAsScripts: NonNullable<Options["plugins"]>[number] = {
  name: "chunks-as-scripts",
  async renderChunk(code, { path }) {
    // The bundler heads each module with its path. Marked like this, the comment outlasts the transform.
    const headed = (await withoutDynamicImports(code)).replace(/^\/\/ (?=(\.\.|src)\/\S+$)/gm, "//! ");
    const script = await transform(headed, {
      format: "cjs",
      minifyWhitespace: true,
      define: { "import.meta": "importMeta" },
    });
    const chunk = `(function (module, require, importModule, importMeta) {"use strict";\n${script.code}})`;
    return { code: `({${JSON.stringify(basename(path))}: ${chunk}})` };
  },
  async buildEnd({ writtenFiles }) {
    const names = writtenFiles.map(({ name }) => basename(name)).sort();
    const main = names.find((name) => name.startsWith("main-")) ?? "";
    const usualFile = joinUsualChunks(main, names);
    await build({
      entryPoints: ["src/start/start.ts"],
      outfile: "dist/start.cjs",
      bundle: true,
      platform: "node",
      target: "node20",
      define: { MAIN_CHUNK: JSON.stringify(main), USUAL_FILE: JSON.stringify(usualFile) },
    });
  },
};

/**
 * Moves the usual chunks into one file, and returns its name. A file costs more to open than to read. The entries keep
 * their own files: the first use of a file is what renews the code cache, with the functions that this kind of run calls.
 */
function joinUsualChunks(main: string, names: string[]): string {
  const read = (name: string): string => readFileSync(join("dist", name), "utf8");
  const importsOf = (name: string): string[] => read(name).match(/(?<=require\("\.\/)[^"]+/g) ?? [];
  const entries = names.filter((name) => USUAL_ENTRIES.some((start) => name.startsWith(start)));
  const usual = new Set([main, ...entries.flatMap(importsOf)]);
  for (const name of usual) for (const imported of importsOf(name)) usual.add(imported);
  const helpers = EXPORT_HELPERS.exec(read(main))?.[0] ?? "";
  const chunks = [...usual].map((name) => read(name).replace(`\n${helpers}`, "\n"));
  const joined = inAscii(`(function () {"use strict";\n${helpers}\nreturn Object.assign(${chunks.join(",\n")})})()`);
  for (const name of usual) rmSync(join("dist", name));
  // The code cache goes by a file's name, and V8 would take the code of any other source of this length.
  const file = `main-${hash("sha256", joined).slice(0, 12)}.cjs`;
  writeFileSync(join("dist", file), joined);
  return file;
}

/**
 * One other character makes Node decode the whole file and hold it at twice the size. esbuild leaves such characters
 * in regular expressions, where an escape means the same, and in tagged templates, where it does not.
 */
function inAscii(code: string): string {
  const withoutTemplates = transformSync(code, { supported: { "template-literal": false } }).code;
  if (code.match(NOT_ASCII)?.length !== withoutTemplates.match(NOT_ASCII)?.length) {
    throw new Error("A tagged template in the usual chunks has a character outside ASCII. Move it to a plain string.");
  }
  return code.replace(NOT_ASCII, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** In a script that comes from V8's cache, `import()` no longer knows how to load. */
async function withoutDynamicImports(code: string): Promise<string> {
  await init;
  const [imports] = parse(code);
  const starts = imports.filter(({ d: dynamicAt }) => dynamicAt >= 0).map(({ ss: start }) => start + "import".length);
  return [0, ...starts].map((from, index) => code.slice(from, starts[index])).join("Module");
}
