import { useSyncExternalStore } from "react";
import { desktop } from "../desktop.js";

/**
 * Whether this tab should hold streams open. A browser allows six HTTP/1.1 connections to a server across all tabs, so
 * hidden ones give theirs up. The desktop app has one window, which keeps listening from the tray.
 */
export function useVisible(): boolean {
  return useSyncExternalStore(subscribe, () => !document.hidden || desktop() !== undefined);
}

function subscribe(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}
