// Builds the installers named in the argument, such as "deb" or "nsis,msi". See the README for the variables.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";

const [bundles] = process.argv.slice(2);
if (!bundles) throw new Error('Name the installers to build, such as "deb", "app,dmg" or "nsis,msi".');

const { ZQ_UPDATE_PUBLIC_KEY: pubkey, ZQ_UPDATE_URL: url } = process.env;
if (pubkey && !url) throw new Error("ZQ_UPDATE_PUBLIC_KEY is set without ZQ_UPDATE_URL. Set both, or neither.");
const updates = pubkey && {
  bundle: { createUpdaterArtifacts: true },
  plugins: {
    updater: { pubkey, endpoints: [url], dangerousInsecureTransportProtocol: url?.startsWith("http://127.0.0.1") },
  },
};

await import("./build-sidecar.js");
const tauri = createRequire(import.meta.url).resolve("@tauri-apps/cli/tauri.js");
const config = JSON.stringify(updates || {});
execFileSync(process.execPath, [tauri, "build", "--ci", "--bundles", bundles, "--config", config], {
  stdio: "inherit",
});
