import { AgentError } from "@zq/core";
import { decodePage } from "./decode-page.js";
import { MAX_DOWNLOAD_BYTES, readCapped } from "./download.js";
import { htmlToMarkdown } from "./html-to-markdown.js";

const HEADERS = {
  accept: "text/markdown, text/html;q=0.9, */*;q=0.8",
  "accept-encoding": "gzip, br",
  "user-agent": "Mozilla/5.0 (compatible; zqagent)",
};
const BINARY = /^(image\/(?!svg)|audio\/|video\/|font\/|application\/(pdf|zip|gzip|wasm))/;
const CHALLENGE = /captcha|just a moment|verify(ing)? (that )?you are (a )?human|人机验证|验证码/i;

export interface Page {
  /** Where the redirects ended. */
  url: string;
  text: string;
}

/** A page as text for a model. */
export async function fetchPage(url: string, get: typeof fetch, signal: AbortSignal): Promise<Page> {
  const response = await get(url, { headers: HEADERS, signal });
  const contentType = response.headers.get("content-type")?.toLowerCase() ?? "";
  const type = contentType.split(";")[0]?.trim() ?? "";
  if (response.ok && BINARY.test(type)) {
    await response.body?.cancel();
    throw notText(type);
  }
  const { bytes, cut } = await readCapped(response);
  const sniffed = type === "" && /^\W*<(!doctype html|html)/i.test(bytes.toString("latin1", 0, 200));
  const html = sniffed || type === "text/html" || type === "application/xhtml+xml";
  const decoded = await decodePage(bytes, contentType, html || type.endsWith("xml"));
  if (response.ok && decoded.slice(0, 8000).includes("\0")) throw notText(type || "binary data");
  const final = response.url || url;
  const text = html ? await htmlToMarkdown(decoded, final, signal) : decoded;
  if (!response.ok) throw refusal(response, text);
  if (!text.trim())
    return { url: final, text: html ? "The page has no text. It may need JavaScript." : "It is empty." };
  return { url: final, text: cut ? `${text}\n[The download was stopped at ${MAX_DOWNLOAD_BYTES / 1e6} MB.]` : text };
}

function notText(type: string): AgentError {
  return new AgentError("not_text", `That is ${type}, not text. Download it with a shell command if you need it.`);
}

function refusal({ status, statusText, headers }: Response, text: string): AgentError {
  const start = text.slice(0, 500).toWellFormed().trim();
  const challenged = [403, 429, 503].includes(status) && (headers.has("cf-mitigated") || CHALLENGE.test(start));
  if (challenged) {
    return new AgentError("blocked", `HTTP ${status}: the site blocks programs with a CAPTCHA. Try another source.`);
  }
  return new AgentError(
    "http_error",
    `HTTP ${status} ${statusText}. Check the address, or try another source.\n${start}`,
  );
}
