import type { Libraries } from "./run-job.js";

export const IMAGE_LIBRARIES = [
  "@jsquash/jpeg/decode.js",
  "@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm",
  "@jsquash/jpeg/encode.js",
  "@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm",
  "@jsquash/png/decode.js",
  "@jsquash/png/encode.js",
  "@jsquash/png/codec/pkg/squoosh_png_bg.wasm",
  "@jsquash/resize/index.js",
  "@jsquash/resize/lib/resize/pkg/squoosh_resize_bg.wasm",
  "@jsquash/webp/decode.js",
  "@jsquash/webp/codec/dec/webp_dec.wasm",
  "omggif/omggif.js",
] as const;

interface ImageTask {
  bytes: Uint8Array;
  mimeType: string;
  /** Set if the image may stay as it is, once it is known to be whole. */
  fits: boolean;
  maxSide: number;
  maxBytes: number;
}

interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

interface FittedImage {
  bytes: Uint8Array;
  mimeType: string;
  width: number;
  height: number;
}

interface Codec<Run> {
  init(wasm: object, options?: { printErr(text: string): void }): Promise<unknown>;
  default: Run;
}
type Decoder = Codec<(bytes: Uint8Array, options?: { preserveOrientation: boolean }) => Promise<Pixels>>;
type Encoder = Codec<(pixels: Pixels, options?: object) => Promise<ArrayBuffer>>;
interface Resizer {
  initResize(wasm: object): Promise<unknown>;
  default(pixels: Pixels, options: object): Promise<Pixels>;
}

/** A `Job`: decodes an image, and encodes it anew within the limits unless it fits. */
export async function imageJob(task: ImageTask, libraries: Libraries): Promise<FittedImage | "damaged"> {
  const { bytes, mimeType, fits, maxSide, maxBytes } = task;
  let cutShort = false;

  async function codec<Loaded extends Codec<unknown>>(file: string, wasm: string): Promise<Loaded["default"]> {
    const loaded = await libraries.module<Loaded>(`@jsquash/${file}`);
    await loaded.init(await libraries.wasm(`@jsquash/${wasm}`), {
      // The JPEG decoder only warns of this, and paints the rest grey.
      printErr(text) {
        cutShort ||= /premature end of jpeg/i.test(text);
      },
    });
    return loaded.default;
  }

  async function loadDecoder(): Promise<Decoder["default"]> {
    if (mimeType === "image/png") return codec<Decoder>("png/decode.js", "png/codec/pkg/squoosh_png_bg.wasm");
    if (mimeType === "image/jpeg") return codec<Decoder>("jpeg/decode.js", "jpeg/codec/dec/mozjpeg_dec.wasm");
    if (mimeType === "image/webp") return codec<Decoder>("webp/decode.js", "webp/codec/dec/webp_dec.wasm");
    const { GifReader } = (await libraries.module<{ default: typeof import("omggif") }>("omggif/omggif.js")).default;
    return async (gif) => {
      const reader = new GifReader(gif);
      const { width, height } = reader;
      const frame = reader.frameInfo(0);
      if (frame.width > width || frame.height > height) throw new Error("The frame is larger than the image.");
      const data = new Uint8ClampedArray(width * height * 4);
      reader.decodeAndBlitFrameRGBA(0, data);
      return { data, width, height };
    };
  }

  async function scaled(pixels: Pixels, side: number): Promise<Pixels> {
    const factor = side / Math.max(pixels.width, pixels.height);
    if (factor >= 1) return pixels;
    const resizer = await libraries.module<Resizer>("@jsquash/resize/index.js");
    await resizer.initResize(await libraries.wasm("@jsquash/resize/lib/resize/pkg/squoosh_resize_bg.wasm"));
    const width = Math.max(1, Math.round(pixels.width * factor));
    const height = Math.max(1, Math.round(pixels.height * factor));
    return resizer.default(pixels, { width, height, method: "catrom", premultiply: false, linearRGB: false });
  }

  /** A JPEG has no transparency, and black text on nothing would be black on black. */
  function putOnWhite({ data }: Pixels): void {
    for (let pixel = 0; pixel < data.length; pixel += 4) {
      const opacity = (data[pixel + 3] ?? 255) / 255;
      if (opacity === 1) continue;
      for (let at = pixel; at < pixel + 3; at++) data[at] = (data[at] ?? 0) * opacity + 255 * (1 - opacity);
    }
  }

  const decode = await loadDecoder();
  let pixels: Pixels;
  try {
    pixels = await decode(bytes, { preserveOrientation: true });
  } catch {
    return "damaged";
  }
  if (cutShort || pixels.width * pixels.height === 0) return "damaged";
  if (fits) return { bytes, mimeType, width: pixels.width, height: pixels.height };

  pixels = await scaled(pixels, maxSide);
  const { width, height } = pixels;
  if (mimeType !== "image/jpeg") {
    const toPng = await codec<Encoder>("png/encode.js", "png/codec/pkg/squoosh_png_bg.wasm");
    const png = new Uint8Array(await toPng(pixels));
    if (png.length <= maxBytes) return { bytes: png, mimeType: "image/png", width, height };
  }
  putOnWhite(pixels);
  const toJpeg = await codec<Encoder>("jpeg/encode.js", "jpeg/codec/enc/mozjpeg_enc.wasm");
  for (let quality = 85; ; quality -= 25) {
    const jpeg = new Uint8Array(await toJpeg(pixels, { quality, progressive: false }));
    if (jpeg.length <= maxBytes || quality <= 25) return { bytes: jpeg, mimeType: "image/jpeg", width, height };
  }
}
