import { promises as fs } from "node:fs";
import { basename } from "node:path";
import { AgentError, errorMessage, type NewPart } from "@zq/core";
import { MAX_MEDIA_FILE_BYTES } from "@zq/core/protocol";
import { mediaPart } from "@zq/tools-builtin";

/**
 * An image or a PDF for a message's `parts`, from a file or from bytes that go by that name. A large image is scaled
 * down. Throws an `AgentError` if it is missing, damaged, too large or in another format.
 */
export async function readPart(path: string, bytes?: Uint8Array): Promise<NewPart> {
  return { ...(await mediaPart(path, bytes ?? (await bytesOf(path)))), name: basename(path) };
}

async function bytesOf(path: string): Promise<Uint8Array> {
  const stats = await fs.stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new AgentError("file_not_found", `There is no file ${path}. Check the path.`);
  if (stats.size > MAX_MEDIA_FILE_BYTES) {
    throw new AgentError("too_large", `${path} has more than ${MAX_MEDIA_FILE_BYTES / 1e6} MB. Use a smaller file.`);
  }
  return fs.readFile(path).catch((error) => {
    throw new AgentError("unreadable_file", `${path} cannot be read: ${errorMessage(error)}. Check its permissions.`);
  });
}
