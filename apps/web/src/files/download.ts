import type { Client } from "@zq/client";
import { baseName } from "./paths.js";

const KEEP_MS = 60_000;

export async function download(client: Client, path: string): Promise<void> {
  saveAs(await client.files.download(path), baseName(path));
}

export function saveAs(content: Blob, name: string): void {
  // A blob URL has the app's origin, so its type must be one that no browser renders.
  const bytes = new Blob([content], { type: "application/octet-stream" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(bytes);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
