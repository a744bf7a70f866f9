import type { OAuthClientInformationMixed, OAuthTokens } from "@modelcontextprotocol/sdk/shared/auth.js";
import type { McpAuthStore } from "../options.js";

interface Stored {
  client?: OAuthClientInformationMixed;
  tokens?: OAuthTokens;
  /** The scopes of the last sign-in that the server asked for. */
  scope?: string;
}

/** What is kept for one server. Each look goes to the store, since another process may have refreshed the tokens. */
export class Credentials {
  #text: string | undefined;

  constructor(
    private readonly url: string,
    private readonly store?: McpAuthStore,
  ) {}

  get(): Stored {
    return JSON.parse((this.store ? this.store.load(this.url) : this.#text) ?? "{}");
  }

  async set(changes: Stored): Promise<void> {
    this.#text = JSON.stringify({ ...this.get(), ...changes });
    await this.store?.save(this.url, this.#text);
  }

  /** A refresh token may be good for one use. Of two processes that hold it, one refreshes and the other takes the result. */
  async refresh(refreshToken: string, send: () => Promise<Response>): Promise<Response> {
    const release = await this.store?.lock?.(this.url);
    try {
      const { tokens } = this.get();
      if (tokens && tokens.refresh_token !== refreshToken) return Response.json(tokens);
      const response = await send();
      if (!response.ok) return response;
      const fresh = (await response.json()) as OAuthTokens;
      await this.set({ tokens: { ...tokens, ...fresh } });
      return Response.json(fresh);
    } finally {
      release?.();
    }
  }
}
