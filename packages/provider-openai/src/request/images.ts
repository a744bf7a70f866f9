import type { Message } from "@zq/core";

const MAX_IMAGE_BYTES = 5_000_000;
const TYPES = /^image\/(png|jpeg|webp|gif)$/;

/** A result is text only, so its images follow in a user message. */
export function imageMessage({ tool_call_name: name = "the call", images }: Message): Message {
  return { role: "user", content: `The images in the result of ${name}:`, images };
}

/** Leaves out a file that is gone, too large or of a type that vendors refuse. */
export function imageURLs({ images = [] }: Message): string[] {
  return images.flatMap(({ path, mimeType }) => {
    const { readFileSync, statSync } = process.getBuiltinModule("node:fs");
    try {
      const stats = statSync(path);
      if (!TYPES.test(mimeType) || !stats.isFile() || stats.size > MAX_IMAGE_BYTES) return [];
      return `data:${mimeType};base64,${readFileSync(path, "base64")}`;
    } catch {
      return [];
    }
  });
}
