import type { Catalogue } from "../i18n/catalogue.js";
import type { Ui } from "./ui.js";

export async function confirm(ui: Ui, t: Catalogue, title: string): Promise<boolean> {
  const choices = [
    { key: "y", label: t.ui.yes, value: true },
    { key: "n", label: t.ui.no, value: false },
  ];
  return (await ui.choose({ title, choices })).value;
}
