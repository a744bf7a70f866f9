import { isUtf8 } from "node:buffer";
import { closeSync, constants, fstatSync, openSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { AgentError } from "@zq/core";
import { isInside } from "@zq/host";

const MAX_BYTES = 1_000_000;

/**
 * Reads a small text file as people save it: with a BOM, as UTF-16, with CRLF. Undefined if there is no such file.
 * With `within`, a link that leads out of that folder is refused.
 */
export function readConfigText(path: string, within?: string): string | undefined {
  const bytes = readConfigBytes(path, within);
  return bytes && decodeConfig(bytes).replace(/\r\n?/g, "\n");
}

export function decodeConfig(bytes: Buffer): string {
  const mark = bytes.length > 1 ? bytes.readUInt16BE() : 0;
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}

/** Whether `text`, which was read from this file, lost characters because the file has a legacy encoding. */
export function isMisread(path: string, text: string): boolean {
  return text.includes("\uFFFD") && !isUtf8(readConfigBytes(path) ?? Buffer.alloc(0));
}

export function checkEncoding(path: string, text: string): void {
  if (!isMisread(path, text)) return;
  const line = text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
  throw new AgentError("bad_config", `${path}, line ${line}: this is not UTF-8. Save the file as UTF-8.`);
}

export function readConfigBytes(path: string, within?: string): Buffer | undefined {
  let file: number | undefined;
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    file = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    if (within !== undefined) checkWithin(within, path, openedPath(file, path));
    if (fstatSync(file).size <= MAX_BYTES) return readFileSync(file);
    throw new AgentError("bad_config", `${path} is over the limit of 1 MB. Make it smaller.`);
  } catch (error) {
    if (AgentError.is(error)) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOTDIR") return undefined;
    throw new AgentError("bad_config", `Cannot read ${path} (${code}). Check its permissions.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** On Linux this asks about the open file itself, so a link that is swapped in the meantime cannot mislead. */
export function openedPath(descriptor: number, path: string): string {
  try {
    return readlinkSync(`/proc/self/fd/${descriptor}`);
  } catch {
    return realpathSync(path);
  }
}

export function checkWithin(folder: string, path: string, real: string): void {
  if (isInside(realpathSync(folder), real)) return;
  throw new AgentError("bad_config", `${path} is a link that leads out of ${folder}. Put a copy there instead.`);
}
