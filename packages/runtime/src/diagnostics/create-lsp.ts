import { join, resolve } from "node:path";
import type { Authorizer, CallToJudge, Spawn } from "@zq/core";
import type { Diagnostics, LanguageServerConfig } from "@zq/lsp";
import type { AgentConfig } from "../config/load-config.js";
import { workspaceKey } from "../config/workspace-key.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { LanguageServers } from "./language-servers.js";
import { offerServers } from "./offer-servers.js";

const MAX_EARLY_READS = 200;

interface LspPorts {
  dataDir: string;
  authorizer: Authorizer;
  /** What starts a session's processes now. */
  spawnOf(sessionId: string): Spawn | false;
}

/** Feedback after edits. `@zq/lsp` is loaded at the first one, so a session that only reads never pays for it. */
export function createLsp(
  config: AgentConfig,
  { dataDir, authorizer, spawnOf }: LspPorts,
): { lsp: LanguageServers; extension: RuntimeExtension } {
  const lsp = new LanguageServers(config);
  let diagnostics: Diagnostics | undefined;
  let earlyReads: { sessionId: string; path: string }[] = [];

  function allowedServers(): Record<string, LanguageServerConfig> {
    const allowed = lsp.list().filter(({ status }) => status !== "offered");
    return Object.fromEntries(allowed.map(({ name, status: _, ...server }) => [name, server]));
  }

  async function load(): Promise<Diagnostics> {
    const { createDiagnostics } = await import("@zq/lsp");
    diagnostics ??= createDiagnostics({
      servers: allowedServers,
      authorizer,
      spawnFor({ sessionId }) {
        const spawn = spawnOf(sessionId);
        // A server runs the project's code, such as its compiler plugins.
        if (!spawn || !config.isolated || spawn.sandbox) return spawn;
        config.warnings.add('The setting "lsp" has no effect: an isolated agent starts servers only in a sandbox.');
        return false;
      },
    });
    for (const { sessionId, path } of earlyReads.splice(0)) diagnostics.watch(sessionId, path);
    return diagnostics;
  }

  function pathsOf({ targets }: CallToJudge, { write }: { write: boolean }): string[] {
    return targets.flatMap((target) =>
      target.kind === "path" && target.write === write ? resolve(config.workspace, target.path) : [],
    );
  }

  const extension: RuntimeExtension = {
    async beforeEffect(call, session) {
      if (pathsOf(call, { write: true }).length > 0)
        await (diagnostics ?? (await load())).beforeEffect?.(call, session);
    },
    afterEffect: (call, session) => diagnostics?.afterEffect?.(call, session),
    async afterCall(call, session) {
      const written = pathsOf(call, { write: true });
      if (written.length > 0 && call.result.success && spawnOf(session.sessionId)) {
        await offerServers(lsp.list(), written, join(dataDir, "offers", workspaceKey(config.workspace)), session);
      }
      if (diagnostics) return diagnostics.afterCall?.(call, session);
      if (call.tool.kind !== "read" || !call.result.success) return undefined;
      const reads = pathsOf(call, { write: false }).map((path) => ({ sessionId: session.sessionId, path }));
      earlyReads = [...earlyReads, ...reads].slice(-MAX_EARLY_READS);
      return undefined;
    },
    beforeModel: (session) => diagnostics?.beforeModel?.(session),
    closeSession(sessionId) {
      earlyReads = earlyReads.filter((read) => read.sessionId !== sessionId);
      diagnostics?.closeSession(sessionId);
    },
    close: () => diagnostics?.close(),
  };
  return { lsp, extension };
}
