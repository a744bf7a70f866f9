import { accent, type Text } from "../text/rich-text.js";

export const SPIN_MS = 100;
const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

export function spinner(): Text {
  return accent(FRAMES.charAt(Math.floor(Date.now() / SPIN_MS) % FRAMES.length), " ");
}

/** The time since `start`, as `7s` or `2m 07s`. */
export function elapsed(start: number): string {
  const seconds = Math.floor((Date.now() - start) / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${String(seconds % 60).padStart(2, "0")}s`;
}
