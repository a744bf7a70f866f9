import { AgentError } from "@zq/core";
import { PDF_LIBRARY, type PdfContent, pdfJob } from "./pdf-job.js";
import { runJob } from "./run-job.js";

export interface PdfLimits {
  /** The default is 1. */
  firstPage?: number;
  maxPages: number;
  maxLength: number;
}

/** Throws if the PDF is damaged or needs a password. */
export async function readPdf(name: string, bytes: Uint8Array, limits: PdfLimits): Promise<PdfContent> {
  // A copy, since a `Buffer` may be a view of a larger one, which PDF.js refuses.
  const task = { bytes: new Uint8Array(bytes), library: PDF_LIBRARY, firstPage: 1, ...limits };
  const content = await runJob(pdfJob, task, [PDF_LIBRARY], name);
  if (content === "locked") throw new AgentError("bad_media", `${name} needs a password. Save a copy without one.`);
  if (content === "damaged") throw new AgentError("bad_media", `${name} is damaged. Download or export it again.`);
  return content;
}

/** Each page's text below its number, and a last line if the limits cut it short of `lastPage`. */
export function textByPage(
  { pages, texts }: PdfContent,
  { firstPage = 1, maxLength }: PdfLimits,
  lastPage = pages,
): string {
  const shown = texts.map((text, index) => {
    const body = text === undefined ? "[This page is damaged.]" : text.trim() || "[No text. It may be a scan.]";
    return `[Page ${firstPage + index} of ${pages}]\n${body.toWellFormed()}`;
  });
  const length = texts.reduce((sum, text = "") => sum + text.length, 0);
  const reached = firstPage + texts.length - 1;
  if (reached < Math.min(lastPage, pages) || length >= maxLength) {
    shown.push(`[The text is cut on page ${reached} of ${pages}. The rest is over the limit.]`);
  }
  return shown.join("\n\n");
}
