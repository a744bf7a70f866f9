/** A question in the live rows. It takes the keys until it has an answer. */
export interface Dialog {
  rows(width: number, height: number): string[];
  /** False for a key that means nothing to it. */
  key(data: string): boolean;
  paste(text: string): boolean;
  /** Whether its field holds text. */
  hasText?(): boolean;
  /** Whether this key alone would answer it. */
  answeredBy?(data: string): boolean;
}
