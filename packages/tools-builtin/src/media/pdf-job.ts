import type { Libraries } from "./run-job.js";

export const PDF_LIBRARY = "unpdf/dist/pdfjs.mjs";

interface PdfTask {
  bytes: Uint8Array;
  library: string;
  /** From 1. */
  firstPage: number;
  maxPages: number;
  /** No further page is read once the text is this long. */
  maxLength: number;
}

export interface PdfContent {
  pages: number;
  /** The text of the pages that were read. A page that cannot be read has `undefined`. */
  texts: (string | undefined)[];
}

/** A `Job`: counts a PDF's pages, and reads their text. */
export async function pdfJob(task: PdfTask, libraries: Libraries): Promise<PdfContent | "damaged" | "locked"> {
  const { getDocument } = await libraries.module<typeof import("unpdf/pdfjs")>(task.library);
  let document: Awaited<ReturnType<typeof getDocument>["promise"]>;
  try {
    document = await getDocument({ data: task.bytes, verbosity: 0, isEvalSupported: false }).promise;
  } catch (error) {
    return (error as Error).name === "PasswordException" ? "locked" : "damaged";
  }

  async function textOf(number: number): Promise<string> {
    const page = await document.getPage(number);
    const { items } = await page.getTextContent();
    page.cleanup();
    return items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
  }

  const pages = document.numPages;
  const texts: PdfContent["texts"] = [];
  let length = 0;
  while (texts.length < Math.min(pages - task.firstPage + 1, task.maxPages) && length < task.maxLength) {
    const text = await textOf(task.firstPage + texts.length).catch(() => undefined);
    texts.push(text?.slice(0, task.maxLength - length));
    length += text?.length ?? 0;
  }
  const unreadable = texts.length > 0 && texts.every((text) => text === undefined);
  return unreadable || pages === 0 ? "damaged" : { pages, texts };
}
