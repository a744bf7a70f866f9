import type { Client } from "@zq/client";
import { extensionOf } from "./paths.js";

export const MAX_TEXT_BYTES: number = 256 * 1024;
const MAX_IMAGE_BYTES = 10 * 2 ** 20;

const IMAGE_TYPES = new Map([
  ...["png", "jpeg", "gif", "webp", "avif", "bmp"].map((name) => [name, `image/${name}`] as const),
  ["jpg", "image/jpeg"],
  ["svg", "image/svg+xml"],
]);

export type Preview = { kind: "text"; text: string; cut: boolean } | { kind: "image"; url: string } | { kind: "none" };

export async function loadPreview(client: Client, path: string): Promise<Preview> {
  const type = IMAGE_TYPES.get(extensionOf(path));
  const limit = type ? MAX_IMAGE_BYTES : MAX_TEXT_BYTES;
  const blob = await client.files.download(path, { maxBytes: limit + 1 });
  const cut = blob.size > limit;
  if (type) return cut ? { kind: "none" } : { kind: "image", url: await dataUrl(new Blob([blob], { type })) };
  const text = decode(new Uint8Array(await blob.slice(0, limit).arrayBuffer()), cut);
  return text.includes("\0") ? { kind: "none" } : { kind: "text", text, cut };
}

/** UTF-16 by its mark, then UTF-8, then the two legacy encodings that our users meet most. */
function decode(bytes: Uint8Array, cut: boolean): string {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  for (const encoding of marked ? [marked] : ["utf-8", "gb18030"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: cut });
    } catch {}
  }
  return new TextDecoder("windows-1252").decode(bytes);
}

/** Not a blob URL: opened in a tab of its own, that would run an SVG's scripts on the app's origin. */
function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
