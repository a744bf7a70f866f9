import { type ModelFetch, object, parseJson, readText } from "@zq/core/provider";
import { DEFAULT_BASE_URL } from "./clean-endpoint.js";

const MAX_ERROR_BYTES = 65_536;
/** The longest that a timer can wait. The provider's own watchdog decides when a request has stalled. */
const NO_TIMEOUT = 2 ** 31 - 1;
/** The SDK also adds an organisation, a project and custom headers from the environment, which are for OpenAI alone. */
const SENT_TO_ANYONE = ["authorization", "api-key", "content-type"];

type SdkMethod = (
  path: string,
  options: {
    body?: unknown;
    headers?: Record<string, string | null>;
    signal: AbortSignal;
    maxRetries: number;
    timeout: number;
  },
) => { asResponse(): Promise<Response> };

/** What is used of an `OpenAI` or `AzureOpenAI` client, so that any copy of the SDK fits. */
export interface OpenAIClient {
  baseURL: string;
  apiKey?: string | null;
  get: SdkMethod;
  post: SdkMethod;
}

/** Sends requests through an SDK client of the provider's own. The SDK loads with the first. */
export function ownClientFetch(): ModelFetch {
  let loading: Promise<OpenAIClient> | undefined;
  return async (url, { headers, body, signal }) => {
    loading ??= import("openai").then(
      // Each request brings its whole URL and its key.
      ({ OpenAI }) =>
        new OpenAI({ apiKey: "unused", fetch: guardedFetch, logLevel: "off", dangerouslyAllowBrowser: true }),
    );
    return send(await loading, url, { headers: { authorization: null, ...headers }, body, signal });
  };
}

/** Sends requests below `baseURL` through the caller's client, which has its own address, key and headers. */
export function givenClientFetch(client: OpenAIClient, baseURL: string): ModelFetch {
  const prefix = new URL(baseURL).pathname.replace(/\/$/, "");
  return (url, { body, signal }) => {
    const path = new URL(url).pathname.slice(prefix.length);
    // Azure's client finds the deployment in the body, so it needs an object.
    return send(client, path, { body: body && JSON.parse(new TextDecoder().decode(body)), signal });
  };
}

/** The SDK throws where `fetch` would answer with an error status. This turns that back into a response. */
async function send(
  client: OpenAIClient,
  path: string,
  { body, ...rest }: Omit<Parameters<SdkMethod>[1], "maxRetries" | "timeout">,
): ReturnType<ModelFetch> {
  const options = { ...rest, maxRetries: 0, timeout: NO_TIMEOUT };
  try {
    return await (body ? client.post(path, { ...options, body }) : client.get(path, options)).asResponse();
  } catch (thrown) {
    const { status, headers, error, message, cause } = object(thrown);
    if (typeof status !== "number") throw cause ?? thrown;
    // Its message is the status and then the body's text, or these words where it has kept none.
    const text = String(message).replace(/^\d+ (status code \(no body\))?/, "");
    return { status, headers: headers as Headers, body: new Response(error ? JSON.stringify(error) : text).body };
  }
}

async function guardedFetch(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const toOpenAI = String(url).startsWith(`${DEFAULT_BASE_URL}/`);
  const headers = [...new Headers(init.headers)].filter(([name]) => toOpenAI || SENT_TO_ANYONE.includes(name));
  const response = await fetch(url, { ...init, headers: Object.fromEntries(headers) });
  if (response.ok || !response.body) return response;
  // The SDK would read an error's body without a limit, and keep only its field `error`.
  const text = await readText(response.body, MAX_ERROR_BYTES);
  const { status } = response;
  return new Response(JSON.stringify({ error: parseJson(text) ?? text }), { status, headers: response.headers });
}
