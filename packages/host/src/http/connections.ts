import type { Agent, ClientRequest, RequestOptions } from "node:http";
import type { LookupFunction } from "node:net";
import { isPrivateHost, privateAddressError, publicLookup } from "./private-address.js";
import { hostOf, proxyFor } from "./proxy-for.js";

export interface FetchOptions {
  /** Lets it reach private, loopback and link-local addresses. A function is asked at each redirect too. */
  allowPrivate?: boolean | ((url: URL) => boolean);
  /** Where `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY` are looked up. The default is `process.env`. */
  env?: NodeJS.ProcessEnv;
  /** Resolves names. The default is `dns.lookup`. */
  lookup?: LookupFunction;
}

/** `timeout` closes only the sockets that lie idle in the pool. */
const POOL = { keepAlive: true, timeout: 30_000 };

/** Importing these as ES modules would load every lazy export that they have, which takes tens of milliseconds. */
function client({ protocol }: URL): Pick<typeof import("node:http"), "request" | "Agent"> {
  return protocol === "https:" ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
}

/** The sockets of one `fetch`. They are never shared, so that a guarded request cannot reuse an unguarded one. */
export class Connections {
  readonly #agents = new Map<string, Agent>();

  constructor(private readonly options: FetchOptions) {}

  /** A request that is yet to be sent, by the route that the proxy variables give. */
  async open(url: URL, method: string, headers: Record<string, string>): Promise<ClientRequest> {
    const allowPrivate = this.#allowsPrivate(url);
    const proxy = proxyFor(url, this.options.env ?? process.env);
    if (!allowPrivate) await this.#checkHost(hostOf(url), proxy !== undefined);
    if (!proxy) return client(url).request(url, { method, headers, agent: this.#pool(url, !allowPrivate) });
    if (url.protocol === "https:")
      return client(url).request(url, { method, headers, agent: await this.#tunnel(proxy) });

    const login = proxy.username && `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
    const authorization = login && { "proxy-authorization": `Basic ${Buffer.from(login).toString("base64")}` };
    const forwarded: RequestOptions = {
      method,
      path: url.origin + url.pathname + url.search,
      headers: { ...headers, ...authorization, host: url.host },
      agent: this.#pool(proxy, false),
    };
    return client(proxy).request(proxy.origin, forwarded);
  }

  refusesUnresolved(url: URL): boolean {
    return isPrivateHost(hostOf(url)) && !this.#allowsPrivate(url);
  }

  #allowsPrivate(url: URL): boolean {
    const { allowPrivate = false } = this.options;
    return typeof allowPrivate === "function" ? allowPrivate(url) : allowPrivate;
  }

  #lookup(): LookupFunction {
    return this.options.lookup ?? process.getBuiltinModule("node:dns").lookup;
  }

  #pool(url: URL, guarded: boolean): Agent {
    const key = `${url.protocol}${guarded}`;
    const agent =
      this.#agents.get(key) ??
      new (client(url).Agent)({ ...POOL, lookup: guarded ? publicLookup(this.#lookup()) : this.options.lookup });
    this.#agents.set(key, agent);
    return agent;
  }

  async #tunnel(proxy: URL): Promise<Agent> {
    const { HttpsProxyAgent } = await import("https-proxy-agent");
    const agent = this.#agents.get(proxy.href) ?? new HttpsProxyAgent(proxy, POOL);
    this.#agents.set(proxy.href, agent);
    return agent;
  }

  /** Covers what no socket of ours looks up: an address in the URL, and a name that a proxy will resolve. */
  async #checkHost(host: string, proxied: boolean): Promise<void> {
    const literal = process.getBuiltinModule("node:net").isIP(host) !== 0;
    if (isPrivateHost(host)) throw privateAddressError(host, host);
    if (literal || !proxied) return;
    const error = await new Promise<NodeJS.ErrnoException | null>((resolve) =>
      publicLookup(this.#lookup())(host, { all: true }, resolve),
    );
    // Any other failure passes: behind a proxy, public names often do not resolve here.
    if (error?.code === "private_address") throw error;
  }
}
