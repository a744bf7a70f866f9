import { pdfAsText } from "@zq/tools-builtin";

/** About 50,000 tokens. */
const LIMITS = { maxPages: 500, maxLength: 200_000 };

/**
 * A PDF's text by page, for a model that does not take PDFs: at most 500 pages and 200,000 characters, with a last line
 * that says where it was cut. Throws an `AgentError` if the PDF is damaged or needs a password.
 */
export function pdfText(bytes: Uint8Array): Promise<string> {
  return pdfAsText("The PDF", bytes, LIMITS);
}
