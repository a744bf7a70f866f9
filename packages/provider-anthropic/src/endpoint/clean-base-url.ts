import { typedURL } from "@zq/core/provider";

export const DEFAULT_BASE_URL = "https://api.anthropic.com";

/** A base URL as people type it, without the `/v1` that every route starts with. Throws `invalid_url`. */
export function cleanBaseURL(typed: string): string {
  const { url, path } = typedURL(typed);
  return url.origin + path.replace(/(\/v1)*(\/messages|\/models)?$/i, "") + url.search;
}
