import { expect, it } from "vitest";
import { pdf, png } from "../../../../test/support/media.js";
import { mediaPart, pdfAsText } from "./media.js";

/** Each has 4×2 pixels. The JPEG's EXIF data says to turn it, and the GIF has two frames. */
const [JPEG, GIF, WEBP] = [
  "/9j/4AAQSkZJRgABAQAAAQABAAD/4QAiRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAAAAAAD/2wBDABALDA4MChAODQ4SERATGCgaGBYWGDEjJR0oOjM9PDkzODdASFxOQERXRTc4UG1RV19iZ2hnPk1xeXBkeFxlZ2P/2wBDARESEhgVGC8aGi9jQjhCY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2P/wAARCAACAAQDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAX/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAABQb/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCKALXj/9k=",
  "R0lGODdhBAACAIEAAP8AAAAAAAAAAAAAACwAAAAABAACAAAIBwABCBwoMCAAIfkEAQAAAQAsAAAAAAQAAgCBAAD/AAAAAAAAAAAACAcAAQgcKDAgADs=",
  "UklGRhwAAABXRUJQVlA4TA8AAAAvA0AAAAcQ/Y/+ByKi/wEA",
].map((data) => Buffer.from(data, "base64"));

it.each([
  ["turns a photo upright", JPEG, { mimeType: "image/jpeg", width: 2, height: 4 }],
  ["makes a still of a GIF", GIF, { mimeType: "image/png", width: 4, height: 2 }],
  ["leaves a WebP as it is", WEBP, { mimeType: "image/webp", data: WEBP.toString("base64") }],
])("%s", async (_, bytes, part) => {
  expect(await mediaPart("a", bytes)).toMatchObject(part);
});

it("makes a JPEG of a PNG that has too many bytes", async () => {
  let seed = 1;
  const noise = png(1200, 1200, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % 256;
  });
  const { mimeType, width, data } = await mediaPart("noise.png", noise);
  expect([noise.length > 4e6, mimeType, width, data.length < 5e6]).toEqual([true, "image/jpeg", 1200, true]);
});

it("refuses a JPEG that is cut short, and too many pixels before it decodes them", async () => {
  await expect(mediaPart("a.jpg", JPEG.subarray(0, -5))).rejects.toMatchObject({ code: "bad_media" });
  const huge = png();
  for (const at of [16, 20]) huge.writeUInt32BE(30_000, at);
  await expect(mediaPart("a.png", huge)).rejects.toThrow("a.png has 30000×30000 pixels, and the limit is 64 million");
});

it("says where a PDF's text is cut", async () => {
  expect(await pdfAsText("a.pdf", pdf("One", "Two", "Three"), { maxPages: 9, maxLength: 5 })).toBe(
    "[Page 1 of 3]\nOne\n\n[Page 2 of 3]\nTw\n\n[The text is cut on page 2 of 3. The rest is over the limit.]",
  );
});
