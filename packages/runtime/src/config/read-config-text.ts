import { readFileSync, statSync } from "node:fs";
import { AgentError } from "@zq/core";

const MAX_BYTES = 1_000_000;

/** Reads a small text file as people save it: with a BOM, as UTF-16, with CRLF. Undefined if there is no such file. */
export function readConfigText(path: string): string | undefined {
  let bytes: Buffer;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size > MAX_BYTES)
      throw new AgentError("bad_config", `${path} is over the limit of 1 MB. Make it smaller.`);
    bytes = readFileSync(path);
  } catch (error) {
    if (AgentError.is(error)) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOTDIR") return undefined;
    throw new AgentError("bad_config", `Cannot read ${path} (${code}). Check its permissions.`);
  }
  const mark = bytes.length > 1 ? bytes.readUInt16BE() : 0;
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}
