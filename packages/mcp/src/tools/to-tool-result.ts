import { join } from "node:path";
import { type NewPart, ToolErrorCode, type ToolResult, toolError, toolSuccess } from "@zq/core";
import { type Block, structuredText } from "./structured-text.js";

const IMAGE = /^image\/(png|jpeg|gif|webp)$/;

/** Text for the model. Binary parts are saved in `folder` and named, never pasted. */
export function toToolResult(result: Record<string, unknown>, folder: string | undefined): ToolResult {
  const images: NonNullable<ToolResult["images"]> = [];
  const imageParts: NewPart[] = [];
  const describe = (block: Block | null): string => {
    const { text, data, blob, uri, name, description, mimeType = "unknown type" } = block?.resource ?? block ?? {};
    if (typeof text === "string") return block?.resource ? `[${uri}]\n${text}` : text;
    if (block?.type === "resource_link") return `[Resource ${[name, uri, description].filter(Boolean).join(", ")}]`;
    const encoded = data ?? blob;
    if (typeof encoded !== "string") return `[Content of the unknown type ${block?.type}]`;
    const bytes = Buffer.from(encoded, "base64");
    const path = folder && save(folder, bytes, String(mimeType));
    if (IMAGE.test(mimeType)) imageParts.push({ mimeType, data: bytes.toString("base64") });
    if (IMAGE.test(mimeType) && path) images.push({ path, mimeType });
    const unsaved = IMAGE.test(mimeType) ? "attached" : "not kept";
    return `[${uri ?? block?.type}: ${mimeType}, ${bytes.length} bytes, ${path ? `saved as ${path}` : unsaved}]`;
  };
  const blocks: (Block | null)[] = Array.isArray(result.content) ? result.content : [];
  const parts = blocks.map(describe);
  const structured = structuredText(result.structuredContent, blocks);
  if (structured) parts.push(structured);
  const text = parts.join("\n");
  const made = result.isError ? toolError(ToolErrorCode.EXECUTION_FAILURE, text) : toolSuccess(text);
  return { ...made, ...(imageParts.length > 0 && { parts: imageParts }), ...(images.length > 0 && { images }) };
}

function save(folder: string, bytes: Buffer, mimeType: string): string | undefined {
  const { mkdirSync, writeFileSync } = process.getBuiltinModule("node:fs");
  const path = join(
    folder,
    `mcp-${crypto.randomUUID().slice(0, 8)}.${/\/([a-z0-9]{1,8})\b/.exec(mimeType)?.[1] ?? "bin"}`,
  );
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(path, bytes, { mode: 0o600, flag: "wx" });
    return path;
  } catch {
    return undefined;
  }
}
