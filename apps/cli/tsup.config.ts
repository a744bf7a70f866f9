import { defineConfig } from "tsup";
import { chunksAsScripts } from "../../scripts/chunks-as-scripts.js";
import { app } from "../../tsup.app.js";

export default defineConfig({
  ...app,
  outExtension: () => ({ js: ".cjs" }),
  plugins: [...(app.plugins ?? []), chunksAsScripts],
  esbuildOptions(options, context) {
    app.esbuildOptions?.(options, context);
    options.entryNames = "[name]-[hash]";
  },
});
