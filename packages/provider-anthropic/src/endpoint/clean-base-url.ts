import { typedURL } from "@zq/core/provider";
import { vendorAt } from "../vendors/vendors.js";

export const DEFAULT_BASE_URL = "https://api.anthropic.com";

/** A base URL as people type it, without the `/v1` that every route starts with. Throws `invalid_url`. */
export function cleanBaseURL(typed: string): string {
  const { url, path } = typedURL(typed);
  const base = path.replace(/(\/v1)*(\/messages|\/models)?$/i, "");
  return url.origin + (base || (vendorAt(url)?.basePath ?? "")) + url.search;
}
