import type { WorkspaceCheckpoints } from "@zq/checkpoints";
import type { Authorizer, CallToJudge, Extension, ToolRegistry } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import type { Hosts } from "../host/create-hosts.js";
import { createFinishing } from "./create-finishing.js";
import { howToTest } from "./how-to-test.js";

interface Parts {
  tools: ToolRegistry;
  hosts: Hosts;
  checkpoints: WorkspaceCheckpoints["extension"];
  authorizer: Authorizer;
  maxIterations?: number;
}

/** Connects the check and the reminder to test with the shell, the checkpoints and the rules. */
export function wireFinishing(config: AgentConfig, parts: Parts): Extension {
  const { tools, hosts, checkpoints, authorizer, maxIterations } = parts;
  const shell = tools.lookup("run_shell");
  return createFinishing(config, {
    maxIterations,
    changedFiles: checkpoints.mayHaveChanged,
    howToTest: async (session) => shell && howToTest(config.workspace, authorizer, shell, session),
    async run(command, session) {
      // What the check changes, as a formatter does, is part of the turn, so that undo takes it back too.
      const call: CallToJudge | undefined = shell && {
        tool: shell,
        arguments: {},
        targets: [{ kind: "command", command }],
      };
      if (call) await checkpoints.beforeEffect?.(call, session);
      try {
        return await hosts.runCheck(session.sessionId, command, session.signal);
      } finally {
        if (call) await checkpoints.afterEffect?.(call, session);
      }
    },
  });
}
