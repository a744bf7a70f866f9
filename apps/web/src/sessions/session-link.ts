import { t } from "../language/text.js";

export function sessionPath(id: string): string {
  return `/sessions/${encodeURIComponent(id)}`;
}

export function sessionTitle(title: string): string {
  return title || t("Untitled session");
}
