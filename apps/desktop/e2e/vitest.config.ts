import { defineConfig } from "vitest/config";
import base from "../../../vitest.config.js";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["apps/desktop/e2e/*.test.ts"],
    globalSetup: ["apps/desktop/e2e/build-package.ts"],
    testTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
  },
});
