import type { NewPart } from "@zq/core";

/**
 * An image or a PDF as a part that every vendor takes. A large image is scaled down. Throws an `AgentError` that names
 * the file: `unsupported_media` for another format, `bad_media` for a damaged file, or `too_large`.
 */
export async function mediaPart(name: string, bytes: Uint8Array): Promise<NewPart> {
  return (await import("./prepare-part.js")).preparePart(name, bytes);
}

/** A PDF's text, each page below its number. Past a limit it ends with a line that says so. Throws like `mediaPart`. */
export async function pdfAsText(
  name: string,
  bytes: Uint8Array,
  limits: { maxPages: number; maxLength: number },
): Promise<string> {
  const { readPdf, textByPage } = await import("./read-pdf.js");
  return textByPage(await readPdf(name, bytes, limits), limits);
}
