import { basename } from "node:path";
import { type NewPart, type ToolResult, toolSuccess } from "@zq/core";
import { MAX_MEDIA_FILE_BYTES, MAX_PART_BYTES } from "@zq/core/protocol";
import { readStart } from "@zq/host";
import { checkFileSize, preparePart } from "../media/prepare-part.js";
import { readPdf, textByPage } from "../media/read-pdf.js";

/** A page costs a model some 2,000 tokens as a picture, so a longer PDF is read as text, a part at a time. */
const MAX_WHOLE_PAGES = 10;
const TEXT_LIMITS = { maxPages: 2000, maxLength: 5_000_000 };

interface MediaFile {
  fd: number;
  size: number;
  path: string;
  mimeType: string;
  /** Whether the caller asked for certain lines. */
  ranged: boolean;
}

/** An image or a short PDF as a result with a part. Any other PDF as text, with a note to put above it. */
export async function showMedium(file: MediaFile): Promise<ToolResult | { note: string; text: string }> {
  const { fd, size, path, mimeType, ranged } = file;
  checkFileSize(path, size, MAX_MEDIA_FILE_BYTES);
  const bytes = readStart(fd, size);
  if (mimeType !== "application/pdf") {
    const part = await preparePart(path, bytes);
    const scaled = part.data === bytes.toString("base64") ? "" : "converted to ";
    const lines = ranged ? " It has no lines, so it is shown whole." : "";
    return resultWith(part, `${path} is an image, ${scaled}${part.width}×${part.height} pixels.${lines}`);
  }
  const part = ranged || size > MAX_PART_BYTES ? undefined : await preparePart(path, bytes);
  if (part?.pages && part.pages <= MAX_WHOLE_PAGES) {
    return resultWith(part, `${path} is a PDF of ${part.pages} ${part.pages === 1 ? "page" : "pages"}.`);
  }
  const text = textByPage(await readPdf(path, bytes, TEXT_LIMITS), TEXT_LIMITS);
  return { note: "[The text of a PDF, without its pictures. The line numbers are not the PDF's own.]", text };
}

function resultWith(part: NewPart, content: string): ToolResult {
  return { ...toolSuccess(content), parts: [{ ...part, name: basename(part.name ?? "") }] };
}
