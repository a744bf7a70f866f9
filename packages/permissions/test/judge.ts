import { PermissionEngine } from "../src/index.js";

export function tool(name, risk, more = {}) {
  return { name, risk, description: "", parameters: {}, execute: () => Promise.reject(), ...more };
}

export const shell = tool("run_shell", "exec");

/** The decision on one call, in an interactive session unless `settings` says otherwise. */
export function judge(workspace, called, targets, settings = {}, options = {}) {
  const roots = [{ path: workspace, writable: true }, ...(settings.roots ?? [])];
  const defaults = { mode: "interactive", sandbox: false, allow: [], deny: [], grantedTools: [], grantedCommands: [] };
  const call = { tool: called, arguments: {}, targets };
  return new PermissionEngine(options).decide(call, { ...defaults, ...settings, workspace, roots });
}

export function judgeCommand(workspace, command, settings) {
  return judge(workspace, shell, [{ kind: "command", command }], settings);
}
