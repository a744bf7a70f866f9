// Puts the server, its dependencies and this Node binary where Tauri bundles them from, and draws the icons.
import { execFileSync, execSync } from "node:child_process";
import { chmodSync, copyFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

if ("node_shared" in process.config.variables && process.config.variables.node_shared) {
  throw new Error("This Node needs libnode beside it, so it cannot be embedded. Build with Node from nodejs.org.");
}
const target = /^host: (.+)$/m.exec(execFileSync("rustc", ["-vV"], { encoding: "utf8" }))?.[1];
const node = `src-tauri/sidecar/zqagent-node-${target}${process.platform === "win32" ? ".exe" : ""}`;

rmSync("src-tauri/sidecar", { recursive: true, force: true });
for (const command of [
  "pnpm --workspace-root exec turbo run build --filter=@zq/server --output-logs=errors-only",
  // Installers cannot hold pnpm's links, hence the hoisted layout.
  "pnpm --filter=@zq/server deploy --prod --config.node-linker=hoisted src-tauri/sidecar/engine",
  "pnpm exec tauri icon icon.svg",
]) {
  execSync(command, { stdio: "inherit" });
}
copyFileSync(process.execPath, node);
chmodSync(node, 0o755);
