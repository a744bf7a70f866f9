export interface SearchResult {
  title: string;
  url: string;
  snippet: string;
}

export interface SearchQuery {
  query: string;
  count: number;
  apiKey: string | undefined;
}

export interface SearchRequest {
  path: string;
  /** With a body it is a POST of JSON. */
  body?: object;
  headers?: Record<string, string>;
}

/** One search service. */
export interface SearchBackend {
  name: string;
  /** Missing for a service that people host themselves. */
  url?: string;
  needsKey?: boolean;
  maxQueryLength?: number;
  request(query: SearchQuery): SearchRequest;
  /** Undefined if the body is not what the service sends. Throws an `AgentError` for a refusal that came as a success. */
  read(body: string): SearchResult[] | undefined | Promise<SearchResult[] | undefined>;
  /** What to do about a status that has its own meaning here. */
  advice?: Record<number, string>;
}

/** The value at a path of keys in JSON, if there is one. */
export function dig(json: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], json);
}

export function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** Reads a list of results. Of the snippet's keys, the first that has text counts. */
export function resultsOf(list: unknown, titleKey: string, ...snippetKeys: string[]): SearchResult[] | undefined {
  if (!Array.isArray(list)) return undefined;
  return list.map((item: unknown) => {
    const text = (key: string): string => {
      const value = dig(item, key);
      return typeof value === "string" ? value : "";
    };
    return { title: text(titleKey), url: text("url"), snippet: snippetKeys.map(text).find(Boolean) ?? "" };
  });
}
