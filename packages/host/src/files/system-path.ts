import { isUtf8 } from "node:buffer";

// A name on Linux is any bytes. To keep one in a string, each byte that is not UTF-8 becomes a lone surrogate from
// U+DC80 to U+DCFF, as in Python. JSON keeps those too.

/** A name from a folder's listing, with nothing lost. */
export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
}

/** What to give `node:fs` for a path that may hold names from `decodeName`. */
export function systemPath(path: string): string | Buffer {
  if (path.isWellFormed()) return path;
  const pieces = path.split(/([\udc80-\udcff])/u);
  return Buffer.concat(
    pieces.map((piece, index) => (index % 2 === 1 ? Buffer.of(piece.charCodeAt(0) - 0xdc00) : Buffer.from(piece))),
  );
}
