import type { AgentConfig } from "../config/load-config.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { settingsPlaces } from "../setup/settings-places.js";
import type { HookInfo } from "./hook.js";
import type { HookParts } from "./hook-parts.js";
import type { LoadedHooks } from "./load-hooks.js";

/** The commands that run around each step. */
export interface Hooks {
  /** As the files are now. */
  list(): Promise<HookInfo[]>;
}

/** Runs hooks, and applies the rules that stand beside them in other agents' settings. */
export async function createHooks(
  config: AgentConfig,
  parts: HookParts,
): Promise<{ hooks: Hooks; extension: RuntimeExtension; ending: RuntimeExtension }> {
  const { settings, setup, trust } = config;
  // Each of a project's hooks is trusted on its own.
  const section = settings.section("hooks", (value) => value, { project: "always" });
  let loaded: LoadedHooks | undefined;

  // Until there are such files it has no other hooks, so the engine stores nothing for them.
  const extension: RuntimeExtension = {
    beforeMessage: async (message, session) => (await load())?.extension.beforeMessage?.(message, session),
    beforeModel: async (session) => (await load())?.extension.beforeModel?.(session),
  };

  async function load(): Promise<LoadedHooks | undefined> {
    if (loaded || !(section.get() || settingsPlaces(config).length > 0)) return loaded;
    const { loadHooks } = await import("./load-hooks.js");
    loaded ??= loadHooks(config, section, parts);
    Object.assign(extension, loaded.extension, { closeSession: undefined });
    return loaded;
  }

  await load();
  setup.rules = () => loaded?.foreign.rules() ?? { list: [] };
  trust.register(() => (loaded ? [...loaded.list.trustItems(), ...loaded.foreign.trustItems()] : []));
  setup.found.add(async () => (await load())?.foreign.found() ?? []);
  setup.found.add(async () => (await import("../setup/unused-files.js")).unusedFiles(config));
  // Warns of what is wrong or untrusted at the start, and not in the middle of a turn.
  loaded?.list.all();
  setup.rules();

  const list: Hooks["list"] = async () =>
    ((await load())?.list.all() ?? []).map(({ event, matcher, command, args = [], file, source, untrusted }) => {
      return { event, matcher, command: [command, ...args].join(" "), file, source, ...(untrusted && { untrusted }) };
    });
  // It goes before the extension that frees a session's host, which SessionEnd needs.
  const ending: RuntimeExtension = { closeSession: (sessionId) => loaded?.extension.closeSession?.(sessionId) };
  return { hooks: { list }, extension, ending };
}
