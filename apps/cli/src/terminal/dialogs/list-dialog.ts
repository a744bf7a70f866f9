import { matchesKey } from "@earendil-works/pi-tui";
import type { Catalogue } from "../../i18n/catalogue.js";
import { accent, bold, dim, oneLine } from "../../text/rich-text.js";
import type { Item, ListQuestion } from "../../ui/ui.js";
import { layOut, row } from "../paint.js";
import type { Dialog } from "./dialog.js";
import { TextField } from "./text-field.js";

const MAX_ROWS = 10;

/** A list that typing narrows. */
export function listDialog<Value>(
  { title, items, multi, free }: ListQuestion<Value>,
  t: Catalogue,
  done: (chosen: [Item<Value>, ...Item<Value>[]]) => void,
): Dialog {
  const field = new TextField();
  const ticked = new Set<Item<Value>>();
  let shown = items;
  let at = 0;

  function narrow(): boolean {
    const typed = field.text;
    const words = typed.toLowerCase().split(/\s+/);
    const exact = items.filter(({ label }) => label.toLowerCase() === typed.toLowerCase());
    const matching = items.filter(({ label, detail = "" }) => {
      const text = `${label} ${detail}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    const own = free && typed && exact.length === 0 ? [{ label: typed, detail: t.ui.asTyped, value: free(typed) }] : [];
    shown = [...new Set([...exact, ...matching]), ...own];
    at = 0;
    return true;
  }

  return {
    rows(width, height) {
      const count = Math.max(1, Math.min(MAX_ROWS, height - 5));
      const first = Math.max(0, Math.min(at - Math.floor(count / 2), shown.length - count));
      const list = shown.slice(first, first + count).flatMap((item) => {
        const label = [multi && (ticked.has(item) ? "[x] " : "[ ] "), oneLine(item.label, 400)];
        const detail = item.detail && dim("  ", oneLine(item.detail));
        if (item !== shown[at]) return row(["  ", label, detail], width);
        return layOut({ lead: accent("→ "), body: [accent(label), detail] }, width);
      });
      const place = shown.length > count ? `${at + 1}/${shown.length} · ` : "";
      const hint = row(dim(place, multi ? t.ui.multiHint : free ? t.ui.freeHint : t.ui.listHint), width);
      return [...layOut(bold(title), width), field.row(width), ...list, hint];
    },
    key(data) {
      const item = shown[at];
      const step = (by: number): number => (at + by + shown.length) % Math.max(1, shown.length);
      if (matchesKey(data, "up") || matchesKey(data, "ctrl+p")) at = step(-1);
      else if (matchesKey(data, "down") || matchesKey(data, "ctrl+n")) at = step(1);
      else if (multi && item && (matchesKey(data, "tab") || (data === " " && !field.text))) {
        if (!ticked.delete(item)) ticked.add(item);
      } else if (matchesKey(data, "enter")) {
        const [head, ...rest] = ticked.size > 0 ? ticked : [item];
        if (head) done([head, ...rest.filter((other) => other !== undefined)]);
      } else return field.key(data) && narrow();
      return true;
    },
    hasText: () => field.text !== "",
    paste: (text) => field.paste(text) && narrow(),
  };
}
