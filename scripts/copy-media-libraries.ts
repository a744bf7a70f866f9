import { cpSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";

/** Of each package, the files that are used, and its licences. Bundling would inflate PDF.js, and cannot hold WebAssembly. */
const USED: Record<string, RegExp> = {
  "@jsquash/jpeg": /\.(js|wasm)$/,
  "@jsquash/png": /\.(js|wasm)$/,
  "@jsquash/resize": /\.js$|resize_bg\.wasm$/,
  "@jsquash/webp": /^(decode|utils)\.js$|webp_dec\.(js|wasm)$/,
  omggif: /^omggif\.js$/,
  unpdf: /^dist.pdfjs\.mjs$/,
};

/** Puts the decoders of images and PDFs beside a bundled app. Runs in the app's folder. */
export function copyMediaLibraries(): void {
  for (const [name, used] of Object.entries(USED)) {
    const folder = realpathSync(join("../../packages/tools-builtin/node_modules", name));
    const filter = (path: string): boolean => {
      const inside = relative(folder, path);
      if (statSync(path).isDirectory()) return !/^node_modules|types$/.test(inside);
      return used.test(inside) || inside.includes("LICENSE");
    };
    const copy = join("dist/libraries", name);
    cpSync(folder, copy, { recursive: true, filter });
    // Node needs `type` to load the files. The other fields name files that are left out.
    const manifest: Record<string, string> = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const { version, license, type } = manifest;
    writeFileSync(join(copy, "package.json"), JSON.stringify({ name, version, license, type }));
  }
}
