import { StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { AgentError, errorMessage } from "@zq/core";
import { OAuthSession } from "../oauth/oauth-session.js";
import type { McpOptions, McpServerConfig } from "../options.js";
import { CONNECT_TIMEOUT_MS, type Connection, type ConnectionHandlers, type Route } from "./connection.js";
import { openConnection } from "./open-connection.js";
import { plainSpawn } from "./plain-spawn.js";
import { StdioTransport } from "./stdio-transport.js";

type Handlers = Pick<ConnectionHandlers, "toolsChanged" | "elicit"> & { lost(reason: string): void };

/** Keeps one server reachable: connects on demand, and again after the server has ended or forgotten the session. */
export class ServerLink {
  readonly #oauth: OAuthSession | undefined;
  #current: { connection: Promise<Connection>; attempt: AbortController } | undefined;
  readonly #running = new Set<Promise<unknown>>();
  /** Connections whose session has expired, until the requests on them have their answers. */
  readonly #retired = new Set<Connection>();
  #stdio: StdioTransport | undefined;
  #attended: Promise<void> | undefined;
  #closed = false;

  constructor(
    private readonly config: McpServerConfig,
    private readonly options: McpOptions,
    private readonly handlers: Handlers,
  ) {
    this.#oauth = "url" in config ? new OAuthSession(config, options) : undefined;
  }

  /** Only what the server is known not to have carried out is sent twice. */
  async use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      const connecting = this.#connect();
      const connection = await connecting;
      const running = work(connection);
      this.#running.add(running);
      try {
        return await running.finally(() => this.#running.delete(running));
      } catch (error) {
        if (this.#stdio?.failure) throw new Error(this.#stdio.failure);
        if (!isExpired(error)) throw error;
        // Another call may have renewed the session already, and be running on the new one.
        if (this.#current?.connection === connecting) this.#retire(connection);
        return work(await this.#connect());
      }
    };
    if (this.options.authorize) this.#attended ??= this.#oauth?.attend(this.options.authorize, false);
    await this.#attended;
    return this.#oauth ? this.#oauth.signedIn(attempt) : attempt();
  }

  /** Forgets the tokens, and has the user sign in if `work` is refused. */
  async login<T>(authorize: NonNullable<McpOptions["authorize"]>, work: () => Promise<T>): Promise<T> {
    if (!this.#oauth)
      throw new AgentError("mcp_auth", "Only an http server has a sign-in. Give this one its key in env.");
    await this.#drop();
    await this.#oauth.attend(authorize, true);
    try {
      return await work();
    } finally {
      if (!this.options.authorize) this.#oauth.leave();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#oauth?.leave();
    await Promise.allSettled([this.#drop(), ...[...this.#retired].map((connection) => connection.close())]);
  }

  /** Closing it at once would leave other calls in doubt whether they ran. */
  #retire(connection: Connection): void {
    this.#current = undefined;
    this.#retired.add(connection);
    void Promise.allSettled(this.#running)
      .then(() => connection.close())
      .catch(() => undefined)
      .finally(() => this.#retired.delete(connection));
  }

  #connect(): Promise<Connection> {
    if (this.#closed) throw new Error("It was removed or disabled.");
    if (this.#current) return this.#current.connection;
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(new Error("It did not answer within a minute.")), CONNECT_TIMEOUT_MS);
    const forget = (): void => {
      if (this.#current?.attempt === attempt) this.#current = undefined;
    };
    const closed = (): void => {
      forget();
      this.handlers.lost(this.#stdio?.failure ?? "It closed the connection.");
    };
    const connection = openConnection(() => this.#route(), { ...this.handlers, closed, signal: attempt.signal })
      .catch((error: unknown) => {
        forget();
        throw this.#stdio?.failure ? new Error(this.#stdio.failure) : error;
      })
      .finally(() => clearTimeout(timer));
    this.#current = { connection, attempt };
    return connection;
  }

  #route(): Route {
    const { config } = this;
    const { spawn = plainSpawn, cwd } = this.options;
    if ("url" in config) return (this.#oauth as OAuthSession).route();
    if (!spawn) throw new Error("Starting programs is off here, so only http servers can be used.");
    this.#stdio = new StdioTransport(config, spawn, cwd);
    return { transport: this.#stdio };
  }

  async #drop(): Promise<void> {
    const current = this.#current;
    this.#current = undefined;
    current?.attempt.abort(new Error("It was stopped while it connected."));
    await current?.connection.then((connection) => connection.close()).catch(() => undefined);
  }
}

/**
 * The specification says 404. Many servers answer 400 and name the session.
 * Only an HTTP status counts: a JSON-RPC error with such a code comes from a call that has run.
 */
function isExpired(error: unknown): boolean {
  if (!(error instanceof StreamableHTTPError)) return false;
  const { code } = error;
  return code === 404 || (code === 400 && /session/i.test(errorMessage(error)));
}
