import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { Extension, NewPart } from "@zq/core";
import { MAX_MEDIA_FILE_BYTES } from "@zq/core/protocol";

/** Turns the files of the deprecated `ToolResult.images` into parts, so that they outlast those files. */
export const keepImages: Extension = {
  afterCall({ result }) {
    if (!result.images || result.parts) return undefined;
    const parts: NewPart[] = [];
    const missing: string[] = [];
    for (const { path, mimeType } of result.images) {
      const stats = statSync(path, { throwIfNoEntry: false });
      const fits = stats?.isFile() && stats.size > 0 && stats.size <= MAX_MEDIA_FILE_BYTES;
      if (fits) parts.push({ mimeType, name: basename(path), data: readFileSync(path, "base64") });
      else missing.push(`[${path} is not shown: it is missing, empty or over ${MAX_MEDIA_FILE_BYTES / 1e6} MB.]`);
    }
    return { parts, append: missing.join("\n") };
  },
};
