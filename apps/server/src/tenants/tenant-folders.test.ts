import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { TenantFolders } from "./tenant-folders.js";

const NOBODY = 65_534;

it("removes a tenant whose commands left locked folders", async () => {
  const dataDir = scratch();
  // Root is not held to modes.
  if (process.geteuid?.() === 0) {
    chmodSync(dataDir, 0o777);
    process.seteuid?.(NOBODY);
    onTestFinished(() => process.seteuid?.(0));
  }
  const folders = new TenantFolders({ dataDir });
  const cache = join(folders.workspace("t"), "cache");
  mkdirSync(join(cache, "module"), { recursive: true });
  writeFileSync(join(cache, "module", "a.go"), "");
  chmodSync(join(cache, "module"), 0o555);
  chmodSync(cache, 0);
  await folders.remove("t");
  expect(existsSync(folders.root("t"))).toBe(false);
});
