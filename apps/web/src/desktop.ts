/** What the desktop shell offers the page. */
export interface Desktop {
  workspace: string;
  openFolder(): void;
  notify(title: string, body: string): void;
}

declare global {
  interface Window {
    __ZQ_HTTP__?: string;
    __ZQ_API_KEY__?: string;
    __ZQ_DESKTOP__?: Desktop;
  }
}

export function desktop(): Desktop | undefined {
  return window.__ZQ_DESKTOP__;
}

export function localEngine(): { url: string; apiKey: string } | undefined {
  const { __ZQ_HTTP__: url, __ZQ_API_KEY__: apiKey } = window;
  return url && apiKey ? { url, apiKey } : undefined;
}
