import { cpSync, existsSync } from "node:fs";
import { defineConfig } from "tsup";
import { app } from "../../tsup.app.js";

export default defineConfig({
  ...app,
  external: ["pg-native"],
  async onSuccess() {
    if (existsSync("../web/dist")) cpSync("../web/dist", "dist/web", { recursive: true });
  },
});
