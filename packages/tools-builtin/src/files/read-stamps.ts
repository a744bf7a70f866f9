import { hash } from "node:crypto";
import type { Stats } from "node:fs";
import type { ToolContext } from "@zq/core";

/** Up to this size a file is read whole, and known by its content. */
export const SMALL_FILE_BYTES = 1_048_576;

/** Tells two versions of a file apart. A small one that was only touched, or changed and changed back, is the same. */
export function stampOf(stats: Stats, bytes?: Uint8Array): string {
  if (!bytes || bytes.length > SMALL_FILE_BYTES) return `${stats.size}@${stats.mtimeMs}`;
  return hash("sha1", bytes, "base64url").slice(0, 16);
}

/** The version of a file that the model last saw. */
export function lastSeen(real: string, context?: ToolContext): unknown {
  return context?.data.get(`file:${real}`) ?? undefined;
}

export function markSeen(real: string, stamp: string | null, context?: ToolContext): void {
  if (lastSeen(real, context) !== (stamp ?? undefined)) context?.data.set(`file:${real}`, stamp);
}
