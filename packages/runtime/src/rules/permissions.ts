import { AgentError, MODES, type Mode, type SessionSettings } from "@zq/core";
import { checkRule, type Rules } from "@zq/permissions";
import type { ConfigValue } from "../config/config-value.js";
import type { AgentConfig } from "../config/load-config.js";
import { PROJECT_SETTINGS, type SettingsScope, type SettingsSection } from "../config/settings.js";
import type { TrustItem } from "../config/trust.js";
import type { Session } from "../session/session.js";
import { MAX_RULES, readRule } from "./read-rule.js";
import { unreadableDenials } from "./unreadable-denials.js";

const EFFECTS = ["allow", "deny"] as const;
const FIELDS = { allow: "allow", deny: "deny", tool: "grantedTools", command: "grantedCommands" } as const;

/** A rule, or a grant that the user gave on an approval card. */
export interface Permission {
  /** `allow` and `deny` are rules. `tool` and `command` are grants, and belong to a session. */
  kind: "allow" | "deny" | "tool" | "command";
  /** The rule, the tool's name or the exact command. An app must show it as text. */
  value: string;
  source: "session" | SettingsScope;
  /** Set for a project's allow rule that has no effect until it is trusted. */
  untrusted?: boolean;
  /** Set for a rule in another agent's file, which cannot be changed from here. */
  file?: string;
}

interface Section extends Rules {
  readOnlyCommands?: boolean;
}

type SessionLike = Pick<Session, "state" | "send">;

/** The rules in the settings, and the rules and grants of a session. */
export class Permissions {
  readonly #config: AgentConfig;
  readonly #section: SettingsSection<Section>;
  readonly #mode: SettingsSection<Mode>;
  readonly #problems: (() => string | undefined)[];

  constructor(config: AgentConfig) {
    const { settings, trust, warnings } = config;
    const read = (list: ConfigValue): string[] => {
      const items = warnings.attempt(() => list.items()) ?? [];
      if (items.length > MAX_RULES)
        warnings.add(list.problem(`has over ${MAX_RULES} rules. The rest were skipped.`).message);
      return items.slice(0, MAX_RULES).flatMap((item) => warnings.attempt(() => readRule(item)) ?? []);
    };
    const parse = (value: ConfigValue): Section => {
      for (const { message } of value.unknownKeys([...EFFECTS, "readOnlyCommands"])) warnings.add(message);
      const unasked = value.get("readOnlyCommands");
      // A value that cannot be read was most likely meant to turn it off.
      const readOnlyCommands = unasked.missing ? undefined : (warnings.attempt(() => unasked.boolean()) ?? false);
      return { allow: read(value.get("allow")), deny: read(value.get("deny")), readOnlyCommands };
    };
    this.#config = config;
    this.#problems = Object.values(settings.files).map(unreadableDenials);
    // A project's deny rules can only narrow, so they always count. Its allow rules are trusted one by one.
    this.#section = settings.section("permissions", parse, { project: "always" });
    trust.register(() => this.#section.from("project")?.allow.map(itemOf) ?? []);
    this.#mode = settings.section("mode", parseMode);
  }

  /** The setting `mode`, which new sessions start in. */
  defaultMode(): Mode | undefined {
    return this.#mode.get();
  }

  /** Stores the setting `mode` in the user's settings. */
  setDefaultMode(mode: Mode): Promise<void> {
    return this.#mode.update("user", () => mode);
  }

  /** The setting `permissions.readOnlyCommands`. A project can only turn it off. */
  readOnlyCommands(): boolean | undefined {
    if (this.#section.from("project")?.readOnlyCommands === false) return false;
    return this.#section.from("user")?.readOnlyCommands;
  }

  /** The rules of the settings that are in force now. */
  rules(): Rules {
    const [user, project] = [this.#section.from("user"), this.#section.from("project")];
    const trusted = project?.allow.filter((rule) => this.#config.trust.admits(itemOf(rule))) ?? [];
    const foreign = this.#config.setup.rules();
    const theirs = (effect: string): string[] =>
      foreign.list.flatMap(({ kind, value, untrusted }) => (kind === effect && !untrusted ? value : []));
    const allow = [...(user?.allow ?? []), ...trusted, ...theirs("allow")];
    const deny = [...(user?.deny ?? []), ...(project?.deny ?? []), ...theirs("deny")];
    const unreadable = this.#problems.map((problem) => problem()).find(Boolean) ?? foreign.unreadable;
    if (!unreadable) return { allow, deny };
    this.#config.warnings.add(
      `A deny rule cannot be read, so no edit or command runs until it is mended. ${unreadable}`,
    );
    return { allow, deny, unreadable };
  }

  /** Those of the session, if one is given, then the project's, then the user's. */
  list(session?: { state: { settings: SessionSettings } }): Permission[] {
    const own = (Object.keys(FIELDS) as Permission["kind"][]).flatMap(
      (kind) =>
        session?.state.settings[FIELDS[kind]].map((value): Permission => ({ kind, value, source: "session" })) ?? [],
    );
    const stored = (["project", "user"] as const).flatMap((source) =>
      EFFECTS.flatMap((kind) =>
        (this.#section.from(source)?.[kind] ?? []).map((value): Permission => {
          const untrusted = source === "project" && kind === "allow" && !this.#config.trust.has(itemOf(value));
          return { kind, value, source, ...(untrusted && { untrusted }) };
        }),
      ),
    );
    return [...own, ...stored, ...this.#config.setup.rules().list];
  }

  /** A rule that is added to the project this way is trusted. `session` is needed for the source `session`. */
  async add(permission: Permission, session?: SessionLike): Promise<void> {
    const { kind, source } = permission;
    const isRule = kind === "allow" || kind === "deny";
    const value = isRule ? permission.value.trim() : permission.value;
    if (isRule) checkRule(value);
    await this.#change({ kind, value, source }, true, session);
    if (source === "project" && kind === "allow") await this.#config.trust.grant([itemOf(value)]);
  }

  /** Takes away an item of `list`. Returns whether it was there. */
  async revoke(permission: Permission, session?: SessionLike): Promise<boolean> {
    const { kind, value, source } = permission;
    const there = this.list(session).find((p) => p.kind === kind && p.value === value && p.source === source);
    if (there?.file) throw new AgentError("invalid_rule", `That rule stands in ${there.file}. Remove it there.`);
    if (there) await this.#change(permission, false, session);
    if (there && source === "project" && kind === "allow") await this.#config.trust.revoke([itemOf(value)]);
    return there !== undefined;
  }

  async #change({ kind, value, source }: Permission, wanted: boolean, session?: SessionLike): Promise<void> {
    if (source === "session") {
      if (!session) throw new AgentError("invalid_rule", "Name the session that this belongs to.");
      const others = session.state.settings[FIELDS[kind]].filter((present) => present !== value);
      await session.send({ type: "update", changes: { [FIELDS[kind]]: wanted ? [...others, value] : others } });
      return;
    }
    if (kind === "tool" || kind === "command") {
      throw new AgentError("invalid_rule", "A grant lasts for one session. Store an allow rule instead.");
    }
    await this.#config.settings.files[source].update((root) => {
      const list = root.get("permissions").get(kind);
      const same = list.items().filter(({ raw }) => typeof raw === "string" && raw.trim() === value);
      if (!wanted) return same.reverse().map(({ at }) => [at, undefined]);
      if (same.length > 0) return [];
      return [list.missing ? [list.at, [value]] : [[...list.at, -1], value]];
    });
  }
}

function parseMode(value: ConfigValue): Mode {
  const mode = MODES.find((name) => name === value.string()?.toLowerCase());
  if (!mode) throw value.problem(`must be one of ${MODES.join(", ")}.`);
  return mode;
}

function itemOf(rule: string): TrustItem {
  return {
    file: PROJECT_SETTINGS,
    name: `allow rule ${rule}`,
    summary: `allows without asking: ${rule}`,
    content: rule,
  };
}
