import {
  type MessageDecision,
  type NewPart,
  type StepContext,
  ToolErrorCode,
  type ToolResult,
  toolError,
} from "@zq/core";
import { mcpToolName } from "@zq/mcp";
import { askPolicy } from "../rules/ask-policy.js";
import type { RunningServers } from "./running-servers.js";

const MAX_ATTACHED = 8;
const MAX_CHECKED = 200;
const MAX_CHARACTERS = 50_000;
const MENTION = /(?<![\w@/])@(?:"([^"\n:]{1,100}):([^"\n]{1,2000})"|([^\s:@]{1,100}):([^\s，。；！？、）]{1,2000}))/g;

/** Reads the resources that a message names as `@server:uri`. */
export async function attachResources(
  running: RunningServers,
  text: string,
  session: StepContext,
): Promise<MessageDecision | undefined> {
  const sections: string[] = [];
  const parts: NewPart[] = [];
  const attached: string[] = [];
  const skipped: string[] = [];
  for (const match of [...text.matchAll(MENTION)].slice(0, MAX_CHECKED)) {
    const server = match[1] ?? match[3] ?? "";
    if (!running.stateOf(server)) continue;
    await running.settled(server);
    const uri = match[2] ?? withoutPunctuation(running, server, match[4] ?? "");
    const name = `${server}:${uri}`;
    if (attached.includes(name) || skipped.includes(name)) continue;
    const hasRoom = attached.length + skipped.length < MAX_ATTACHED;
    const result = hasRoom ? await read(running, server, uri, session) : undefined;
    (result?.success ? attached : skipped).push(name);
    if (!result) continue;
    if (!result.success) await session.notify("warning", `@${name}: ${result.content}`);
    const body = result.success ? shortened(result.content) : `It could not be read. ${result.content}`;
    sections.push(`<attached resource=${JSON.stringify(name)}>\n${body}\n</attached>`);
    parts.push(...(result.parts ?? []).flatMap((part) => ("data" in part ? part : [])));
  }
  if (attached.length + skipped.length === 0) return undefined;
  return { append: sections.join("\n\n"), parts, mentions: { attached, skipped } };
}

/** The user has named the resource, so nobody is asked. A denial holds, since pasted text can have a mention too. */
async function read(
  running: RunningServers,
  server: string,
  uri: string,
  session: StepContext,
): Promise<ToolResult | undefined> {
  const { ports, manager } = running;
  const tool = ports.registry.lookup(mcpToolName(server, "read_resource"));
  if (!tool) {
    const cause = running.stateOf(server)?.error ?? `The MCP server ${server} offers no resources.`;
    return toolError(ToolErrorCode.EXECUTION_FAILURE, cause);
  }
  if ((await askPolicy(ports.authorizer, session, tool)).effect === "deny") return undefined;
  running.noteRootsOf(session);
  return manager.client(server).readResource(uri, { signal: session.signal, sessionId: session.sessionId });
}

/** A mention may end its sentence. */
function withoutPunctuation({ manager }: RunningServers, server: string, word: string): string {
  const isListed = manager.catalog(server)?.resources.some(({ uri }) => uri === word);
  return isListed ? word : word.replace(/[.,;:!?)'"`]{1,10}$/, "");
}

function shortened(text: string): string {
  if (text.length <= MAX_CHARACTERS) return text;
  return `${text.slice(0, MAX_CHARACTERS)}\n[Cut off after ${MAX_CHARACTERS} of ${text.length} characters.]`;
}
