import { createHash } from "node:crypto";
import { AgentError, type NewPart } from "@zq/core";
import { MAX_MEDIA_FILE_BYTES, MAX_PART_BYTES } from "@zq/core/protocol";
import { fitImage } from "./fit-image.js";
import { mediaTypeOf } from "./media-type.js";
import { readPdf } from "./read-pdf.js";

const MAX_REMEMBERED = 200;

type Facts = Omit<NewPart, "name" | "data">;

/** By hash. A file is prepared when it is read, and passes here again when it is stored. */
const prepared = new Map<string, Facts>();

export async function preparePart(name: string, bytes: Uint8Array): Promise<NewPart> {
  checkFileSize(name, bytes.length, MAX_MEDIA_FILE_BYTES);
  const known = prepared.get(hashOf(bytes));
  const { bytes: ready, ...facts } = known ? { bytes, ...known } : await prepare(name, bytes);
  prepared.set(hashOf(ready), facts);
  if (prepared.size > MAX_REMEMBERED) prepared.delete(prepared.keys().next().value as string);
  return { ...facts, name, data: Buffer.from(ready).toString("base64") };
}

async function prepare(name: string, bytes: Uint8Array): Promise<Facts & { bytes: Uint8Array }> {
  const mimeType = mediaTypeOf(bytes);
  if (bytes.length === 0) throw new AgentError("unsupported_media", `${name} is empty. Save it again.`);
  if (!mimeType) {
    throw new AgentError("unsupported_media", `${name} is not a PNG, JPEG, WebP, GIF or PDF. Save it as one of these.`);
  }
  if (mimeType !== "application/pdf") return fitImage(name, bytes, mimeType);
  checkFileSize(name, bytes.length, MAX_PART_BYTES);
  const { pages } = await readPdf(name, bytes, { maxPages: 1, maxLength: 1 });
  return { bytes, mimeType, pages };
}

export function checkFileSize(name: string, size: number, limit: number): void {
  if (size <= limit) return;
  const megabytes = Math.ceil(size / 1e5) / 10;
  throw new AgentError(
    "too_large",
    `${name} has ${megabytes} MB, and the limit is ${limit / 1e6} MB. Use a smaller file.`,
  );
}

function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
