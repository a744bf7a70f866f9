import { visibleWidth, wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { bold, warn } from "../../text/rich-text.js";
import type { Choice } from "../../ui/ui.js";
import { layOut, paint } from "../paint.js";
import type { Dialog } from "./dialog.js";

/** One key answers. There is no default, so a stray Enter decides nothing. */
export function choiceDialog<Value>(
  title: string,
  choices: Choice<Value>[],
  done: (choice: Choice<Value>) => void,
): Dialog {
  const find = (data: string): Choice<Value> | undefined => {
    const key = data.toLowerCase();
    return choices.find((c) => c.key === key) ?? (key === "n" ? choices.find((c) => c.key === "d") : undefined);
  };
  return {
    rows(width) {
      const keys = choices.map(({ key, label }) => paint([warn(`[${key.toUpperCase()}] `), label]));
      const lines: string[] = [];
      for (const key of keys) {
        const fits = lines.length > 0 && visibleWidth(`${lines.at(-1)}  ${key}`) <= width;
        lines.push(fits ? `${lines.pop()}  ${key}` : key);
      }
      return [...(title ? layOut(bold(title), width) : []), ...lines.flatMap((line) => wrapTextWithAnsi(line, width))];
    },
    key(data) {
      const choice = find(data);
      if (choice) done(choice);
      return choice !== undefined;
    },
    paste: () => false,
    answeredBy: (data) => find(data) !== undefined,
  };
}
