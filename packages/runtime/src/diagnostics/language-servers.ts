import { AgentError } from "@zq/core";
import type { LanguageServerConfig } from "@zq/lsp";
import type { AgentConfig } from "../config/load-config.js";
import type { SettingsSection } from "../config/settings.js";
import type { TrustItem } from "../config/trust.js";
import { findInstalled, findProgram, KNOWN_SERVERS } from "./installed-servers.js";
import { type LspSettings, parseLspSettings } from "./lsp-settings.js";

export interface LanguageServerInfo extends LanguageServerConfig {
  name: string;
  /**
   * `configured` in the settings, or `missing` if its program is not there. An installed server that the settings do
   * not cover is `offered`, until the user has `accepted` it for this workspace.
   */
  status: "configured" | "missing" | "offered" | "accepted";
}

/** The language servers that check edits, and those that could. */
export class LanguageServers {
  readonly #config: AgentConfig;
  readonly #section: SettingsSection<LspSettings>;

  constructor(config: AgentConfig) {
    this.#config = config;
    this.#section = config.settings.section("lsp", (value) => parseLspSettings(value, config.warnings));
  }

  /** Whether the setting `lsp` is `false`. */
  get disabled(): boolean {
    return this.#section.get() === false;
  }

  /** Looks for programs, and starts none. */
  list(): LanguageServerInfo[] {
    if (this.disabled) return [];
    const settings = { ...this.#section.from("user"), ...this.#section.from("project") };
    const configured = Object.entries(settings).map(([name, server]): LanguageServerInfo => {
      // An isolated agent's programs lie in its sandbox, where they cannot be seen from here.
      const found = this.#config.isolated || findProgram(server.command, this.#config);
      return { name, ...server, status: found ? "configured" : "missing" };
    });
    return this.#config.isolated ? configured : [...configured, ...this.#installed(configured)];
  }

  /** Lets an offered server run in this workspace. */
  async accept(name: string): Promise<void> {
    await this.#config.trust.grant([trustItem(this.#find(name))]);
  }

  /** Takes `accept` back. */
  async revoke(name: string): Promise<void> {
    await this.#config.trust.revoke([trustItem(this.#find(name))]);
  }

  #installed(configured: LanguageServerInfo[]): LanguageServerInfo[] {
    const covered = new Set(configured.flatMap((server) => server.extensions));
    return Object.entries(KNOWN_SERVERS).flatMap(([name, known]) => {
      const taken = configured.some((server) => server.name === name) || covered.has(known.extensions[0] ?? "");
      const command = taken ? undefined : findInstalled(known.command, this.#config);
      if (!command) return [];
      const server = { name, ...known, command, extensions: known.extensions.filter((each) => !covered.has(each)) };
      return { ...server, status: this.#config.trust.has(trustItem(server)) ? "accepted" : "offered" };
    });
  }

  #find(name: string): LanguageServerInfo {
    if (this.disabled) throw new AgentError("bad_config", 'The setting "lsp" is false. Remove it to use a server.');
    const servers = this.list();
    const server = servers.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
    if (server?.status === "offered" || server?.status === "accepted") return server;
    if (server) throw new AgentError("bad_config", `${server.name} comes from the setting "lsp". Change it there.`);
    const names = servers.map((candidate) => candidate.name).join(", ") || "none";
    const advice = 'Install it, or name it in the setting "lsp".';
    throw new AgentError("unknown_server", `There is no language server "${name}". ${advice} Found: ${names}.`);
  }
}

/** It is never registered as pending: an offer is no request of the workspace, and `--trust` must not accept it. */
function trustItem({ name, command, args = [] }: LanguageServerConfig & { name: string }): TrustItem {
  return { file: "installed", name: `language server ${name}`, summary: command, content: [command, args] };
}
