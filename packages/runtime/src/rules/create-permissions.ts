import type { Mode, SessionSettings, Spawn } from "@zq/core";
import { isInside } from "@zq/host";
import { checkRule, PermissionEngine } from "@zq/permissions";
import { probeSandbox } from "@zq/sandbox";
import { RequestDirectoryTool } from "@zq/tools-builtin";
import type { AgentConfig } from "../config/load-config.js";
import { isScratch } from "../host/scratch-folder.js";
import { usesSandbox } from "../host/session-spawn.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { Permissions } from "./permissions.js";

const UNGUARDED = "There is no sandbox, so in guarded mode commands still ask.";

/** Judges calls by the rules of the session and of the settings. */
export function createPermissions(
  config: AgentConfig,
  dataDir: string,
  { spawn = false, readOnlyCommands }: { spawn?: Spawn | false; readOnlyCommands?: boolean } = {},
): { permissions: Permissions; authorizer: PermissionEngine; extension: RuntimeExtension } {
  const permissions = new Permissions(config);
  // Warns of bad and untrusted rules at the start, and not in the middle of a turn.
  permissions.rules();
  // Our own folders hold trust, rules and grants, so a write there could widen permissions.
  const protectedFolders = [config.configDir, dataDir].filter((folder) => !isInside(folder, config.workspace));
  const isSandboxed = (settings: SessionSettings): boolean =>
    spawn !== false && (spawn.sandbox !== undefined || usesSandbox(settings));
  const warnIfUnguarded = (mode: Mode | undefined): void => {
    const status = mode === "guarded" && spawn && !spawn.sandbox ? probeSandbox() : undefined;
    if (status?.available === false) config.warnings.add(`${UNGUARDED} ${status.problem}`);
  };
  return {
    permissions,
    authorizer: new PermissionEngine({
      rules: () => permissions.rules(),
      protectedFolders,
      isScratch: (path) => isScratch(dataDir, path),
      readOnlyCommands: () =>
        readOnlyCommands !== false && (permissions.readOnlyCommands() ?? readOnlyCommands ?? false),
      isSandboxed,
    }),
    extension: {
      beforeUpdate(changes) {
        for (const rule of [...(changes.allow ?? []), ...(changes.deny ?? [])]) checkRule(rule);
        warnIfUnguarded(changes.mode);
        return changes;
      },
      reminders({ state }) {
        // A session that is resumed has its mode without an update.
        warnIfUnguarded(state.settings.mode);
        return {};
      },
      // The user of an isolated agent does not own the machine, so only a tool of the operator's may grant folders.
      offers: (tool) => !(config.isolated && tool === RequestDirectoryTool),
    },
  };
}
