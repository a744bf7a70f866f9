/** How a file's bytes stand for text. `decode` never throws, and `encode` may lose what the encoding lacks. */
export interface Encoding {
  name: string;
  /** The length of the byte order mark that the file starts with. */
  bom: number;
  /** The bytes of a line feed. */
  newline: Buffer;
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
}

export const UTF8: Encoding = {
  name: "UTF-8",
  bom: 0,
  newline: Buffer.from([10]),
  decode: (bytes) => bytes.toString("utf8"),
  encode: (text) => Buffer.from(text, "utf8"),
};
