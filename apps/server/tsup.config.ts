import { cpSync, existsSync } from "node:fs";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  external: ["pg-native"],
  banner: {
    js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    // jsonc-parser's main file is a UMD module whose own imports a bundler cannot see.
    options.mainFields = ["module", "main"];
  },
  async onSuccess() {
    // turbo.json builds it first. Without it the API still works, which is quicker while you work on that.
    if (existsSync("../web/dist")) cpSync("../web/dist", "dist/web", { recursive: true });
  },
});
