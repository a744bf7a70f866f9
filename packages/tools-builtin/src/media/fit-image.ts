import { AgentError } from "@zq/core";
import { imageMeta } from "image-meta";
import { IMAGE_LIBRARIES, imageJob } from "./image-job.js";
import { runJob } from "./run-job.js";

/** What every vendor takes. The bytes are just under 5 MB in base64. */
const MAX_SIDE = 2000;
const MAX_BYTES = 3_700_000;
const MAX_PIXELS = 64_000_000;

interface Image {
  bytes: Uint8Array;
  mimeType: string;
  width: number;
  height: number;
}

/** The image as every vendor takes it. One that fits keeps its bytes. Throws if it is damaged or too large to decode. */
export async function fitImage(name: string, bytes: Uint8Array, mimeType: string): Promise<Image> {
  const { width, height, orientation = 1, animated } = headerOf(name, bytes);
  if (width * height > MAX_PIXELS) {
    throw new AgentError(
      "too_large",
      `${name} has ${width}×${height} pixels, and the limit is ${MAX_PIXELS / 1e6} million. Crop it or scale it down.`,
    );
  }
  // Vendors refuse a GIF that moves, and may ignore the note in a photo that says which way is up.
  const plain = mimeType !== "image/gif" && (mimeType !== "image/jpeg" || orientation === 1);
  const fits = plain && Math.max(width, height) <= MAX_SIDE && bytes.length <= MAX_BYTES;
  const task = { bytes, mimeType, fits, maxSide: MAX_SIDE, maxBytes: MAX_BYTES };
  const image = await runJob(imageJob, task, IMAGE_LIBRARIES, name);
  if (image !== "damaged") return image;
  if (!animated || mimeType !== "image/webp") throw damaged(name);
  throw new AgentError("bad_media", `${name} is an animated WebP, which models do not take. Save one frame as a PNG.`);
}

function headerOf(name: string, bytes: Uint8Array): ReturnType<typeof imageMeta> {
  try {
    return imageMeta(bytes);
  } catch {
    throw damaged(name);
  }
}

function damaged(name: string): AgentError {
  return new AgentError("bad_media", `${name} is damaged, or not a plain RGB image. Save it again as a PNG or a JPEG.`);
}
