import type { HookContext, ToolRegistry } from "@zq/core";
import type { ListedServer } from "./running-servers.js";

/** With more than this, the schemas cost more than a step of looking a tool up. */
const MAX_SHOWN_TOOLS = 40;
const OVERVIEW_CHARACTERS = 1500;
const MAX_CHECKED_TOOLS = 50;
/** The servers whose tools this conversation has found or called. */
const USED = "mcp.used";

export function holdsBack(servers: ListedServer[]): boolean {
  return servers.reduce((count, { tools }) => count + tools.length, 0) > MAX_SHOWN_TOOLS;
}

/** What the model is told of the servers. The instructions of one that is held back wait until it is used. */
export function briefing(servers: ListedServer[], session: HookContext): Record<string, string> {
  const heldBack = holdsBack(servers);
  const offered = servers.filter(({ tools }) => tools.slice(0, MAX_CHECKED_TOOLS).some(session.hasTool));
  offered.sort((a, b) => (a.name < b.name ? -1 : 1));
  const reminders: Record<string, string> = heldBack && offered.length > 0 ? { mcp: overview(offered) } : {};
  for (const { name, catalog } of offered) {
    if (!catalog.instructions || (heldBack && !usedIn(session).includes(name))) continue;
    reminders[`mcp:${name}`] = `The MCP server ${name} says this about its own tools:\n${catalog.instructions}`;
  }
  return reminders;
}

/** Notes the servers of the tool that was called, or of those that `find_tools` has just described. */
export async function noteUse(
  call: { tool: { name: string }; result: { content: string } },
  registry: ToolRegistry,
  session: HookContext,
): Promise<void> {
  const found = call.tool.name === "find_tools" ? [...call.result.content.matchAll(/^\{"name":"([\w-]+)"/gm)] : [];
  const names = [call.tool.name, ...found.map(([, name = ""]) => name)];
  const servers = names.flatMap((name) => /^mcp:(.+)/.exec(registry.get(name)?.source ?? "")?.[1] ?? []);
  const before = usedIn(session);
  const after = [...new Set([...before, ...servers])];
  if (after.length > before.length) await session.keep(USED, after);
}

function usedIn({ state }: HookContext): string[] {
  const used = state.conversation.data.get(USED);
  return Array.isArray(used) ? used : [];
}

/** The servers share a fixed room, so that the overview does not grow with their tools. */
function overview(servers: ListedServer[]): string {
  const share = Math.floor(OVERVIEW_CHARACTERS / servers.length);
  const lines = servers.map(({ name, tools }) => {
    const head = `${name} (${tools.length})`;
    const names = tools.map((tool) => tool.replace(`mcp__${name}__`, "")).join(", ");
    const room = Math.max(0, share - head.length);
    if (names.length <= room) return `${head}: ${names}`;
    const end = names.lastIndexOf(", ", room);
    return end === -1 ? head : `${head}: ${names.slice(0, end)}, …`;
  });
  return ["The tools of these MCP servers are behind find_tools. Search by name or by what you need.", ...lines].join(
    "\n",
  );
}
