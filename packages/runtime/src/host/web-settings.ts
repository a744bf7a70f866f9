import { SEARCH_PROVIDERS, type SearchService } from "@zq/tools-builtin";
import type { ConfigValue } from "../config/config-value.js";

/** Reads the `webFetch` section into a test of whether a URL may be a private address. */
export function parseWebFetchSettings(value: ConfigValue): (url: URL) => boolean {
  refuseUnknown(value, ["allowPrivate"]);
  const given = value.get("allowPrivate");
  if (!Array.isArray(given.raw)) {
    const all = given.boolean() ?? false;
    return () => all;
  }
  const hosts = given.items().map((item) => {
    const address = (item.string() ?? "").replace(/^https?:\/\//i, "");
    if (!URL.canParse(`http://${address}`)) throw item.problem('must be a host, like "localhost:3000".');
    return { hostname: new URL(`http://${address}`).hostname, port: /:(\d+)(\/|$)/.exec(address)?.[1] };
  });
  return (url) => {
    const port = url.port || (url.protocol === "https:" ? "443" : "80");
    return hosts.some((host) => host.hostname === url.hostname && (host.port ?? port) === port);
  };
}

export function parseWebSearchSettings(value: ConfigValue): SearchService {
  refuseUnknown(value, ["provider", "url", "apiKey"]);
  const provider = value.get("provider").oneOf(SEARCH_PROVIDERS);
  if (!provider) throw value.problem(`needs a "provider": one of ${SEARCH_PROVIDERS.join(", ")}.`);
  const url = value.get("url").string() || undefined;
  if (url && !(/^https?:\/\//i.test(url) && URL.canParse(url))) {
    throw value.get("url").problem("must start with http:// or https://.");
  }
  return { provider, url: url?.replace(/\/search\/?$/, ""), apiKey: value.get("apiKey").string() || undefined };
}

function refuseUnknown(value: ConfigValue, known: string[]): void {
  const [unknown] = value.unknownKeys(known);
  if (unknown) throw unknown;
}
