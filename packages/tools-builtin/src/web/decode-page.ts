const BYTE_ORDER_MARKS: Record<string, string> = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };
const DECLARED = /<(?:meta|\?xml)[^<>]{0,200}?(?:charset|encoding)\s*=\s*["']?\s*([\w-]+)/i;

/** By its byte order mark, its header or its own declaration, as a browser goes, and else by its content. */
export async function decodePage(bytes: Buffer, contentType: string, markup: boolean): Promise<string> {
  const start = bytes.toString("hex", 0, 3);
  // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
  const declared = markup ? DECLARED.exec(bytes.toString("latin1", 0, 4096))?.[1]?.replace(/^utf-16.*/i, "utf-8") : "";
  const labels = [
    BYTE_ORDER_MARKS[start] ?? BYTE_ORDER_MARKS[start.slice(0, 4)],
    /charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1],
    declared,
  ];
  for (const label of labels) {
    const text = decode(bytes, label);
    if (text !== undefined) return text;
  }
  const utf8 = decode(bytes, "utf-8", true);
  if (utf8 !== undefined) return utf8;
  const { detect } = await import("chardet");
  return decode(bytes, detect(bytes.subarray(0, 65_536))) ?? bytes.toString();
}

function decode(bytes: Buffer, label: string | null | undefined, fatal = false): string | undefined {
  if (!label) return undefined;
  try {
    // Streaming forgives a last character that the size limit cut, and avoids Node's wrong shortcut for windows-1252.
    return new TextDecoder(/^gb(k|2312)$/i.test(label) ? "gb18030" : label, { fatal }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}
