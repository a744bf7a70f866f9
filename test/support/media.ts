import { crc32, deflateSync } from "node:zlib";

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const bytes = Buffer.alloc(body.length + 8);
  bytes.writeUInt32BE(data.length);
  body.copy(bytes, 4);
  bytes.writeUInt32BE(crc32(body), body.length + 4);
  return bytes;
}

/** A real PNG: of one shade, or with the RGB byte that `shade` gives for each place. */
export function png(width = 4, height = 3, shade = 128) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rowLength = 1 + width * 3;
  const rows = Buffer.alloc(rowLength * height, typeof shade === "number" ? shade : 0);
  if (typeof shade === "function") for (let at = 0; at < rows.length; at++) rows[at] = shade(at);
  for (let row = 0; row < height; row++) rows[row * rowLength] = 0;
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(rows, { level: 1 })), chunk("IEND", Buffer.of())];
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]);
}

/** A PNG whose download stopped halfway. */
export function damagedPng() {
  return png(40, 40, (at) => (at * at) % 251).subarray(0, 200);
}

/** A real PDF, with one line of text on each page. */
export function pdf(...texts) {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${texts.length}/Kids[${texts.map((_, page) => `${4 + page * 2} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ...texts.flatMap((text, page) => {
      const stream = `BT /F1 12 Tf 20 100 Td (${text}) Tj ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 200]/Resources<</Font<</F1 3 0 R>>>>/Contents ${5 + page * 2} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(
    `${file}${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}

/** For a message's `parts`. */
export function partOf(name, bytes) {
  return { mimeType: name.endsWith(".pdf") ? "application/pdf" : "image/png", name, data: bytes.toString("base64") };
}

/** The images in a request to a scripted endpoint. */
export function shownImages({ raw }) {
  return [...raw.matchAll(/data:image\/\w+;base64,([^"]+)/g)].map(([, data]) => Buffer.from(data, "base64"));
}
