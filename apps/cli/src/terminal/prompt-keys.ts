import { type KeyId, matchesKey } from "@earendil-works/pi-tui";

const KEYS = {
  escape: "escape",
  cancel: "ctrl+c",
  end: "ctrl+d",
  nextMode: "shift+tab",
  up: "up",
  previous: "ctrl+p",
  next: "ctrl+n",
  newLine: "ctrl+j",
  newLineToo: "alt+enter",
  search: "ctrl+r",
  edit: "ctrl+g",
  unfold: "ctrl+o",
  clear: "ctrl+l",
  suspend: "ctrl+z",
} satisfies Record<string, KeyId>;

export type PromptKey = keyof typeof KEYS;

/** The keys that are ours, and not the editor's. */
export function promptKey(data: string): PromptKey | undefined {
  return (Object.keys(KEYS) as PromptKey[]).find((name) => matchesKey(data, KEYS[name]));
}
