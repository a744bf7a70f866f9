import type { ToolKind } from "@zq/core/protocol";
import { FilePen, FileText, Globe, type LucideIcon, Search, SquareTerminal, Wrench } from "lucide-react";
import { type Phrase, t } from "../language/text.js";

const ICONS: Record<ToolKind, LucideIcon> = {
  read: FileText,
  search: Search,
  edit: FilePen,
  execute: SquareTerminal,
  fetch: Globe,
  other: Wrench,
};

/** Translations of the built-in tools' names. Any other tool goes by its own. */
const NAMES = new Map<string, Phrase>([
  ["read_file", "Read"],
  ["list_files", "List files"],
  ["grep", "Search"],
  ["write_file", "Write"],
  ["replace_in_file", "Edit"],
  ["apply_patch", "Edit"],
  ["apply_unified_diff", "Edit"],
  ["run_shell", "Run"],
  ["git_status", "Git status"],
  ["git_diff", "Git diff"],
  ["git_log", "Git log"],
  ["web_search", "Search the web"],
  ["web_fetch", "Fetch"],
  ["todo_write", "Update tasks"],
  ["explore", "Explore"],
  ["spawn_subagent", "Subagent"],
]);

export function callHeading(name: string, kind: ToolKind): { label: string; icon: LucideIcon } {
  const phrase = NAMES.get(name);
  return { label: phrase ? t(phrase) : name, icon: ICONS[kind] };
}
