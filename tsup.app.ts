import { readFile } from "node:fs/promises";
import type { Options } from "tsup";
import { copyMediaLibraries } from "./scripts/copy-media-libraries.js";

/** The bundler keeps the comments inside classes, and every start would read them. */
const withoutComments: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "without-comments",
  setup(build) {
    build.onLoad({ filter: /\.ts$|[\\/]commander[\\/].*\.js$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
      const options = { loader: "ts", sourcefile: path, minifyWhitespace: true, tsconfigRaw } as const;
      return { contents: (await build.esbuild.transform(source, options)).code };
    });
  },
};

/** How the CLI and the server are bundled. */
export const app: Options = {
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  splitting: true,
  minifySyntax: true,
  clean: true,
  removeNodeProtocol: false,
  plugins: [{ name: "media-libraries", buildEnd: copyMediaLibraries }],
  esbuildPlugins: [withoutComments],
  esbuildOptions(options) {
    // jsonc-parser's main file is a UMD module whose own imports a bundler cannot see.
    options.mainFields = ["module", "main"];
  },
};
