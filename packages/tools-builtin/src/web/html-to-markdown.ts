import { setImmediate } from "node:timers/promises";

const CHUNK = 32_768;
const MAX_MARKDOWN = 5_000_000;
const LEFT_OUT = ["nav", "svg", "template", "select", "button", "iframe", "[hidden]"];

/** A page without its furniture, unless that is all it has, as when a `nav` is never closed. */
export async function htmlToMarkdown(html: string, url: string, signal: AbortSignal): Promise<string> {
  return (await convert(html, url, LEFT_OUT, signal)) || convert(html, url, [], signal);
}

/** Works a piece at a time, so that a huge page can be interrupted and does not hold up other work. */
async function convert(html: string, url: string, exclude: string[], signal: AbortSignal): Promise<string> {
  const { streamHtmlToMarkdown } = await import("@mdream/js");
  let at = 0;
  const source = new ReadableStream<string>({
    async pull(controller) {
      await setImmediate();
      signal.throwIfAborted();
      if (at >= html.length) return controller.close();
      // The parser reads an unfinished text or tag again with each piece, so a piece ends where a tag starts.
      const end = html.indexOf("<", at + CHUNK) + 1 || html.length;
      controller.enqueue(html.slice(at, end));
      at = end;
    },
  });
  let markdown = "";
  for await (const piece of streamHtmlToMarkdown(source, { origin: url, plugins: { filter: { exclude } } })) {
    markdown += piece;
    if (markdown.length > MAX_MARKDOWN) return `${markdown.slice(0, MAX_MARKDOWN)}\n[The rest is left out.]`;
  }
  return markdown.replace(/\(data:[^()\s]{100,}\)/g, "(data:…)").trim();
}
