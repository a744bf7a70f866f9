import { resolve } from "node:path";
import { type Authorizer, type CallToJudge, type Decision, riskOf, type SessionSettings, type Target } from "@zq/core";
import { isInside, realPath } from "./real-path.js";

/** Judges calls by mode, risk, roots and grants. It decides and never prompts. */
export class PermissionEngine implements Authorizer {
  decide(call: CallToJudge, settings: SessionSettings): Decision {
    const targets = call.targets.map(
      (target): Target =>
        target.kind === "path"
          ? { ...target, path: realPath(resolve(settings.workspace ?? ".", target.path)) }
          : target,
    );
    return { ...judge({ ...call, targets }, settings), targets };
  }
}

function judge({ tool, targets }: CallToJudge, settings: SessionSettings): Decision {
  const { mode, roots, grantedTools, grantedCommands } = settings;
  for (const target of targets) {
    if (target.kind !== "path") continue;
    if (roots.some((root) => (root.writable || !target.write) && isInside(realPath(root.path), target.path))) continue;
    const reason = `${target.path} is outside the folders that you may ${target.write ? "write" : "read"}.`;
    return { effect: "deny", rule: "roots", reason };
  }
  const reads = riskOf(tool) === "read";
  if (reads && !tool.requireApproval) return { effect: "allow", rule: "read-only" };
  if (!reads && (mode === "discuss" || mode === "plan")) {
    return { effect: "deny", rule: `mode:${mode}`, reason: `Only reading is allowed in ${mode} mode.` };
  }
  if (mode === "auto") return { effect: "allow", rule: "mode:auto" };
  if (targets.some((t) => t.kind === "path" && t.write && /[\\/]\.(git|agent)([\\/]|$)/i.test(t.path))) {
    return { effect: "ask", rule: "protected-path" };
  }
  if (grantedTools.includes(tool.name)) return { effect: "allow", rule: "grant:tool" };
  if (targets.length > 0 && targets.every((t) => t.kind === "command" && grantedCommands.includes(t.command))) {
    return { effect: "allow", rule: "grant:command" };
  }
  return { effect: "ask", rule: `mode:${mode}` };
}
