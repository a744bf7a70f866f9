import { errorMessage } from "../../agent-error.js";
import type { Message } from "../../model/messages.js";
import type { ModelRequest } from "../../model/provider.js";
import { MAX_PDF_PAGES, type Part } from "../../protocol/parts.js";

const MAX_IMAGE_BYTES = 5_000_000;
const IMAGE_TYPES = /^image\/(png|jpeg|webp|gif)$/;
const PDF = "application/pdf";
/** A call takes only so many arguments. */
const BYTES_AT_ONCE = 8192;
const NOT_SHOWN = " is not shown to the model: ";
const MAX_NAMED = 10;

/** What a model takes beside text. */
export interface MediaSupport {
  vision?: boolean;
  pdf?: boolean;
  /** Reads a PDF for a model that takes none. If it cuts the text short, its last line says so, as `[The text is cut …]`. */
  pdfText?(bytes: Uint8Array): Promise<string>;
}

/** An image or a PDF, ready for a request. */
export interface Medium {
  type: "image" | "pdf";
  name: string;
  mimeType: string;
  base64: string;
}

/** A message with its media loaded. Its text names each part that cannot be sent, and why. */
export interface LoadedMessage extends Message {
  media?: Medium[];
  /** The same for the user: a sentence for each part that the model does not get. */
  withheld?: string[];
}

export async function loadMedia(
  message: Message,
  support: MediaSupport,
  readBlob: ModelRequest["readBlob"],
): Promise<LoadedMessage> {
  if (!message.parts) return { ...message, media: imageFiles(message) };
  const media: Medium[] = [];
  const withheld: string[] = [];
  const lines = message.content ? [message.content] : [];
  for (const part of message.parts) {
    const name = part.name ?? part.mimeType;
    const loaded = await loadPart(part, support, readBlob);
    if ("text" in loaded) {
      lines.push(`[The text of ${name}, without its pictures:]\n${loaded.text}`);
      const cut = /\[The text is cut [^\n]*$/.exec(loaded.text.slice(-200))?.[0];
      const more = cut ? ` ${cut.slice(1, -1)}` : "";
      if (hasWords(loaded.text)) withheld.push(`The model gets the text of ${name}, without its pictures.${more}`);
      else withheld.push(`${name}${NOT_SHOWN}it has no text, and may be a scan.`);
    } else if ("problem" in loaded) {
      lines.push(`[${name} is not shown: ${loaded.problem}.]`);
      withheld.push(`${name}${NOT_SHOWN}${loaded.problem}.`);
    } else {
      media.push(medium(name, part.mimeType, loaded.bytes));
    }
  }
  return { ...message, content: lines.join("\n"), media, withheld };
}

/** The lines in brackets are the reader's own, such as the numbers of the pages. */
function hasWords(pdfText: string): boolean {
  return /^(?!\[.*\]$).*\S/m.test(pdfText);
}

/** Makes one warning of all that withhold a file for the same cause, as after a switch to a model that cannot see. */
export function mergeWithheld(warnings: readonly string[]): string[] {
  const others = warnings.filter((warning) => !warning.includes(NOT_SHOWN));
  const namesByCause = new Map<string, string[]>();
  for (const warning of warnings.filter((one) => one.includes(NOT_SHOWN))) {
    const at = warning.lastIndexOf(NOT_SHOWN);
    const cause = warning.slice(at + NOT_SHOWN.length);
    namesByCause.set(cause, [...(namesByCause.get(cause) ?? []), warning.slice(0, at)]);
  }
  const merged = [...namesByCause].map(([cause, names]) => {
    if (names.length === 1) return `${names[0]}${NOT_SHOWN}${cause}`;
    const latest = `${names.length > MAX_NAMED ? "…, " : ""}${names.slice(-MAX_NAMED).join(", ")}`;
    return `${names.length} files (${latest}) are not shown to the model: ${cause}`;
  });
  return [...merged, ...others];
}

async function loadPart(
  part: Part,
  support: MediaSupport,
  readBlob: ModelRequest["readBlob"],
): Promise<{ bytes: Uint8Array } | { text: string } | { problem: string }> {
  const problem = problemWith(part, support);
  if (problem) return { problem };
  const bytes = await readBlob?.(part.hash);
  if (!bytes) return { problem: "it is no longer stored" };
  const whole = support.pdf && (part.pages ?? 1) <= MAX_PDF_PAGES;
  if (part.mimeType !== PDF || whole || !support.pdfText) return { bytes };
  try {
    return { text: await support.pdfText(bytes) };
  } catch (error) {
    return { problem: errorMessage(error).replace(/\.$/, "") };
  }
}

function problemWith({ mimeType, size }: Part, { vision, pdf, pdfText }: MediaSupport): string | undefined {
  if (mimeType === PDF && (pdf || pdfText)) return undefined;
  if (!vision) return "this model takes only text";
  if (mimeType === PDF) return "this model takes no PDF";
  if (!IMAGE_TYPES.test(mimeType)) return "only PNG, JPEG, WebP, GIF and PDF can be sent";
  return size > MAX_IMAGE_BYTES ? `an image may have at most ${MAX_IMAGE_BYTES / 1e6} MB` : undefined;
}

/** For the deprecated `Message.images`. Leaves out a file that is gone, too large or of a type that vendors refuse. */
function imageFiles({ images = [] }: Message): Medium[] {
  return images.flatMap(({ path, mimeType }): Medium[] => {
    const { readFileSync, statSync } = process.getBuiltinModule("node:fs");
    try {
      const stats = statSync(path);
      if (!IMAGE_TYPES.test(mimeType) || !stats.isFile() || stats.size > MAX_IMAGE_BYTES) return [];
      return [medium(path, mimeType, readFileSync(path))];
    } catch {
      return [];
    }
  });
}

function medium(name: string, mimeType: string, bytes: Uint8Array): Medium {
  let binary = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return { type: mimeType === PDF ? "pdf" : "image", name, mimeType, base64: btoa(binary) };
}
