import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { workspacePackages } from "../../scripts/workspace-packages.js";

/** Packs every published package and the example tool pack once, as `tarballs` by package name. */
export default function packAll({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "zq-tarballs-"));
  const published = workspacePackages(".").filter((found) => !found.private);
  const tarballs = {};
  for (const { name, folder: cwd } of [...published, { name: "tool-pack", folder: "examples/tool-pack" }]) {
    tarballs[name] = join(folder, `${name.replace("@zq/", "")}.tgz`);
    execFileSync("pnpm", ["pack", "--out", tarballs[name]], { cwd, stdio: "pipe" });
  }
  provide("tarballs", tarballs);
  return () => rmSync(folder, { recursive: true, force: true });
}
