import { setImmediate } from "node:timers/promises";

const CHUNK = 32_768;
const MAX_MARKDOWN = 5_000_000;
const LEFT_OUT = ["nav", "svg", "template", "select", "button", "iframe", "[hidden]"];

/** Converts a piece at a time, so that a huge page can be interrupted and does not hold up other work. */
export async function htmlToMarkdown(html: string, url: string, signal: AbortSignal): Promise<string> {
  const { streamHtmlToMarkdown } = await import("@mdream/js");
  let at = 0;
  const source = new ReadableStream<string>({
    async pull(controller) {
      await setImmediate();
      signal.throwIfAborted();
      if (at >= html.length) return controller.close();
      controller.enqueue(html.slice(at, at + CHUNK));
      at += CHUNK;
    },
  });
  let markdown = "";
  for await (const piece of streamHtmlToMarkdown(source, { origin: url, plugins: { filter: { exclude: LEFT_OUT } } })) {
    markdown += piece;
    if (markdown.length > MAX_MARKDOWN) return `${markdown.slice(0, MAX_MARKDOWN)}\n[The rest is left out.]`;
  }
  return markdown.replace(/\(data:[^()\s]{100,}\)/g, "(data:…)").trim();
}
