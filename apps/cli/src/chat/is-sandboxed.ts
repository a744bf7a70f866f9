import type { SessionSettings } from "@zq/core";
import { probeSandbox } from "@zq/runtime";

export function isSandboxed({ sandbox, mode }: SessionSettings): boolean {
  return sandbox || (mode === "guarded" && probeSandbox().available);
}
