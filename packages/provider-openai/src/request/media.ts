import type { Message, ModelRequest, Part } from "@zq/core";

const MAX_IMAGE_BYTES = 5_000_000;
const IMAGE_TYPES = /^image\/(png|jpeg|webp|gif)$/;

/** An image or a PDF, ready for a request. */
export interface Medium {
  type: "image" | "pdf";
  name: string;
  /** A `data:` URL. */
  url: string;
}

/** A message with its media loaded. Its text names each part that cannot be sent, and why. */
export type LoadedMessage = Message & { media?: Medium[] };

export async function loadMedia(
  message: Message,
  vision: boolean | undefined,
  readBlob: ModelRequest["readBlob"],
): Promise<LoadedMessage> {
  if (!message.parts) return { ...message, media: imageFiles(message) };
  const media: Medium[] = [];
  const lines = message.content ? [message.content] : [];
  for (const part of message.parts) {
    const { mimeType, name = mimeType } = part;
    const problem = problemWith(part, vision);
    const bytes = problem ? undefined : await readBlob?.(part.hash);
    if (!bytes) lines.push(`[${name} is not shown: ${problem ?? "it is no longer stored"}.]`);
    else media.push({ type: mimeType === "application/pdf" ? "pdf" : "image", name, url: dataURL(mimeType, bytes) });
  }
  return { ...message, content: lines.join("\n"), media };
}

function problemWith({ mimeType, size }: Part, vision: boolean | undefined): string | undefined {
  if (!vision) return "this model takes only text";
  if (mimeType === "application/pdf") return undefined;
  if (!IMAGE_TYPES.test(mimeType)) return "only PNG, JPEG, WebP, GIF and PDF can be sent";
  return size > MAX_IMAGE_BYTES ? `an image may have at most ${MAX_IMAGE_BYTES / 1e6} MB` : undefined;
}

/** For the deprecated `Message.images`. Leaves out a file that is gone, too large or of a type that vendors refuse. */
function imageFiles({ images = [] }: Message): Medium[] {
  return images.flatMap(({ path, mimeType }): Medium[] => {
    const { readFileSync, statSync } = process.getBuiltinModule("node:fs");
    try {
      const stats = statSync(path);
      if (!IMAGE_TYPES.test(mimeType) || !stats.isFile() || stats.size > MAX_IMAGE_BYTES) return [];
      return [{ type: "image", name: path, url: dataURL(mimeType, readFileSync(path)) }];
    } catch {
      return [];
    }
  });
}

function dataURL(mimeType: string, bytes: Uint8Array): string {
  return `data:${mimeType};base64,${Buffer.from(bytes).toString("base64")}`;
}
