import { AgentError } from "../../agent-error.js";

const MAX_URL_LENGTH = 2048;
const MAX_KEY_LENGTH = 8192;
const LOCAL_HOST = /^(localhost|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|0\.0\.0\.0|\[|[\w-]+:\d)/i;

/** An address as people type it: without a scheme, in quotes or with stray slashes. Throws `invalid_url`. */
export function typedURL(typed: string): { url: URL; path: string } {
  const text = unwrapped(typed);
  if (text.length > MAX_URL_LENGTH) throw badURL(`has over ${MAX_URL_LENGTH} characters`);
  if (text.startsWith("sk-")) throw badURL("looks like an API key");
  const hasScheme = /^[a-z][a-z\d+.-]*:\/|^https?[:/]/i.test(text);
  const whole = hasScheme ? text : `${LOCAL_HOST.test(text) ? "http" : "https"}://${text}`;
  const plausible = hasScheme || /^localhost|[.:]/i.test(text);
  if (!plausible || !/^https?:\/\/[^\s/]\S*$/i.test(whole) || !URL.canParse(whole)) {
    throw badURL("is not an http:// or https:// address");
  }
  const url = new URL(whole);
  if (url.username || url.password) throw badURL("holds a user name or password, which belongs in the API key");
  return { url, path: url.pathname.replace(/\/{2,}/g, "/").replace(/\/$/, "") };
}

/** A key as people paste it: with spaces, quotes, `Bearer` or the name of its variable. Throws `invalid_key`. */
export function cleanApiKey(pasted: string): string {
  const key = unwrapped(unwrapped(pasted).replace(/^((authorization:\s*)?bearer\s+|(export\s+)?\w*_KEY\s*=)/i, ""));
  const whole = key.replace(/\s+/g, "");
  if (whole.length > MAX_KEY_LENGTH) throw badKey(`has over ${MAX_KEY_LENGTH} characters`);
  if (/^https?:\/\//i.test(whole)) throw badKey("looks like a URL");
  if (/\.{3}|…|\*{3}/.test(whole)) throw badKey("is shortened or masked, with ... or ***");
  const odd = whole.search(/[^!-~]/);
  if (odd !== -1) throw badKey(`has a character that no key has, at position ${odd + 1}`);
  return whole;
}

/** Keeps a query, such as Azure's `api-version`, at the end. */
export function routeURL(baseURL: string, route: string): string {
  return baseURL.replace(/\?|$/, (query) => route + query);
}

function unwrapped(text: string): string {
  const visible = text.replace(/[\u200b-\u200f\u2060\ufeff]/g, "").trim();
  return visible.replace(/^["'`<“‘]|["'`>”’]$/g, "").trim();
}

// Neither message quotes its input, which may be a key in the wrong field.
function badURL(cause: string): AgentError {
  return new AgentError("invalid_url", `The base URL ${cause}. Give one like https://api.example.com/v1.`);
}

function badKey(cause: string): AgentError {
  return new AgentError("invalid_key", `The API key ${cause}. Copy the whole key again.`);
}
