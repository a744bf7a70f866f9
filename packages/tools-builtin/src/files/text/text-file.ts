import { AgentError } from "@zq/core";
import type { Encoding } from "./encoding.js";
import { findNewline, guessEncoding, sniff } from "./sniff-encoding.js";

export type Ending = "\n" | "\r\n";

export interface Line {
  text: string;
  /** Without one, the line follows its neighbours. */
  ending?: Ending;
  /** Its bytes, if encoding `text` would not give them back. Such a line can be kept, but not changed. */
  raw?: Buffer;
}

export interface Text {
  lines: Line[];
  finalNewline: boolean;
}

/** A file as lines, with all that it takes to write the untouched ones back byte for byte. */
export interface TextFile extends Text {
  path: string;
  encoding: Encoding;
}

export function splitText(text: string): Text {
  const parts = text.split("\n");
  const last = parts.pop();
  const lines = parts.map(
    (part): Line => (part.endsWith("\r") ? { text: part.slice(0, -1), ending: "\r\n" } : { text: part, ending: "\n" }),
  );
  if (last) lines.push({ text: last });
  return { lines, finalNewline: !last };
}

/** The text with LF endings. */
export function plainText({ lines, finalNewline }: Text): string {
  return lines.map(({ text }) => text).join("\n") + (finalNewline && lines.length > 0 ? "\n" : "");
}

export async function decodeFile(path: string, bytes: Buffer): Promise<TextFile> {
  const encoding = sniff(bytes) ?? (await guessEncoding(bytes));
  if (encoding === "binary") {
    throw new AgentError("binary_file", `${path} is a binary file, so it cannot be edited as text. Use a command.`);
  }
  const body = bytes.subarray(encoding.bom);
  const decoded = encoding.decode(body);
  if (encoding.encode(decoded).equals(body)) return { path, encoding, ...splitText(decoded) };

  const lines: Line[] = [];
  const { newline } = encoding;
  const carriageReturn = encoding.encode("\r");
  for (let start = 0; start < body.length; ) {
    const end = findNewline(body, newline, start);
    let raw = body.subarray(start, end === -1 ? undefined : end);
    const crlf = end !== -1 && raw.subarray(-newline.length).equals(carriageReturn);
    if (crlf) raw = raw.subarray(0, -newline.length);
    const text = encoding.decode(raw);
    const ending = end === -1 ? undefined : crlf ? "\r\n" : "\n";
    lines.push(encoding.encode(text).equals(raw) ? { text, ending } : { text, ending, raw });
    start = end === -1 ? body.length : end + newline.length;
  }
  return { path, encoding, lines, finalNewline: lines.at(-1)?.ending !== undefined };
}

/** The bytes of `file` once it holds `next`. Refuses what its encoding cannot keep. */
export function encodeFile(file: TextFile, next: Text): Buffer {
  const { path, encoding } = file;
  const kept = new Set(next.lines.map(({ raw }) => raw));
  const lost = file.lines.findIndex(({ raw }) => raw && !kept.has(raw));
  if (lost !== -1) {
    throw new AgentError(
      "lossy_edit",
      `Line ${lost + 1} of ${path} has bytes that do not survive as ${encoding.name} text, so changing it would lose them. Leave that line as it is, or use a command.`,
    );
  }
  const parts: Buffer[] = encoding.bom ? [encoding.encode("\ufeff")] : [];
  let ending = (next.lines.find((line) => line.ending) ?? file.lines[0])?.ending ?? "\n";
  let pending = "";
  for (const [index, line] of next.lines.entries()) {
    if (line.raw) parts.push(encodeExactly(file, pending), line.raw);
    pending = line.raw ? "" : pending + line.text;
    ending = line.ending ?? ending;
    if (next.finalNewline || index < next.lines.length - 1) pending += ending;
  }
  return Buffer.concat([...parts, encodeExactly(file, pending)]);
}

function encodeExactly({ path, encoding }: TextFile, text: string): Buffer {
  const bytes = encoding.encode(text);
  const back = encoding.decode(bytes);
  if (back === text) return bytes;
  let at = 0;
  while (back[at] === text[at]) at++;
  const character = JSON.stringify(String.fromCodePoint(text.codePointAt(at) ?? 0xfffd));
  throw new AgentError(
    "lossy_edit",
    `${path} is in ${encoding.name}, which cannot hold ${character}. Use an escape or another character, or convert the file first.`,
  );
}
