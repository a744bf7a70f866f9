import type { Message } from "@zq/core";

const MAX_IMAGE_BYTES = 5_000_000;
const TYPES = /^image\/(png|jpeg|webp|gif)$/;

const made = new WeakMap<Message, Message>();

/** A result is text only, so its images follow in a user message, which is the same object each time. */
export function imageMessage(result: Message): Message {
  const content = `The images in the result of ${result.tool_call_name ?? "the call"}:`;
  const message = made.get(result) ?? { role: "user", content, images: result.images };
  made.set(result, message);
  return message;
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
