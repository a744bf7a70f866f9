import type { Client, Part } from "@zq/client";
import { t } from "../language/text.js";
import { forgetFiles, keptFile } from "../storage/kept-files.js";

/** An image or a PDF that is still in this browser, among its kept files. */
export interface LocalFile {
  key: string;
  name: string;
  mimeType: string;
}

/** What goes with a message: a new file, or a part that the session has. */
export type Attachment = LocalFile | Part;

export const PDF = "application/pdf";

/** Models take these, and none can run a script. */
export function isPlainImage(mimeType: string): boolean {
  return /^image\/(png|jpeg|webp|gif)$/.test(mimeType);
}

export function idOf(attachment: Attachment): string {
  return "key" in attachment ? attachment.key : `${attachment.hash} ${attachment.name}`;
}

export async function contentOf(attachment: Attachment, client: Client, sessionId: string): Promise<Blob> {
  if ("hash" in attachment) {
    const bytes = (await client.sessions.open(sessionId).blob(attachment.hash)) as Uint8Array<ArrayBuffer>;
    return new Blob([bytes]);
  }
  const file = await keptFile(attachment.key);
  if (file) return file;
  throw new Error(t("This browser no longer has {name}. Remove it, and attach it again.", { name: attachment.name }));
}

/** Uploads it, unless the session has it. */
export async function partOf(attachment: Attachment, client: Client, sessionId: string): Promise<Part> {
  if ("hash" in attachment) return attachment;
  const content = await contentOf(attachment, client, sessionId);
  return client.sessions.upload(sessionId, content, { name: attachment.name });
}

export function forget(attachments: readonly Attachment[]): void {
  for (const attachment of attachments) if ("key" in attachment) forgetFiles(attachment.key);
}
