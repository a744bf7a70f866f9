/** The most parts in one message or result. */
export const MAX_PARTS = 20;
export const MAX_PART_BYTES = 10_000_000;
/** The largest image or PDF that is read, before it is scaled or turned into text. */
export const MAX_MEDIA_FILE_BYTES = 50_000_000;
/** A longer PDF goes to a model as text, since its pages as pictures would fill the window. */
export const MAX_PDF_PAGES = 40;

/** What is measured of a part as it comes in. A model's cost follows from it. */
interface Measures {
  /** Of an image, in pixels. */
  width?: number;
  height?: number;
  /** Of a PDF. */
  pages?: number;
}

/** An image or a document, as it is handed in. */
export interface NewPart extends Measures {
  /** Such as `image/png` or `application/pdf`. */
  mimeType: string;
  name?: string;
  /** Its bytes in base64. */
  data: string;
}

/** An image or a document in the session's blob store. */
export interface Part extends Measures {
  mimeType: string;
  name?: string;
  /** The SHA-256 of its bytes, in hex. */
  hash: string;
  size: number;
}
