import { AgentError, type Provider } from "@zq/core";
import { type CleanConnection, type Connection, cleanConnection } from "./connection.js";
import { type ConnectionSet, ENVIRONMENT } from "./connection-set.js";
import type { EnvironmentConnection } from "./environment-connection.js";
import type { EndpointProvider } from "./protocols.js";
import type { SavedSet } from "./read-connections.js";

export type ConnectionSource = "option" | "saved" | "environment" | ".env";

/** The connections that there are at one moment, wherever they come from. */
export interface Roster extends Omit<ConnectionSet, "connections"> {
  entries: Map<string, { source: ConnectionSource; given: Connection | AgentError }>;
  /** What to say if it has none. */
  none(): AgentError;
}

export interface OpenConnection {
  name: string;
  source: ConnectionSource;
  connection: CleanConnection;
  provider: EndpointProvider;
  /** What requests go through. */
  wrapped: Provider;
}

export function rosterOfOption(set: ConnectionSet | undefined): Roster {
  const entries: Roster["entries"] = new Map();
  for (const [name, given] of Object.entries(set?.connections ?? {})) {
    entries.set(name.toLowerCase(), { source: "option", given });
  }
  return { ...set, entries, none: () => noConnection("Connect one, then send a message.") };
}

export function rosterOfUser(saved: SavedSet, environment: EnvironmentConnection): Roster {
  const entries: Roster["entries"] = new Map();
  for (const [name, given] of saved.connections) entries.set(name, { source: "saved", given });
  const { source, connection, problem } = environment;
  // A project's .env is mostly that project's own, so it is not offered beside the user's choice.
  if (source && connection && (source === "environment" || entries.size === 0)) {
    entries.set(ENVIRONMENT, { source, given: connection });
  }
  const next = "Run /connect in zqagent, or set OPENAI_API_KEY or ANTHROPIC_API_KEY in the environment or in .env.";
  return { ...saved, entries, none: () => problem ?? noConnection(next) };
}

export function defaultName({ default: chosen, entries }: Roster): string | undefined {
  return chosen?.toLowerCase() ?? entries.keys().next().value;
}

/** Keeps one provider for each connection, for as long as that stays the same. */
export class ConnectionPool {
  readonly #open = new Map<string, OpenConnection & { identity: string }>();

  constructor(
    readonly roster: () => Roster,
    private readonly connect: (
      clean: CleanConnection,
      given: Connection,
    ) => Pick<OpenConnection, "provider" | "wrapped">,
  ) {}

  /** Throws `no_connection`, or the reason why that connection cannot be used. */
  open(wanted?: string, roster: Roster = this.roster()): OpenConnection {
    const name = wanted?.trim().toLowerCase() || defaultName(roster);
    if (name === undefined || roster.entries.size === 0) throw roster.none();
    const entry = roster.entries.get(name);
    if (!entry) {
      const names = [...roster.entries.keys()].join(", ");
      throw new AgentError(
        "no_connection",
        `There is no connection "${name.slice(0, 60)}". Choose one of ${names}, as with /model or --connection.`,
      );
    }
    const { source, given } = entry;
    if (given instanceof AgentError) throw given;
    const identity = JSON.stringify([source, given]);
    const kept = this.#open.get(name);
    if (kept?.identity === identity) return kept;

    for (const old of this.#open.keys()) if (!roster.entries.has(old)) this.#open.delete(old);
    const connection = cleanConnection(given);
    const opened = { name, source, identity, connection, ...this.connect(connection, given) };
    this.#open.set(name, opened);
    return opened;
  }
}

function noConnection(next: string): AgentError {
  return new AgentError("no_connection", `No model is connected. ${next}`);
}
