import { resolve } from "node:path";
import { StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { AgentError, errorMessage } from "@zq/core";
import { OAuthSession } from "../oauth/oauth-session.js";
import type { McpOptions, McpServerConfig } from "../options.js";
import type { Connection, ConnectionHandlers, Route } from "./connection.js";
import { openConnection } from "./open-connection.js";
import { plainSpawn } from "./plain-spawn.js";
import { Roots } from "./roots.js";
import { StdioTransport } from "./stdio-transport.js";

const STARTUP_SECONDS = 60;

type Handlers = Pick<ConnectionHandlers, "listChanged" | "elicit"> & { lost(reason: string): void };

/** Keeps one server reachable: connects on demand, and again after the server has ended or forgotten the session. */
export class ServerLink {
  readonly #oauth: OAuthSession | undefined;
  readonly #roots: Roots | undefined;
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
    this.#roots = Roots.for(config, options);
  }

  /** Only what the server is known not to have carried out is sent twice. */
  async use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      const connecting = this.#connect();
      const connection = await connecting;
      await this.#roots?.applied();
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

  /** Gives the server the roots of a session, and returns the way to release them. See `Roots.hold`. */
  async holdRoots(sessionId: string | undefined, signal: AbortSignal): Promise<() => void> {
    if (await this.#roots?.hold(sessionId, signal)) {
      // A server that is not running, or cannot be reached, asks when it is back.
      void this.#current?.connection.then((connection) => connection.rootsChanged?.()).catch(() => undefined);
    }
    return () => this.#roots?.release();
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
    const { startupSeconds = STARTUP_SECONDS } = this.config;
    const timeoutMs = startupSeconds * 1000;
    const late = `It did not answer within ${startupSeconds} s. If it needs longer, set "startupSeconds".`;
    const timer = setTimeout(() => attempt.abort(new Error(late)), timeoutMs);
    const forget = (): void => {
      if (this.#current?.attempt === attempt) this.#current = undefined;
    };
    const closed = (): void => {
      forget();
      this.handlers.lost(this.#stdio?.failure ?? "It closed the connection.");
    };
    const handlers = { ...this.handlers, roots: this.#roots?.list, closed, signal: attempt.signal, timeoutMs };
    const connection = openConnection(() => this.#route(), handlers)
      .then((opened) => {
        this.#roots?.expectRequest();
        return opened;
      })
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
    const folder = config.cwd === undefined ? cwd : resolve(cwd ?? ".", config.cwd);
    this.#stdio = new StdioTransport(config, spawn, folder);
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
