import type { CallSite } from "@zq/core";
import { invalid } from "../arguments.js";

/** `apply_patch` where a command starts, with a patch redirected, quoted or piped into it. */
const PATCH_COMMAND = /(^|[;&|(]|\s-l?c ['"])[ \t]*apply[_-]?patch([ \t]*(<|$)|[ \t]+['"$])/m;

/** Models that were trained on another agent run `apply_patch` as a program. This points them to the tool. */
export function refusePatchCommand(command: string, site?: CallSite): void {
  if (!/<<|\*\*\* /.test(command)) return;
  // What follows the line that opens a here-document is text, which may well speak of apply_patch.
  const lines = command.split("\n");
  const opening = lines.findIndex((line) => line.includes("<<"));
  const head = (opening === -1 ? lines : lines.slice(0, opening + 1)).join("\n");
  if (!PATCH_COMMAND.test(head)) return;
  const way =
    site?.hasTool?.("apply_patch") === false
      ? "Make the change with replace_in_file or write_file."
      : 'Call the apply_patch tool, with the text from "*** Begin Patch" to "*** End Patch" as its patch.';
  const paths = /\bcd\s/.test(head)
    ? " Its paths start from the workspace, so put the folder of the cd before each."
    : "";
  throw invalid(`apply_patch is not a shell command, so nothing was run. ${way}${paths}`);
}
