import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { getMimeType } from "hono/utils/mime";
import { Problem } from "./problem.js";

/** The page may call any server, because a profile can name one. */
const POLICY = [
  "default-src 'none'",
  ...["script", "style", "font", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' blob: data:",
  "connect-src 'self' http: https:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Serves the files that the build put beside the bundle. A path that is none of them is the page's to route. */
export function webApp(
  folder: string = fileURLToPath(new URL("./web", import.meta.url)),
): (path: string, acceptEncoding: string | undefined) => Response | undefined {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const files = new Map(
    entries
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [`/${relative(folder, file).replaceAll(sep, "/")}`, file]),
  );
  const loaded = new Map<string, { plain: Uint8Array<ArrayBuffer>; gzip: Uint8Array<ArrayBuffer> }>();

  return (path, acceptEncoding = "") => {
    if (!files.has(path) && extname(path)) return undefined;
    const file = files.get(path) ?? files.get("/index.html");
    if (!file) throw new Problem(404, "not_found", "This build has no web app. Run pnpm build, and start again.");
    let bytes = loaded.get(file);
    if (!bytes) {
      const plain = readFileSync(file);
      bytes = { plain, gzip: gzipSync(plain) };
      loaded.set(file, bytes);
    }
    const gzip = /\bgzip\b/.test(acceptEncoding);
    return new Response(gzip ? bytes.gzip : bytes.plain, {
      headers: {
        "content-type": getMimeType(file) ?? "application/octet-stream",
        "content-security-policy": POLICY,
        // An asset's name has its hash in it.
        "cache-control": path.startsWith("/assets/") && files.has(path) ? "max-age=31536000, immutable" : "no-cache",
        ...(gzip && { "content-encoding": "gzip" }),
      },
    });
  };
}
