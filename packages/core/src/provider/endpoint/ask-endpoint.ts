import { describeFailure, type FailureContext } from "../describe-failure.js";
import { EndpointFailure } from "../endpoint-failure.js";
import { exchange, type ModelFetch, readText } from "../exchange.js";
import { parseJson } from "../json.js";
import { joinBytes } from "../request/history-encoder.js";

const TIMEOUT_MS = 15_000;
const MAX_BYTES = 16_000_000;

export interface Asking extends FailureContext {
  fetch: ModelFetch;
  headers: Record<string, string>;
  signal?: AbortSignal;
  /** For all of its requests together. The default is 15 seconds. */
  timeoutMs?: number;
}

/** Makes a function that fetches JSON about an endpoint's models. It gives undefined where there is no such route. */
export function askEndpoint(asking: Asking): (url: string, post?: object) => Promise<unknown> {
  const { fetch, headers, timeoutMs = TIMEOUT_MS } = asking;
  const signal = AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(asking.signal ? [asking.signal] : [])]);
  return async (url, post) => {
    try {
      const body = post && joinBytes(JSON.stringify(post));
      const response = exchange({ fetch, url, headers, body, idleMs: timeoutMs * 2, signal });
      return parseJson(await readText(response, MAX_BYTES));
    } catch (error) {
      asking.signal?.throwIfAborted();
      const failure = signal.aborted ? new EndpointFailure("network", `no answer in ${timeoutMs / 1000} s`) : error;
      if (!(failure instanceof EndpointFailure)) throw failure;
      if (failure.code === "not_found" || failure.code === "bad_request" || failure.status === 501) return undefined;
      throw describeFailure(failure, asking);
    }
  };
}
