import { isInside } from "@zq/host";
import { checkRule, PermissionEngine } from "@zq/permissions";
import { RequestDirectoryTool } from "@zq/tools-builtin";
import type { AgentConfig } from "../config/load-config.js";
import { isScratch } from "../host/scratch-folder.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { Permissions } from "./permissions.js";

/** Judges calls by the rules of the session and of the settings. */
export function createPermissions(
  config: AgentConfig,
  dataDir: string,
): { permissions: Permissions; authorizer: PermissionEngine; extension: RuntimeExtension } {
  const permissions = new Permissions(config);
  // Warns of bad and untrusted rules at the start, and not in the middle of a turn.
  permissions.rules();
  // Our own folders hold trust, rules and grants, so a write there could widen permissions.
  const protectedFolders = [config.configDir, dataDir].filter((folder) => !isInside(folder, config.workspace));
  return {
    permissions,
    authorizer: new PermissionEngine({
      rules: () => permissions.rules(),
      protectedFolders,
      isScratch: (path) => isScratch(dataDir, path),
    }),
    extension: {
      beforeUpdate(changes) {
        for (const rule of [...(changes.allow ?? []), ...(changes.deny ?? [])]) checkRule(rule);
        return changes;
      },
      // The user of an isolated agent does not own the machine, so only a tool of the operator's may grant folders.
      offers: (tool) => !(config.isolated && tool === RequestDirectoryTool),
    },
  };
}
