import { t } from "../language/text.js";

/** The server's routes add or replace, so "Add" with a name that is taken would silently lose the other entry. */
export function requireUnused(name: string, existing: { name: string }[] = []): string {
  if (!existing.some((one) => one.name.toLowerCase() === name.toLowerCase())) return name;
  throw new Error(t("“{name}” exists already. Choose another name.", { name }));
}
