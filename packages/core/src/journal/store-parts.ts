import { AgentError } from "../agent-error.js";
import { MAX_PART_BYTES, MAX_PARTS, type NewPart, type Part } from "../protocol/parts.js";
import type { BlobStore } from "./journal.js";

const MAX_NAME_LENGTH = 1000;

interface PartChecks {
  /** Gives what is stored in place of a new part. */
  prepare(part: NewPart): Promise<NewPart>;
  /** Throws to refuse them all. */
  accept(parts: Part[]): void;
}

/** Puts new parts into the store, and checks that the others are there. Nothing is stored unless all are valid. */
export async function storeParts(
  blobs: BlobStore,
  given: readonly (NewPart | Part)[],
  { prepare, accept }: PartChecks,
): Promise<Part[]> {
  if (given.length > MAX_PARTS) {
    throw new AgentError("too_large", `There are ${given.length} parts, and the limit is ${MAX_PARTS}. Send fewer.`);
  }
  const parts: Part[] = [];
  const fresh = new Map<string, Uint8Array>();
  for (const handedIn of given) {
    checked(handedIn);
    const part = "data" in handedIn ? await prepare(handedIn) : handedIn;
    const { mimeType, name } = checked(part);
    const bytes = "data" in part ? decode(part.data) : await storedBytes(blobs, part.hash);
    const hash = "data" in part ? await sha256(bytes) : part.hash;
    if ("data" in part) fresh.set(hash, bytes);
    parts.push({ mimeType, ...(name && { name }), hash, size: bytes.length, ...measuresOf(part) });
  }
  accept(parts);
  for (const [hash, bytes] of fresh) await blobs.put(hash, bytes);
  return parts;
}

/** The bytes of a part. Throws if the store does not have them. */
export async function storedBytes(blobs: BlobStore, hash: string): Promise<Uint8Array> {
  const bytes = /^[\da-f]{64}$/.test(hash) ? await blobs.get(hash) : undefined;
  if (bytes) return bytes;
  throw new AgentError("unknown_blob", "This session has no part with that hash. Send the part's data instead.");
}

function checked(part: NewPart | Part): { mimeType: string; name?: string } {
  const mimeType = String(part?.mimeType).trim().toLowerCase();
  if (!/^[\w.+-]{1,100}\/[\w.+-]{1,100}$/.test(mimeType)) {
    throw new AgentError("invalid_command", "A part has no valid mimeType. Give one such as image/png.");
  }
  return { mimeType, name: part.name?.slice(0, MAX_NAME_LENGTH).toWellFormed() };
}

function measuresOf({ width, height, pages }: NewPart | Part): Pick<Part, "width" | "height" | "pages"> {
  const measures = Object.entries({ width, height, pages });
  return Object.fromEntries(measures.filter(([, value = 0]) => Number.isSafeInteger(value) && value > 0));
}

function decode(data: string): Uint8Array {
  if (data.length > Math.ceil(MAX_PART_BYTES / 3) * 4) {
    throw new AgentError("too_large", `A part has more than ${MAX_PART_BYTES / 1e6} MB. Send a smaller one.`);
  }
  let text = "";
  try {
    text = atob(data);
  } catch {
    // It is refused below, like an empty one.
  }
  if (!text) throw new AgentError("invalid_command", "A part's data is empty or not base64. Encode its bytes.");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
