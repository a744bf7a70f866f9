import type { Authorizer, Decision, Root, Spawn, Target, ToolHost } from "@zq/core";
import { isInside, realOrSame } from "@zq/host";
import { protectedPaths } from "@zq/sandbox";

const NO_WAY_OUT = "Commands cannot leave the sandbox here. Work within it, or tell the user what you need.";

/** Ties each decision to the confinement that it was made for. `base` starts processes outside the session's sandbox. */
export function withSandbox(authorizer: Authorizer, host: ToolHost, base: Spawn | false): Authorizer {
  return {
    async decide(call, settings) {
      const runs = call.targets.some(({ kind }) => kind === "command");
      // Taken now: the user may change the mode while the call waits for its checkpoint.
      const spawn = (runs && settings.mode === "guarded" && host.spawn) || undefined;
      const decision = await authorizer.decide(call, settings);
      const asking = (rule: string): Decision => ({ ...decision, effect: "ask", rule });
      if (decision.rule === "unsandboxed") {
        return base && !base.sandbox
          ? { ...decision, spawn: base }
          : { ...decision, effect: "deny", reason: NO_WAY_OUT };
      }
      if (decision.rule !== "mode:guarded" || decision.effect !== "allow") return decision;
      if (runs) return spawn?.sandbox ? { ...decision, spawn } : asking("mode:guarded");
      return writesWhatRunsOutside(decision.targets ?? [], settings.roots) ? asking("protected-path") : decision;
    },
  };
}

/** A file tool must not do unasked what the sandbox keeps a command from doing, such as changing git's hooks. */
function writesWhatRunsOutside(targets: Target[], roots: Root[]): boolean {
  const guarded = roots.flatMap(({ path, writable }) => (writable ? protectedPaths(path) : [])).map(realOrSame);
  return targets.some((target) => target.kind === "path" && guarded.some((path) => isInside(path, target.path)));
}
