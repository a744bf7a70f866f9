import { ToolErrorTracker } from "@zq/core";
import { ToolRegistry } from "@zq/tools-builtin";

const registry = new ToolRegistry();
registry.registerAllBuiltinTools();

/** Calls built-in tools in a workspace, as one session would. `run.preview` is the approval card of the next call. */
export function toolsIn(workspace: string, overrides = {}) {
  const data = new Map();
  let calls = 0;
  const context = () => ({
    signal: new AbortController().signal,
    sessionId: "test",
    callId: `call-${calls}`,
    workspace,
    roots: [{ path: workspace, writable: true }],
    host: {},
    errors: new ToolErrorTracker(),
    data,
    progress() {},
    ...overrides,
  });
  const run = async (name: string, args = {}) => {
    const tool = registry.lookup(name);
    const result = await tool.execute(tool.normalize(args), context());
    calls++;
    return result;
  };
  return Object.assign(run, {
    text: async (name: string, args = {}) => (await run(name, args)).content,
    preview: (name: string, args = {}) => registry.lookup(name).preview(args, context()),
  });
}
