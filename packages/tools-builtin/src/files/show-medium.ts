import { basename } from "node:path";
import { AgentError, type NewPart, type ToolResult, toolSuccess } from "@zq/core";
import { MAX_MEDIA_FILE_BYTES, MAX_PART_BYTES } from "@zq/core/protocol";
import { readStart } from "@zq/host";
import { invalid } from "../arguments.js";
import { checkFileSize, preparePart } from "../media/prepare-part.js";
import { readPdf, textByPage } from "../media/read-pdf.js";

/** A page costs a model some 2,000 tokens as a picture, so a longer PDF is read as text, a part at a time. */
const MAX_WHOLE_PAGES = 10;
/** A scan has no text, so it is shown whole as far as providers send pages as pictures. */
const MAX_SCAN_PAGES = 40;
const MAX_TEXT_PAGES = 2000;
const MAX_TEXT_LENGTH = 5_000_000;

interface MediaFile {
  fd: number;
  size: number;
  path: string;
  mimeType: string;
  /** Whether the caller asked for certain lines. */
  ranged: boolean;
  /** Of a PDF, such as `12-14`. */
  pages?: string;
}

/** An image, a short PDF or a scan as a result with a part. Any other PDF as text, with a note to put above it. */
export async function showMedium(file: MediaFile): Promise<ToolResult | { note: string; text: string }> {
  const { fd, size, path, mimeType, ranged, pages } = file;
  checkFileSize(path, size, MAX_MEDIA_FILE_BYTES);
  const bytes = readStart(fd, size);
  if (mimeType !== "application/pdf") {
    const part = await preparePart(path, bytes);
    const scaled = part.data === bytes.toString("base64") ? "" : "converted to ";
    const lines = ranged ? " It has no lines, so it is shown whole." : "";
    return resultWith(part, `${path} is an image, ${scaled}${part.width}×${part.height} pixels.${lines}`);
  }
  const part = ranged || size > MAX_PART_BYTES ? undefined : await preparePart(path, bytes);
  const count = part?.pages ?? Number.POSITIVE_INFINITY;
  const whole =
    part && resultWith(part, `${path} is a PDF of ${count} ${count === 1 ? "page" : "pages"}, shown whole.`);
  if (whole && count <= MAX_WHOLE_PAGES) return whole;

  const [firstPage, lastPage] = pageRange(pages);
  const limits = {
    firstPage,
    maxPages: Math.min(lastPage - firstPage + 1, MAX_TEXT_PAGES),
    maxLength: MAX_TEXT_LENGTH,
  };
  const content = await readPdf(path, bytes, limits);
  if (content.texts.length === 0)
    throw new AgentError("past_end", `${path} has ${content.pages} pages. Ask for earlier ones.`);
  const isScan = content.texts.every((text) => !text?.trim());
  if (whole && isScan && count <= MAX_SCAN_PAGES) return whole;
  const more = pages ? "" : ' pages="12-14" reads only those pages.';
  const note = `[The text of a PDF, without its pictures. The line numbers are not the PDF's own.${more}]`;
  return { note, text: textByPage(content, limits, lastPage) };
}

function pageRange(pages: string | undefined): [first: number, last: number] {
  if (!pages) return [1, Number.POSITIVE_INFINITY];
  const [, first, last = first] = /^\s*(\d{1,6})\s*(?:-\s*(\d{1,6})\s*)?$/.exec(pages) ?? [];
  if (Number(first) >= 1 && Number(last) >= Number(first)) return [Number(first), Number(last)];
  throw invalid('pages is one page or one range, such as "3" or "12-14".');
}

function resultWith(part: NewPart, content: string): ToolResult {
  return { ...toolSuccess(content), parts: [{ ...part, name: basename(part.name ?? "") }] };
}
