import type { TrustItem } from "@zq/runtime";
import { revealed } from "./printable.js";
import { bold, dim, type Output, quoted } from "./rich-text.js";

export function describeTrust(items: TrustItem[]): Output[] {
  return items.flatMap(({ file, name, summary }) => [
    { lead: "  ", body: [dim(file, ": "), bold(name)] },
    quoted(revealed(summary)),
  ]);
}
