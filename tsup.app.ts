import type { Options } from "tsup";
import { copyMediaLibraries } from "./scripts/copy-media-libraries.js";

/** Importing a built-in module as ESM evaluates all its lazy exports, which loads parts of Node that we never use. */
function withLazyBuiltins(code: string): string {
  return code.replace(
    /^import \{([^}]+)\} from ("node:[\w/]+");$/gm,
    (_, names: string, module: string) => `const {${names.replaceAll(" as ", ": ")}} = require(${module});`,
  );
}

/** How the CLI and the server are bundled. */
export const app: Options = {
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  banner: {
    js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
  plugins: [
    { name: "lazy-builtins", renderChunk: (code) => ({ code: withLazyBuiltins(code) }) },
    { name: "media-libraries", buildEnd: copyMediaLibraries },
  ],
  esbuildOptions(options) {
    // jsonc-parser's main file is a UMD module whose own imports a bundler cannot see.
    options.mainFields = ["module", "main"];
  },
};
