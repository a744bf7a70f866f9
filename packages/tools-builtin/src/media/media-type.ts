/** The type of an image or a PDF that models take, by its first bytes. Names and labels are often wrong. */
export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith("\x89PNG\r\n")) return "image/png";
  if (start.startsWith("\xff\xd8\xff")) return "image/jpeg";
  if (/^GIF8[79]a/.test(start)) return "image/gif";
  if (/^RIFF.{4}WEBP/s.test(start)) return "image/webp";
  return /^(\xef\xbb\xbf)?\s*%PDF-\d/.test(start) ? "application/pdf" : undefined;
}
