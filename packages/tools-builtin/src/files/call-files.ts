import { AgentError, type ToolContext } from "@zq/core";
import { RootedFiles } from "@zq/host";

/** The files that a call may use. Outside a session, or in one without roots, nothing confines it. */
export function callFiles(context?: ToolContext): RootedFiles {
  return new RootedFiles(context?.workspace ?? ".", context?.roots.length ? context.roots : "anywhere");
}

/** Permissions judged the path a moment ago, but a link may lead elsewhere by now. */
export function refuseHidden(real: string, path: string, context?: ToolContext): void {
  if (context?.hidden?.(real)) throw new AgentError("denied", `A deny rule covers ${path}. Leave it alone.`);
}
