import type { Authorizer, Decision, HookContext, Target, Tool } from "@zq/core";
import { ReadFileTool } from "@zq/tools-builtin";

/** What the rules would say to a call that nobody has made. */
export async function askPolicy(
  authorizer: Authorizer,
  { state: { settings } }: HookContext,
  tool: Tool,
  targets: Target[] = [],
): Promise<Decision> {
  const workspace = settings.workspace ? [{ path: settings.workspace, writable: true }] : [];
  return authorizer.decide({ tool, arguments: {}, targets }, { ...settings, roots: [...workspace, ...settings.roots] });
}

/** Tells which absolute paths the session's deny rules keep from the model. */
export async function hiddenPaths(authorizer: Authorizer, session: HookContext): Promise<(path: string) => boolean> {
  const { hidden } = await askPolicy(authorizer, session, ReadFileTool);
  return hidden ?? (() => false);
}
