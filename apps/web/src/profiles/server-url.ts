/** The base of a server from what people paste: no scheme, a page of the app, or the `/v1` of an API example. */
export function serverUrl(typed: string): string | undefined {
  const text = typed.trim();
  const plain = /^(localhost|[\d.]+|\[[\da-f:]+\]|[^/]+:(?!443\b)\d+)(:\d+)?(\/|$)/i.test(text);
  try {
    const url = new URL(text.includes("://") ? text : `${plain ? "http" : "https"}://${text}`);
    if (!/^https?:$/.test(url.protocol)) return undefined;
    return (
      url.origin + url.pathname.replace(/\/(v1|sessions|inbox|files|settings|admin)(\/.*)?$/, "").replace(/\/+$/, "")
    );
  } catch {
    return undefined;
  }
}

/** A key without the quotes, the `Bearer` or the variable name that it was copied with. */
export function bareKey(typed: string): string {
  return typed
    .trim()
    .replace(/^(bearer\s+|(export\s+)?ZQ_\w+=)/i, "")
    .replace(/^(["'])(.*)\1$/, "$2");
}
