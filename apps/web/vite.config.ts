import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  resolve: {
    alias: {
      "@zq/client": fileURLToPath(new URL("../../packages/client/src/index.ts", import.meta.url)),
      "@zq/core/protocol": fileURLToPath(new URL("../../packages/core/src/protocol/index.ts", import.meta.url)),
    },
  },
  build: {
    // Safari stands for the desktop app's WebKit too.
    target: ["chrome111", "firefox121", "safari16.4"],
    // The server's CSP allows no font from a data: URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: { proxy: { "/v1": "http://127.0.0.1:8787" } },
});
