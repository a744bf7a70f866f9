import { spawn } from "node:child_process";
import { once } from "node:events";
import { ToolRegistry } from "@zq/core";
import { onTestFinished } from "vitest";
import { listen } from "../../../test/support/listen.js";
import { mcpServers } from "../../../test/support/mcp-servers.js";
import { scratch } from "../../../test/support/scratch.js";
import { McpManager } from "../src/index.js";

export async function connect(config, options = {}) {
  const registry = new ToolRegistry();
  const manager = new McpManager(registry, options);
  onTestFinished(() => manager.close());
  const state = await manager.add("s", config);
  const call = (name, args = {}, more = {}) => registry.execute(`mcp__s__${name}`, args, context(more));
  return { registry, manager, state, call };
}

function context(more) {
  const signal = new AbortController().signal;
  return { signal, sessionId: "a", host: { stateDir: scratch() }, progress() {}, ...more };
}

/** The official test server over HTTP. */
export async function everythingOverHttp(transport, givenPort?) {
  const probe = await listen(() => undefined);
  probe.server.close();
  const port = givenPort ?? probe.port;
  const { command, args } = mcpServers.everything(transport);
  const child = spawn(command, args, { env: { PORT: String(port) }, stdio: ["ignore", "ignore", "pipe"] });
  onTestFinished(() => void child.kill());
  await new Promise((resolve) =>
    child.stderr.on("data", (text) => String(text).includes(`port ${port}`) && resolve(0)),
  );
  const url = `http://127.0.0.1:${port}/${transport === "sse" ? "sse" : "mcp"}`;
  return { url, port, stop: () => child.kill() && once(child, "exit") };
}
