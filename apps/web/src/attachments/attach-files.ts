import { MAX_MEDIA_FILE_BYTES, MAX_PART_BYTES, MAX_PARTS } from "@zq/core/protocol";
import { formatBytes } from "../language/format.js";
import { t } from "../language/text.js";
import type { MessageDraft } from "../storage/drafts.js";
import { keepFile } from "../storage/kept-files.js";
import { randomId } from "../storage/random-id.js";
import { isPlainImage, PDF } from "./attachment.js";

/** Whether a file goes with the message. Any other, such as a large PDF, goes to the workspace for the agent to read. */
export function goesWithMessage({ type, size }: File): boolean {
  return isPlainImage(type) || (type === PDF && size <= MAX_PART_BYTES);
}

/** It is in the draft before this returns. Rejects, and takes it out again, if it cannot be sent. */
export async function attachFile(
  draft: MessageDraft,
  file: File,
  profileId: string,
  maxUploadBytes: number,
): Promise<void> {
  const { name, type: mimeType, size } = file;
  const limit = Math.min(maxUploadBytes, MAX_MEDIA_FILE_BYTES);
  if (size > limit) {
    // The server states the limit of an image in millions of bytes.
    const stated = limit === MAX_MEDIA_FILE_BYTES ? `${limit / 1e6} MB` : formatBytes(limit);
    throw new Error(t("{name} is over the limit of {limit}. Use a smaller file.", { name, limit: stated }));
  }
  if (draft.attachments.get().length >= MAX_PARTS) {
    throw new Error(
      t("A message takes up to {limit} images and PDFs. Send the rest with the next.", { limit: MAX_PARTS }),
    );
  }
  const attachment = { key: `profile:${profileId}:file:${randomId()}`, name, mimeType };
  const kept = keepFile(attachment.key, file);
  draft.attachments.set([...draft.attachments.get(), attachment]);
  try {
    const copy = await kept;
    if (isPlainImage(mimeType)) (await createImageBitmap(copy)).close();
  } catch {
    draft.remove(attachment);
    throw new Error(t("{name} is damaged, or cannot be read. Save it again.", { name }));
  }
}

/** The files of a paste. A word processor or a spreadsheet also offers a picture of the text that was copied. */
export function pastedFiles(clipboard: DataTransfer): File[] {
  const isRichText = clipboard.types.includes("text/html") && clipboard.getData("text/plain").trim() !== "";
  return isRichText ? [] : [...clipboard.files].map(namedByTime);
}

/** Browsers call every pasted screenshot `image.png`, and the model and the notices tell files apart by name. */
function namedByTime(file: File): File {
  if (file.name !== "image.png") return file;
  const time = new Date().toTimeString().slice(0, 8).replaceAll(":", "");
  return new File([file], `clipboard-${time}.png`, { type: file.type });
}
