import { relative } from "node:path";
import type { ConfigValue } from "../config/config-value.js";
import type { AgentConfig } from "../config/load-config.js";
import type { SettingsScope, SettingsSection } from "../config/settings.js";
import type { TrustItem } from "../config/trust.js";
import type { ForeignSettings } from "../setup/foreign-settings.js";
import type { Hook, HookEvent } from "./hook.js";
import { readHooks } from "./read-hooks.js";

/** The hooks of our settings and of other agents', as the files are at each look. */
export class HookList {
  readonly #config: AgentConfig;
  readonly #section: SettingsSection<ConfigValue>;
  readonly #foreign: ForeignSettings;
  readonly #parsed = new WeakMap<ConfigValue, Hook[]>();

  constructor(config: AgentConfig, section: SettingsSection<ConfigValue>, foreign: ForeignSettings) {
    this.#config = config;
    this.#section = section;
    this.#foreign = foreign;
  }

  all(): Hook[] {
    return this.#withItems().map(({ hook, item }) =>
      item && !this.#config.trust.admits(item) ? { ...hook, untrusted: true } : hook,
    );
  }

  /** Those that may run. */
  of(event: HookEvent): Hook[] {
    return this.#withItems().flatMap(({ hook, item }) =>
      hook.event === event && (!item || this.#config.trust.admits(item)) ? hook : [],
    );
  }

  trustItems(): TrustItem[] {
    return this.#withItems().flatMap(({ item }) => item ?? []);
  }

  #withItems(): { hook: Hook; item?: TrustItem }[] {
    const counts = new Map<string, number>();
    return [...this.#ours("user"), ...this.#ours("project"), ...this.#foreign.hooks()].map((hook) => {
      if (hook.source === "user") return { hook };
      const { event, matcher, command, args, condition } = hook;
      const file = relative(this.#config.workspace, hook.file);
      const number = (counts.get(file + event) ?? 0) + 1;
      counts.set(file + event, number);
      const summary = `runs${matcher && ` for ${matcher}`}: ${[command, ...(args ?? [])].join(" ")}`;
      const content = { matcher, command, args, condition };
      return { hook, item: { file, name: `${event} hook ${number}`, summary, content } };
    });
  }

  #ours(source: SettingsScope): Hook[] {
    const { settings, workspace, warnings } = this.#config;
    const value = this.#section.from(source);
    if (!value) return [];
    const known = this.#parsed.get(value);
    if (known) return known;
    const file = settings.files[source].path;
    const { hooks, unused } = readHooks(value, { file, source, folder: workspace }, warnings);
    if (unused.length > 0) warnings.add(value.problem(`holds what has no effect here: ${unused.join(", ")}.`).message);
    this.#parsed.set(value, hooks);
    return hooks;
  }
}
