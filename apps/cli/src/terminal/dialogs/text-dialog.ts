import { matchesKey } from "@earendil-works/pi-tui";
import { bold } from "../../text/rich-text.js";
import type { TextQuestion } from "../../ui/ui.js";
import { layOut } from "../paint.js";
import type { Dialog } from "./dialog.js";
import { TextField } from "./text-field.js";

export function textDialog({ title, secret }: TextQuestion, done: (text: string) => void): Dialog {
  const field = new TextField(secret);
  return {
    rows: (width) => [...layOut(bold(title), width), field.row(width)],
    key(data) {
      if (matchesKey(data, "enter")) done(field.text);
      else field.key(data);
      return true;
    },
    hasText: () => field.text !== "",
    paste: (text) => field.paste(text),
  };
}
