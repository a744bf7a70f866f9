import type { ConfigValue } from "../config/config-value.js";
import type { AgentConfig } from "../config/load-config.js";
import type { SettingsSection } from "../config/settings.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { ForeignSettings } from "../setup/foreign-settings.js";
import { hookExtension } from "./hook-extension.js";
import { HookList } from "./hook-list.js";
import type { HookParts } from "./hook-parts.js";
import { HookRunner } from "./hook-runner.js";

export interface LoadedHooks {
  list: HookList;
  foreign: ForeignSettings;
  extension: RuntimeExtension;
}

/** The part of hooks that is loaded only where there are any, or other agents' settings. */
export function loadHooks(config: AgentConfig, section: SettingsSection<ConfigValue>, parts: HookParts): LoadedHooks {
  const foreign = new ForeignSettings(config);
  const list = new HookList(config, section, foreign);
  return { list, foreign, extension: hookExtension(new HookRunner(config, list, parts), foreign, parts) };
}
