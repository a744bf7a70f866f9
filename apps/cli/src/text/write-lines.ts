import { type Output, plain } from "./rich-text.js";

export function writeLines(stream: NodeJS.WritableStream, outputs: Output[]): void {
  const shown = outputs.filter((output) => output !== undefined && output !== false);
  if (shown.length > 0) stream.write(`${shown.map(plain).join("\n")}\n`);
}
