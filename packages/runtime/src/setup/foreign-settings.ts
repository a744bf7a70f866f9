import { dirname, relative } from "node:path";
import { AgentError, type CallDecision, type CallToJudge, type SessionSettings } from "@zq/core";
import { ConfigValue } from "../config/config-value.js";
import { fileStamp } from "../config/file-stamp.js";
import { readJsonFile } from "../config/json-file.js";
import type { AgentConfig } from "../config/load-config.js";
import { readConfigText } from "../config/read-config-text.js";
import type { TrustItem } from "../config/trust.js";
import type { Hook } from "../hooks/hook.js";
import { readHooks } from "../hooks/read-hooks.js";
import { readCodexRules } from "./codex-rules.js";
import { fitsRule, translateRule } from "./foreign-rules.js";
import type { Place } from "./places.js";
import { settingsPlaces } from "./settings-places.js";
import type { ForeignRule, FoundFile } from "./setup.js";

const EFFECTS = ["allow", "ask", "deny"] as const;
const MAX_RULES = 2000;
/** Read here or with the MCP servers, or mere notes. */
const USED_KEYS =
  /^(permissions|hooks|disableAllHooks|(en|dis)abledMcpjsonServers|enableAllProjectMcpServers|\$schema|description)$/i;

type Effect = (typeof EFFECTS)[number];

interface SettingsFile {
  place: Place;
  stamp: string;
  /** Where the paths in its rules start, if that is not the workspace. */
  base?: string;
  hooks: Hook[];
  /** In our terms. */
  allow: string[];
  deny: string[];
  /** As they were written: rules that ask, and denials that our rules cannot express. */
  guards: { effect: Effect; rule: string }[];
  disablesHooks?: boolean;
  count: number;
  unused: string[];
  /** Why its denials are not known. */
  unreadable?: string;
}

/** The hooks and the permission rules in the settings of Claude Code and Codex, as the files are at each look. */
export class ForeignSettings {
  readonly #config: AgentConfig;
  readonly #known = new Map<string, SettingsFile>();

  constructor(config: AgentConfig) {
    this.#config = config;
  }

  /** A project's `disableAllHooks` leaves the user's hooks on, since those may guard against it. */
  hooks(): Hook[] {
    const files = this.#files();
    const disabling = files.filter(({ disablesHooks }) => disablesHooks).map(({ place }) => place.source);
    if (disabling.includes("user")) return [];
    return files.flatMap(({ hooks, place }) => (disabling.includes(place.source) ? [] : hooks));
  }

  rules(): { list: ForeignRule[]; unreadable?: string } {
    const files = this.#files();
    const list = files.flatMap((file): ForeignRule[] => {
      const origin = { source: file.place.source, file: file.place.path };
      const untrusted = this.#itemsOf(file).some((item) => !this.#config.trust.admits(item));
      return [
        ...file.allow.map((value) => ({ ...origin, kind: "allow" as const, value, ...(untrusted && { untrusted }) })),
        ...file.deny.map((value) => ({ ...origin, kind: "deny" as const, value })),
      ];
    });
    return { list, unreadable: files.find(({ unreadable }) => unreadable)?.unreadable };
  }

  /** Applies the rules that ask, and the denials that `rules` cannot express. */
  async guard(call: CallToJudge, settings: SessionSettings): Promise<CallDecision> {
    let ask: string | undefined;
    for (const { guards, base, place } of this.#files()) {
      for (const { effect, rule } of guards) {
        if (!(await fitsRule(rule, call, settings, base))) continue;
        if (effect === "deny")
          return { refuse: `The rule ${rule} in ${place.path} forbids this. Do not work around it.` };
        ask ??= `The rule ${rule} in ${place.path} asks for this.`;
      }
    }
    return { ask };
  }

  trustItems(): TrustItem[] {
    return this.#files().flatMap((file) => this.#itemsOf(file));
  }

  found(): FoundFile[] {
    return this.#files().map(({ place, count, unused }) => ({ path: place.path, count, unused }));
  }

  /** One item for a file, which often has hundreds of them. */
  #itemsOf({ place, allow }: SettingsFile): TrustItem[] {
    if (place.source === "user" || allow.length === 0) return [];
    const file = relative(this.#config.workspace, place.path);
    return [{ file, name: "allow list", summary: `allows without asking: ${allow.join(", ")}`, content: allow }];
  }

  #files(): SettingsFile[] {
    return settingsPlaces(this.#config).map((place) => {
      const stamp = fileStamp(place.path);
      const known = this.#known.get(place.path);
      const file = known?.stamp === stamp ? known : this.#read(place, stamp);
      this.#known.set(place.path, file);
      return file;
    });
  }

  #read(place: Place, stamp: string): SettingsFile {
    const { workspace, warnings } = this.#config;
    const { path, source, within } = place;
    const isJson = path.endsWith(".json");
    const folder = source === "project" && isJson ? dirname(dirname(path)) : workspace;
    const base = folder === workspace ? undefined : folder;
    const file: SettingsFile = { place, stamp, base, hooks: [], allow: [], deny: [], guards: [], count: 0, unused: [] };
    try {
      const rules = isJson ? this.#readJson(file, folder) : readCodexRules(path, readConfigText(path, within) ?? "");
      if (rules.length > MAX_RULES)
        throw new AgentError("bad_config", `${path} has over ${MAX_RULES} rules. Shorten it.`);
      for (const { effect, rule } of rules) addRule(file, effect, rule);
    } catch (error) {
      if (!AgentError.is(error)) throw error;
      warnings.add(`${error.message} It was skipped.`);
      if (mayDeny(place)) file.unreadable = error.message;
    }
    return file;
  }

  #readJson(file: SettingsFile, folder: string): { effect: Effect; rule: string }[] {
    const { warnings } = this.#config;
    const { path, source, within } = file.place;
    const root = new ConfigValue(readJsonFile(path, within));
    const { hooks, unused } = readHooks(root.get("hooks"), { file: path, source, folder }, warnings);
    const permissions = root.get("permissions");
    const isEffect = (key: string): boolean => EFFECTS.some((effect) => effect === key.trim().toLowerCase());
    file.hooks = hooks;
    file.count = hooks.length;
    file.disablesHooks = warnings.attempt(() => root.get("disableAllHooks").boolean());
    file.unused = [
      ...root.entries().flatMap(([key]) => (USED_KEYS.test(key.trim()) ? [] : key)),
      ...permissions.entries().flatMap(([key]) => (isEffect(key) ? [] : `permissions.${key}`)),
      ...unused,
    ];
    return EFFECTS.flatMap((effect) => {
      const list = permissions.get(effect);
      const rules = effect === "allow" ? (warnings.attempt(() => list.strings()) ?? []) : list.strings();
      return rules.map((rule) => ({ effect, rule }));
    });
  }
}

function addRule(file: SettingsFile, effect: Effect, rule: string): void {
  const { rules, hasPattern } = translateRule(rule, file.base);
  const isUsed = rules.length > 0 || (hasPattern && effect !== "allow");
  if (!isUsed) {
    file.unused.push(`${effect} ${rule}`);
    return;
  }
  file.count++;
  if (effect !== "ask") file[effect].push(...rules);
  if (effect === "ask" || (effect === "deny" && hasPattern)) file.guards.push({ effect, rule });
}

/** A broken file that has no denial loses none. */
function mayDeny({ path, within }: Place): boolean {
  try {
    return /deny\W{0,3}\s*:(?!\s*\[\s*\])|forbidden/i.test(readConfigText(path, within) ?? "");
  } catch {
    return true;
  }
}
