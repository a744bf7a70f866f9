import type { LanguageServers } from "@zq/runtime";
import type { Catalogue } from "../i18n/catalogue.js";

/** A line for each language server, or one that says why there is none. */
export function describeServers(lsp: LanguageServers, t: Catalogue): string[] {
  const lines = lsp.list().map(({ name, command, status }) => `${name} · ${command} · ${t.lsp[status](name)}`);
  return lines.length > 0 ? lines : [lsp.disabled ? t.lsp.disabled : t.lsp.none];
}
