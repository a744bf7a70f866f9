import { auth, type OAuthClientProvider, type OAuthDiscoveryState } from "@modelcontextprotocol/sdk/client/auth.js";
import { AgentError } from "@zq/core";
import type { HttpRoute } from "../connection/connection.js";
import type { HttpConfig, McpOptions } from "../options.js";
import { type CallbackListener, listenForCallback } from "./callback-listener.js";
import { Credentials } from "./credentials.js";

const MAX_SIGN_INS = 3;

type Authorize = NonNullable<McpOptions["authorize"]>;

/** The headers and the OAuth state of one HTTP server. The SDK does discovery, registration, PKCE and refresh. */
export class OAuthSession {
  readonly #config: HttpConfig;
  readonly #credentials: Credentials;
  readonly #send: typeof fetch;
  #user: { authorize: Authorize; listener: CallbackListener } | undefined;
  #page: URL | undefined;
  #verifier = "";
  #discovery: OAuthDiscoveryState | undefined;

  constructor(config: HttpConfig, options: McpOptions) {
    this.#config = config;
    this.#credentials = new Credentials(config.url, options.authStore);
    this.#send = options.fetch ?? fetch;
  }

  /** Without tokens or a user, a 401 is final: registering a client that nobody will sign in with is only litter. */
  route(): HttpRoute {
    const able = this.#user !== undefined || this.#credentials.get().tokens !== undefined;
    const authProvider = able ? this.#provider() : undefined;
    return { url: new URL(this.#config.url), options: { fetch: this.#fetch, authProvider } };
  }

  /** Lets a user sign in from now until `leave`. A registration names its callback port, so `fresh` starts a new one. */
  async attend(authorize: Authorize, fresh: boolean): Promise<void> {
    this.leave();
    this.#user = { authorize, listener: await listenForCallback(this.#config.oauth?.callbackPort) };
    if (fresh) await this.#credentials.set({ client: undefined, tokens: undefined });
  }

  leave(): void {
    this.#user?.listener.close();
    this.#user = undefined;
  }

  /** Runs `work` again after each sign-in that it needs. A request that was refused for want of one did nothing. */
  async signedIn<T>(work: () => Promise<T>): Promise<T> {
    for (let count = 1; ; count++) {
      try {
        return await work();
      } catch (error) {
        const page = this.#page;
        this.#page = undefined;
        if (page && this.#user && count < MAX_SIGN_INS) await this.#signIn(page, this.#user);
        else if (!page && (error as { code?: unknown }).code !== 401) throw error;
        else throw new AgentError("mcp_auth", "It wants a sign-in. Use /mcp login, or check the key in its headers.");
      }
    }
  }

  readonly #fetch: typeof fetch = (input, init = {}) => {
    const headers = new Headers(init.headers);
    // The same function reaches the authorisation server, which must not see this server's headers.
    if (new URL(String(input)).origin === new URL(this.#config.url).origin) {
      for (const [name, value] of Object.entries(this.#config.headers ?? {})) {
        if (!headers.has(name)) headers.set(name, value);
      }
    }
    const send = (): Promise<Response> => this.#send(input, { ...init, headers });
    const refreshToken = init.body instanceof URLSearchParams ? init.body.get("refresh_token") : null;
    return refreshToken ? this.#credentials.refresh(refreshToken, send) : send();
  };

  async #signIn(
    page: URL,
    { authorize, listener }: { authorize: Authorize; listener: CallbackListener },
  ): Promise<void> {
    const refuse = (why: string): AgentError => new AgentError("mcp_auth", `The sign-in failed: ${why}.`);
    if (!/^https?:$/.test(page.protocol)) throw refuse("its page is not an http or https address");
    const [query] = await Promise.all([listener.expect(page.searchParams.get("state") ?? ""), authorize(page.href)]);
    const metadata: Record<string, unknown> = this.#discovery?.authorizationServerMetadata ?? {};
    const issuer = query.get("iss");
    if (issuer ? issuer !== metadata.issuer : metadata.authorization_response_iss_parameter_supported) {
      throw refuse("the answer did not come from the authorisation server that was asked");
    }
    const authorizationCode = query.get("code");
    if (!authorizationCode) throw refuse(query.get("error_description") ?? query.get("error") ?? "no code came back");
    const provider = { ...this.#provider(), discoveryState: () => this.#discovery };
    await auth(provider, { serverUrl: this.#config.url, authorizationCode, fetchFn: this.#fetch });
  }

  #provider(): OAuthClientProvider {
    const credentials = this.#credentials;
    const { clientId, clientSecret, clientMetadataUrl } = this.#config.oauth ?? {};
    const redirectUrl = this.#user?.listener.url ?? "http://127.0.0.1/callback";
    return {
      redirectUrl,
      clientMetadataUrl,
      clientMetadata: {
        client_name: "zqagent",
        redirect_uris: [redirectUrl],
        grant_types: ["authorization_code", "refresh_token"],
        response_types: ["code"],
        token_endpoint_auth_method: "none",
        ...{ application_type: "native" },
      },
      state: () => crypto.randomUUID(),
      clientInformation: () =>
        clientId ? { client_id: clientId, client_secret: clientSecret } : credentials.get().client,
      saveClientInformation: (client) => credentials.set({ client }),
      tokens: () => credentials.get().tokens,
      saveTokens: (tokens) => credentials.set({ tokens }),
      invalidateCredentials: async (what) => {
        if (what === "all" || what === "client") await credentials.set({ client: undefined, tokens: undefined });
        else if (what === "tokens") await credentials.set({ tokens: undefined });
      },
      redirectToAuthorization: async (page) => {
        // Scopes add up, so that a sign-in for one tool does not lose what another needed.
        const wanted = `${credentials.get().scope ?? ""} ${page.searchParams.get("scope") ?? ""}`.split(" ");
        const scope = [...new Set(wanted.filter(Boolean))].join(" ");
        if (scope) page.searchParams.set("scope", scope);
        this.#page = page;
        await credentials.set({ scope });
      },
      codeVerifier: () => this.#verifier,
      saveCodeVerifier: (verifier) => {
        this.#verifier = verifier;
      },
      saveDiscoveryState: (discovery) => {
        const { authorizationServerUrl: asked, authorizationServerMetadata: metadata } = discovery;
        if (metadata && new URL(metadata.issuer).origin !== new URL(asked).origin) {
          throw new AgentError("mcp_auth", `The sign-in was refused: ${asked} claims to be ${metadata.issuer}.`);
        }
        this.#discovery = discovery;
      },
    };
  }
}
