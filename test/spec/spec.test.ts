import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";

it("holds every signature that the specification declares", () => {
  const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "test/spec"], { encoding: "utf8" });
  expect(tsc.stdout).toBe("");
  expect(tsc.status).toBe(0);
});
