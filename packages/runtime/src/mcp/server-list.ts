import type { AgentError } from "@zq/core";
import type { ConfigValue } from "../config/config-value.js";
import type { Warnings } from "../config/warnings.js";
import { MAX_SERVERS, readServerEntry, type ServerEntry, type ServerSource, unusedKeys } from "./server-entry.js";

export interface ServerList {
  entries: ServerEntry[];
  /** The keys that have no effect. */
  unused: { key: string; problem: AgentError }[];
}

/** The object that holds a file's servers. VS Code calls it `servers`. */
export function serversIn(root: ConfigValue): ConfigValue {
  return root.get("mcpServers").missing && !root.get("servers").missing ? root.get("servers") : root.get("mcpServers");
}

/** The keys at the top of a file of servers that have no effect. */
export function unusedTopKeys(root: ConfigValue, ...more: string[]): ServerList["unused"] {
  const used = ["version", "$schema", "$comment", "comment", "description", "inputs", ...more];
  const known = new Set([serversIn(root), ...used.map((key) => root.get(key))].map(({ at }) => at.at(-1)));
  const advice = 'is not known here, and has no effect. Servers go into "mcpServers".';
  return root.entries().flatMap(([key, value]) => (known.has(key) ? [] : { key, problem: value.problem(advice) }));
}

/** A bad entry becomes a warning, and costs no other. */
export function readServerList(servers: ConfigValue, source: ServerSource, warnings: Warnings): ServerList {
  const listed = servers.entries();
  if (listed.length > MAX_SERVERS) throw servers.problem(`has over ${MAX_SERVERS} servers. Keep fewer.`);
  const list: ServerList = { entries: [], unused: [] };
  for (const [name, value] of listed) {
    warnings.attempt(() => {
      const entry = readServerEntry(name, value, source);
      const twin = list.entries.find(({ id }) => id === entry.id);
      if (twin) throw value.problem(`would have the same tool names as "${twin.name}". Rename it.`);
      list.entries.push(entry);
      list.unused.push(...unusedKeys(value).map(({ key, problem }) => ({ key: `${name}.${key}`, problem })));
    });
  }
  return list;
}
