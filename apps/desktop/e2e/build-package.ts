import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

const CHECKS = {
  "libwebkit2gtk-4.1-dev": "pkg-config --exists webkit2gtk-4.1",
  "libayatana-appindicator3-dev": "pkg-config --exists ayatana-appindicator3-0.1",
  "webkit2gtk-driver": "command -v WebKitWebDriver",
  xvfb: "command -v Xvfb",
  xdotool: "command -v xdotool",
  dbus: "command -v dbus-daemon",
  "libglib2.0-bin": "command -v gdbus",
};
const fails = (command) => spawnSync("sh", ["-c", command]).status !== 0;

/** Builds the Debian package with a throwaway update key, and signs a copy as a later version. */
export default function buildPackage({ provide }) {
  if (fails("command -v cargo")) throw new Error("The desktop test needs Rust. Install it with rustup.");
  const missing = Object.keys(CHECKS).filter((name) => fails(CHECKS[name]));
  if (missing.length > 0) throw new Error(`The desktop test needs more: sudo apt-get install ${missing.join(" ")}`);

  const target = resolve("apps/desktop/src-tauri/target");
  const key = join(target, "test.key");
  const env = { ...process.env, TAURI_SIGNING_PRIVATE_KEY_PASSWORD: "" };
  const pnpm = (args, more = {}) =>
    execFileSync("pnpm", args, {
      cwd: "apps/desktop",
      env: { ...env, ...more },
      stdio: ["ignore", "ignore", "inherit"],
    });
  mkdirSync(target, { recursive: true });
  if (!existsSync(key)) pnpm(["exec", "tauri", "signer", "generate", "--ci", "-w", key]);

  const bundles = join(target, "release/bundle/deb");
  rmSync(bundles, { recursive: true, force: true });
  pnpm(["run", "package", "deb"], {
    ZQ_UPDATE_PUBLIC_KEY: readFileSync(`${key}.pub`, "utf8"),
    ZQ_UPDATE_URL: "http://127.0.0.1/replaced-by-each-test",
    TAURI_SIGNING_PRIVATE_KEY: readFileSync(key, "utf8"),
  });
  const deb = join(
    bundles,
    readdirSync(bundles).find((name) => name.endsWith(".deb")),
  );
  pnpm(["exec", "tauri", "signer", "sign", "-f", key, "--app-version", "99.0.0", deb]);
  provide("deb", deb);
}
