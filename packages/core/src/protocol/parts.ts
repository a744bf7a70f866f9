/** The most parts in one message or result. */
export const MAX_PARTS = 20;
export const MAX_PART_BYTES = 10_000_000;

/** An image or a document, as it is handed in. */
export interface NewPart {
  /** Such as `image/png` or `application/pdf`. */
  mimeType: string;
  name?: string;
  /** Its bytes in base64. */
  data: string;
}

/** An image or a document in the session's blob store. */
export interface Part {
  mimeType: string;
  name?: string;
  /** The SHA-256 of its bytes, in hex. */
  hash: string;
  size: number;
}
