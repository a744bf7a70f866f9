import { join } from "node:path";
import { lockFolder } from "@zq/host";
import type { McpAuthStore } from "@zq/mcp";
import { ConfigFile } from "../config/config-file.js";
import type { AgentConfig } from "../config/load-config.js";
import type { SecretBox } from "../secrets/secret-box.js";

/** OAuth tokens in `mcp-auth.json`, each sealed to its server's URL. `hold` is told every token that passes. */
export function createAuthStore(
  { configDir, warnings }: AgentConfig,
  box: SecretBox,
  registerSecret: (secret: string) => void,
): McpAuthStore {
  const file = new ConfigFile(join(configDir, "mcp-auth.json"), warnings);
  const sealed = file.follow(
    (root) =>
      new Map(
        root
          .get("servers")
          .entries()
          .map(([url, value]) => [url, value.string()]),
      ),
  );
  const held = (text: string): string => {
    for (const [, token = ""] of text.matchAll(/"(?:access_token|refresh_token|client_secret)":"([^"]+)"/g))
      registerSecret(token);
    return text;
  };
  return {
    load(url) {
      const text = sealed()?.get(url);
      return text ? warnings.attempt(() => held(box.open(text, url))) : undefined;
    },
    save: (url, text) => file.update(() => [[["servers", url], box.seal(held(text), url)]], 0o600),
    lock: () => lockFolder(configDir, { name: "mcp-auth", what: file.path, patienceMs: 30_000 }),
  };
}
